spoken-by = { $name } : { $text }

setup_natural = Je peux avoir une voix bien plus humaine. Il faut pour cela la télécharger une fois, sur le site Hugging Face : { $count } mégaoctets au maximum. Appuyez sur Entrée pour la télécharger, ou tapez zéro pour garder cette voix.
natural_fetching = Je télécharge une voix naturelle, de { $count } mégaoctets au maximum. Patientez, ou appuyez sur Entrée pour commencer sans elle.
natural_progress = Téléchargement de la voix : { $count } pour cent.
natural_heading = Voix { $count } %
natural_measuring = Je cherche la meilleure voix pour cette machine.
natural_ready = Voici ma voix naturelle.
natural_later = Je la prendrai entre deux parties, dès qu'elle sera là.
natural_too-slow = Cette machine est trop lente pour une voix naturelle, je garde donc celle-ci.
natural_stepped-down = Cette machine n'arrivait plus à suivre, j'ai donc pris une voix plus simple.
natural_ask = Une voix naturelle demande un téléchargement de { $count } Mo au plus, depuis huggingface.co. Appuyez sur Entrée pour le lancer, ou tapez 0 pour vous en passer :
natural_notice = Téléchargement d'une voix naturelle depuis huggingface.co, { $count } Mo au plus. Ctrl-C ou --robotic permet de s'en passer.
natural_trial = Personne n'a vu partir le facteur, ni entendu la porte claquer.

natural_next-best = La meilleure voix n'a pas pu être téléchargée, je prends donc celle-ci.
natural_not-at-hand = La voix demandée n'est pas installée ou ne parle pas cette langue, je prends donc la voix de robot. Lancez "narrator fetch" avec un réseau, ou choisissez un autre moteur.
natural_unavailable = Aucune voix naturelle n'a pu être téléchargée, je garde donc celle-ci.
equipment_natural-stopped = Une voix naturelle ne marche plus. Une voix plus simple la remplace.
natural_not-installed = Une voix naturelle demande la bibliothèque piper-tts, qui n'est pas installée. Il lui faut un Python 64 bits, de préférence le 3.13.
natural_bad-name = « { $text } » n'est pas le nom d'une voix Piper. Ces noms ressemblent à « fr_FR-siwis-medium ».
natural_mute = { $model } ne parle pas. Supprimez { $path } et lancez « narrator fetch ».
natural_cannot-prepare = La voix dans { $path } n'a pas pu être préparée. Il lui faut 700 mégaoctets de mémoire et 330 de libres sur le disque.
