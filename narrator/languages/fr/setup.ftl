setup_hello = Bienvenue pour une partie { FORM($game, "de") }.
setup_resume = Une partie a été interrompue : { $title }. Appuyez sur Entrée pour la reprendre, ou tapez zéro pour une nouvelle partie.
setup_resume-needs-screen = Cette partie affiche ses secrets sur un écran. Reprenez-la avec un écran ou un écouteur.
setup_resume-needs-earphone = Cette partie dit ses secrets dans un écouteur. Branchez-en un et choisissez-le avec +, 14. Ensuite, +, 23 reprend la partie.
setup_rules-changed = Le fichier du jeu { $title } a changé : la prochaine partie suivra ses nouvelles règles.
setup_goodbye = Bonne nuit.
setup_shutting-down = Bonne nuit. Attendez vingt secondes avant de me débrancher.
setup_set = C'est noté : { $text }.
setup_set-night = C'est noté : { LOWER($text) }.
setup_on = { CAPITAL($text) } : oui.
setup_off = { CAPITAL($text) } : non.
setup_confirm-finish = { CAPITAL($text) }
setup_none = aucun
setup_not-on-offer = Ce jeu ne le propose pas.

setup_how = Comment allez-vous jouer ? Tapez un numéro, puis Entrée. Entrée seule choisit le { $count }.
setup_bring-cards = Allez chercher un jeu de cartes. Je vous dirai lesquelles prendre.
setup_phones-instead = Sans la vue, il faut un écouteur ou des téléphones pour les secrets, et je ne trouve pas d'écouteur. Tapez 1 pour les téléphones, avec leur lecteur d'écran. Ou branchez un adaptateur audio USB avec un écouteur et appuyez sur Entrée.
setup_phones-on = Les téléphones sont activés.
setup_phones-off = Les téléphones sont désactivés.
setup_big-screen = Je peux ouvrir un grand écran sur cet ordinateur, avec le code à scanner et l'état de la partie. Appuyez sur Entrée pour l'ouvrir, ou tapez zéro pour vous en passer.
setup_big-screen-hint = Pour ouvrir le grand écran sur cet ordinateur, tapez +, 26, Entrée.
setup_big-screen-open = Le grand écran s'ouvre dans votre navigateur. Il ne montre aucun secret. Pour vous servir des touches, revenez à cette fenêtre.
setup_listen = J'ai trouvé un micro. Tapez 1 pour répondre aussi à la voix. Ou appuyez sur Entrée pour n'utiliser que les touches.
setup_listen-again = Le micro est activé. Appuyez sur Entrée pour le garder, ou tapez zéro pour n'utiliser que les touches.
setup_no-microphone = Je ne trouve pas de micro. Branchez-en un et réessayez.
setup_which-earphone = Quelle sortie est l'écouteur ? Tapez son numéro, puis Entrée.
setup_no-earphone = Je ne trouve pas de deuxième sortie audio. Branchez un adaptateur audio USB avec un écouteur et réessayez.
setup_no-earphone-wanted = pas d'écouteur
setup_by-earphone = Les secrets passeront désormais par l'écouteur.
setup_needs-earphone = Le jeu sans la vue demande un écouteur.

setup_players = Qui joue ? Écrivez les prénoms dans l'ordre des places, séparés par des virgules, puis Entrée. Ou tapez simplement le nombre de joueurs.
setup_players-more = Suivez le sens des aiguilles d'une montre. Le premier prénom a la place numéro 1.
setup_players-example = Par exemple, écrivez : Léa, virgule, Hugo, virgule, Sophie et ainsi de suite. Ou, pour sept joueurs sans prénoms, tapez 7, puis Entrée.
setup_players-pad = Combien de joueurs ? Tapez le nombre, puis Entrée.
setup_players-count = { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
}
setup_players-same = Entrée seule garde { $text }.
setup_players-so-far = Cela fait { $count }, et il en faut au moins { $other }. Écrivez le prénom suivant, puis Entrée. Ou appuyez juste sur Entrée, et j'ajoute des joueurs virtuels.
setup_players-enough = Cela fait { $count }. Écrivez un autre prénom, ou appuyez sur Entrée si tout le monde y est.
setup_one-name = Cela ne fait qu'un nom. Séparez les prénoms par des virgules.
setup_too-few = Il faut de { $count } à { $most } joueurs. Donnez un autre nombre.
setup_needs-more = Pour { $title }, il faut au moins { $count } joueurs. Pour changer de jeu, tapez +, puis 1.
setup_roster-more = { $names }, et { $count ->
    [1] un autre
   *[other] { $count } autres
}
    .called = { $name }
setup_rosters = Quel groupe ? Tapez son numéro, puis Entrée.
setup_no-rosters = Aucun groupe n'est encore enregistré. Dès que les joueurs ont un nom, je garde le groupe pour la prochaine fois.
setup_seat = Place { $count }, { $name }.
setup_unnamed-seat = { $name }.
setup_seats = { $count ->
    [0] Personne n'a encore de place.
   *[other] Il y a { $count } places, sans noms. Choisissez qui a le numéro 1 et comptez dans le sens des aiguilles d'une montre.
}
setup_no-such-seat = Cette place n'existe pas. Les places vont de 1 à { $count }.
setup_left = { $count ->
    [1] { $names } a quitté la table, j'ai donc retiré sa place.
   *[other] { $names } ont quitté la table, j'ai donc retiré leurs places.
}
setup_closed-up = Les autres places se resserrent : écoutez bien votre nouveau numéro.
setup_joins = { $name } nous rejoint, place { $count }.
setup_joins-unnamed = Un nouveau joueur nous rejoint, place { $count }.

setup_say-names = Je peux vous appeler par vos prénoms, si chacun dit le sien. Appuyez sur Entrée pour cela, ou tapez zéro pour garder les numéros.
setup_take-name = Numéro { $count }, dis ton prénom.
setup_take-name-more = Ou appuie sur Entrée pour garder ton numéro.
setup_name-heard = J'ai entendu { $name }. C'est bien ça ? Dis oui ou non, ou tape 1 ou zéro.
setup_name-missed = Je n'ai pas compris. Dis seulement ton prénom.
setup_name-again = Redis-le, lentement.
setup_name-taken = Le nom { $name } est déjà pris. Dis un surnom.
setup_name-stays = Je t'appellerai { $name }.
setup_say-name = { $name }, dis ton prénom.
setup_not-learnt = Je n'ai pas compris. Ton numéro marchera toujours.
setup_sound-alike = Les noms { $name } et { $other } se ressemblent. Avec moi, utilisez leurs numéros.
setup_name-and-seat = { $name }, place { $count }
setup_unsayable = Je ne sais pas prononcer le nom de la place { $count }. Écrivez-le comme il se prononce, à la française, puis Entrée. Ou appuyez juste sur Entrée, et je dirai le numéro.
setup_unsayable-settled = Je ne sais pas prononcer le nom de la place { $count }, je dirai donc son numéro.
setup_twins = Les noms des places { $other } et { $count } se prononcent pareil. Écrivez un autre nom pour la place { $count }, puis Entrée. Ou appuyez juste sur Entrée, et j'ajouterai leurs numéros.
setup_twins-settled = Les noms des places { $other } et { $count } se prononcent pareil, j'ajouterai donc leurs numéros.
setup_whose-sound = De qui est-ce que j'écorche le nom ? Tapez son numéro, puis Entrée.
setup_how-it-sounds = Écrivez { $name } comme cela se prononce, puis Entrée. Entrée seule ne change rien.
setup_sound-example = Écrivez le nom comme on l'entend. Pour Sean, ce serait C, H, O, N, E.
setup_sounds-now = Je dirai : { $name }.

setup_game = Quel jeu ? Tapez son numéro, puis Entrée. Entrée seule choisit { $title }.
setup_game-suggested = Quel jeu ? À { $count } joueurs, je conseille { $title }. Appuyez sur Entrée pour celui-là, ou tapez le numéro d'un autre.
setup_game-as-before = Quel jeu ? Appuyez sur Entrée pour garder { $title }, ou tapez le numéro d'un autre. À { $count } joueurs, je conseille { $other }.
setup_game-item = { $title }. { $text }
    .called = { $title }
setup_game-too-big = { $title }. Il faut { $count } joueurs.
    .called = { $title }
setup_night = La nuit, les joueurs tapent leurs choix en secret. Chacun peut-il atteindre les touches sans se faire remarquer ? Tapez 1 pour oui, et j'appellerai les rôles pendant que vous fermez les yeux. Tapez zéro pour non, ou dans le doute, et le clavier fera le tour de la table.
setup_night-more = Autour d'une petite table, avec le clavier au milieu, tapez 1. Dans des canapés, tapez zéro.
setup_night-called = Alors, j'appellerai les rôles un par un.
setup_night-lap = Alors, le clavier circulera la nuit.
setup_night-guests = Comme il y a des invités à table, le clavier circulera la nuit.
setup_night-eyes-free = Dans le jeu sans la vue, le clavier circule toujours la nuit.
setup_night-by-phone = Comment jouer les nuits ? Pour cette composition, je conseille : { LOWER($text) }. Appuyez sur Entrée pour accepter, ou tapez un numéro.
setup_no-sound = Sans le son, le clavier circulera la nuit, et chacun aura son tour.
setup_read-aloud = Je n'ai pas de son. Quand les yeux sont fermés, quelqu'un qui ne joue pas doit lire mes sous-titres à voix haute.
setup_see-partners = Pour revoir votre rôle, vos partenaires et vos résultats, tapez +, puis 3.
setup_pace = Quand un rôle est peut-être <mort|sorti du jeu>, son tour de nuit a une durée fixe. Combien de secondes ? Tapez un nombre de 3 à 60, puis Entrée.
setup_pace-set = Ces tours durent désormais { $text }.
setup_any-theme = un décor différent à chaque partie
setup_children = Des enfants jouent-ils ? Tapez 1 pour oui. Ou appuyez sur Entrée pour non.
setup_children-more = Avec des enfants, les joueurs sont seulement renvoyés, et les histoires sont douces. Vous pourrez changer cela dans le menu, en choisissant le public.
setup_children-yes = Alors, j'irai en douceur.
setup_practice = Y a-t-il des débutants ? Tapez 1 pour une minute d'entraînement. Ou appuyez sur Entrée pour continuer.

setup_summary = { $title }, à { $count } joueurs. La composition : { $text }.
setup_fair = Quand des robots la jouent, cette composition est équilibrée. Comptez environ { $text }.
setup_leans-mafia = Cette composition avantage { $mafia }. Quand des robots la jouent, { $mafia } { AGREE($mafia, "gagne", "gagnent") } { $count } pour cent des parties. Comptez environ { $text }.
setup_leans-town = Cette composition avantage { $town }. Quand des robots la jouent, { $mafia } { AGREE($mafia, "gagne", "gagnent") } { $count } pour cent des parties. Comptez environ { $text }.
setup_already-won = Attention : avec cette composition, { $mafia } { AGREE($mafia, "peut", "peuvent") } gagner avant le moindre vote. Retirez des { FORM($member, "plural") }, ou ajoutez des joueurs.
setup_shorter-game = Si c'est trop long, le jeu { $title } dure environ { $text }.
setup_swap = Ce serait plus équilibré en remplaçant { $other } par { $role }.
setup_take-swap = Pour cela, tapez 2.
setup_start = Appuyez sur Entrée pour distribuer, ou sur + pour changer quelque chose.
setup_again = Appuyez sur Entrée pour la revanche, ou sur + pour changer quelque chose.
setup_again-or-leave = Appuyez sur Entrée pour la revanche, sur + pour changer quelque chose, ou sur zéro pour terminer.
setup_start-more = Si quelqu'un arrive ou s'en va, tapez +, puis 8. Pour changer la composition, tapez +, puis 3. Pour que j'explique tout en cours de partie, tapez 3.
setup_new-player = Si cette personne débute, tapez 3, et je réexpliquerai tout.
setup_in-full = J'expliquerai tout au fur et à mesure.

setup_deck = Pour changer le nombre de cartes d'un rôle, tapez son numéro, puis Entrée. Ou écrivez toute une composition. Entrée seule garde celle-ci.
setup_deck-pad = Pour changer le nombre de cartes d'un rôle, tapez son numéro, puis Entrée. Entrée seule garde cette composition.
setup_deck-again = Tapez un autre numéro, ou appuyez sur Entrée pour la garder.
setup_deck-now = La composition : { $text }.
setup_deck-role = { CAPITAL($role) }, actuellement { $text }
    .called = { $role }
setup_named-deck = toute la composition { $text }
setup_shelf = d'autres rôles
setup_which-extra = Tapez le numéro d'un rôle, puis Entrée, pour savoir ce qu'il fait et l'ajouter. Zéro pour revenir.
setup_how-many = { CAPITAL($role) } : combien ? Tapez le nombre, puis Entrée.
setup_in-or-out = { CAPITAL($role) } : tapez { $count } pour ajouter ce rôle, ou zéro pour vous en passer.
setup_not-one-role = « { $text } » n'est pas un rôle précis. Donnez un rôle par place, avec des virgules.
setup_assign-explain = Cache ta main et tape un rôle pour chaque joueur que je nomme. Voici les rôles.
setup_assign = Pour { $name }, tape le numéro du rôle.
setup_assigned = Les rôles sont attribués.
setup_which-rule = Pour changer une règle maison, tapez son numéro, puis Entrée. Entrée seule pour revenir.
setup_rule = { $other } : { $text }
    .called = { FORM($other, "called") }
setup_discussion = Combien de minutes de débat ? Tapez le nombre, puis Entrée. Zéro pour un débat sans limite.
setup_house-game = Jeu maison { $count }
setup_save = Écrivez un nom pour cette composition et ces règles maison, puis Entrée. Avec Entrée seule, ce sera { $title }. Zéro pour revenir.
setup_save-pad = Appuyez sur Entrée pour enregistrer cette composition et ces règles maison sous le nom { $title }. Zéro pour revenir.
setup_saved = C'est enregistré. { $title } a le numéro { $count } dans la liste des jeux.

setup_left-out = { $text } Je jouerai sans ce fichier.
setup_left-out-aloud = Je ne peux pas utiliser votre fichier { $text }, je jouerai donc sans lui. La commande, narrator check, dit ce qui ne va pas.
setup_cannot-remember = Je ne peux pas retenir ces réglages : { CLAUSE($text) }. On peut jouer quand même.
setup_usual-settings = { $text } J'utiliserai les réglages habituels.
setup_history-damaged = Le fichier { $text } est endommagé : j'ai oublié quelles histoires vous connaissez. Je le recommence à zéro.
setup_history-newer = Le fichier { $text } vient d'un narrateur plus récent, je n'y touche donc pas. Vous entendrez peut-être deux fois la même histoire.

setup_way_screen = Cet ordinateur. J'affiche chaque secret à l'écran, pendant que les autres regardent ailleurs
    .called = Cet ordinateur
setup_way_phones = Les téléphones. Chacun se connecte par le Wi-Fi et reçoit ses secrets sur son téléphone
    .called = Les téléphones
setup_way_cards = Un clavier et des cartes. Vous distribuez des cartes ordinaires, et vous tapez vos choix. Pas besoin d'écran
    .called = Un clavier et des cartes
setup_way_eyes-free = Sans la vue. Le clavier circule avec un écouteur, et personne n'a besoin de voir
    .called = Sans la vue
setup_way_earphone = Un clavier et un écouteur. Les secrets passent par l'écouteur, comme la dernière fois
    .called = Un clavier et un écouteur

setup_change_which = Qu'est-ce qui change ? Tapez un numéro, puis Entrée.
setup_change_add = ajouter un joueur
setup_change_remove = retirer un joueur
setup_change_rename = changer un nom
setup_change_swap = échanger deux places
setup_change_move = déplacer un joueur
setup_change_where = Où s'assoit le nouveau joueur ? Appuyez sur Entrée pour la dernière place, numéro { $count }. Ou tapez le numéro de la place qu'il prend.
setup_change_name = Écrivez le nom pour la place { $count }, puis Entrée. Entrée seule la laisse sans nom.
setup_change_new-name = Écrivez le nouveau nom pour la place { $count }, puis Entrée. Entrée seule ne change rien.
setup_change_known-name = Qui est à la place { $count } ? Tapez le numéro d'un nom que je connais, ou appuyez juste sur Entrée.
setup_change_by-number = sans nom
setup_change_no-way-to-name = Pour donner un nom, il me faut un clavier avec des lettres, un micro ou un téléphone.
setup_change_added = { $name } est maintenant à la place { $count }.
setup_change_added-seat = Il y a un nouveau joueur à la place { $count }.
setup_change_no-name = La place { $count } garde son numéro.
setup_change_moved-up = Tous les suivants montent d'un numéro.
setup_change_who-leaves = Qui s'en va ? Tapez son numéro, puis Entrée. La touche étoile donne les places.
setup_change_leaving = { $name } quitte la table
setup_change_removed = { $name } a quitté la table.
setup_change_moved-down = Tous les suivants descendent d'un numéro.
setup_change_whose-name = Qui change de nom ? Tapez son numéro, puis Entrée. La touche étoile donne les places.
setup_change_who-swaps = Qui échange sa place ? Tapez l'un des deux numéros, puis Entrée. La touche étoile donne les places.
setup_change_with-whom = { $name } échange avec qui ? Tapez l'autre numéro, puis Entrée.
setup_change_who-moves = Qui change de place ? Tapez son numéro, puis Entrée. La touche étoile donne les places.
setup_change_to-where = Tapez la nouvelle place { FORM($name, "de") }, puis Entrée.
setup_change_closed-up = Ceux qui sont entre les deux se décalent d'un numéro.

setup_which_voice = Quelle voix ? Tapez son numéro, puis Entrée.
setup_which_rating = Pour quel public dois-je parler ? Tapez un numéro, puis Entrée.
setup_which_theme = Où se passent les histoires ? Tapez un numéro, puis Entrée.
setup_which_reveal = Quand des joueurs <meurent|sortent du jeu>, quels rôles dois-je annoncer ? Tapez un numéro, puis Entrée.
setup_which_mafia_suit = Avec des cartes à jouer, quelle couleur désigne { $mafia } ? Tapez un numéro, puis Entrée.

setup_nights_called = Rôle par rôle
setup_nights_lap = Place par place
setup_nights_together = Tous en même temps

setup_nights-about_called = Tout le monde ferme les yeux, et j'appelle les rôles un par un.
setup_nights-about_lap = Le clavier fait le tour de la table, et chacun a son tour.

setup_nights-by-phone_called = J'appelle les rôles un par un, et tout le monde répond à chaque appel.
setup_nights-by-phone_together = Tout le monde choisit au même moment, donc la nuit est courte.

setup_heading_people = noms et places
setup_heading_play = règles et rythme
setup_heading_telling = son et histoires
setup_heading_equipment = matériel
setup_heading_help = aide et entraînement
setup_under-heading = { CAPITAL($text) }. Tapez un numéro, ou zéro pour revenir.

setup_menu_game = le jeu
setup_menu_players = tous les joueurs
setup_menu_one-player = un joueur : ajouter, retirer, renommer ou déplacer
    .called = un joueur
setup_menu_roster = un groupe enregistré
setup_menu_deck = la composition
setup_menu_options = les règles maison
setup_menu_night = le type de nuit
setup_menu_pace = le rythme
setup_menu_way = la façon de jouer
setup_menu_listen = le micro
setup_menu_earphone = l'écouteur
setup_menu_eyes-free = le jeu sans la vue
setup_menu_phones = activer les téléphones
setup_menu_phones-off = couper les téléphones
setup_menu_big-screen = ouvrir le grand écran
setup_menu_take-back = reprendre la page de l'hôte
setup_menu_move-phone = changer un joueur de téléphone
setup_menu_rating = le public
setup_menu_voice = ma voix
setup_menu_natural = la voix naturelle
setup_menu_theme = les histoires
setup_menu_sound = vitesse et volume
setup_menu_check = un test du son
setup_menu_practice = une nuit d'entraînement
setup_menu_rules = écouter les règles
setup_menu_roll-call = m'apprendre vos prénoms
setup_menu_name-sound = la prononciation d'un nom
setup_menu_assign = attribuer les rôles
setup_menu_save = enregistrer comme jeu maison
setup_menu_resume = reprendre la dernière partie
setup_menu_finish = terminer
setup_menu_shut-down = éteindre

setup_option_reveal = les rôles annoncés
setup_option_discussion = la durée du débat
setup_option_secret_ballot = le vote secret
setup_option_dying_breath = <un nom lancé dans un dernier souffle|un nom lancé en partant>
setup_option_skip_dead_roles = sauter les rôles que l'on sait <morts|sortis du jeu>
setup_option_mafia_suit = une couleur pour les cartes { FORM($mafia, "de") }
setup_option_several_executions = plusieurs éliminations par jour
setup_option_full_succession = la succession complète, pour que chaque chef perdu ait un héritier
    .called = la succession complète
setup_option_show_card = la personne accusée peut montrer sa carte
setup_option_last_words = <les derniers mots|un mot d'au revoir> du joueur éliminé
setup_option_first_kill = { $mafia } { AGREE($mafia, "frappe", "frappent") } dès la première nuit
setup_option_parity = la victoire à parité, quand les { FORM($member, "plural") } sont aussi nombreux que les autres
    .called = la victoire à parité
setup_option_mayor = un Maire, dont la voix compte double
    .called = un Maire

setup_value_true = oui
setup_value_false = non
setup_value_all = tous
setup_value_executed = seulement après un vote
setup_value_none = aucun
setup_value_spades = pique
setup_value_hearts = cœur
setup_value_diamonds = carreau
setup_value_clubs = trèfle
setup_value_standard = standard
setup_value_pg13 = modéré, pour les ados
    .called = modéré
setup_value_pg = tout doux, pour les enfants
    .called = tout doux

setup_flags_eyes-free-clash = Le jeu sans la vue demande un clavier qui circule et un écouteur. Retirez --cards et --night called.
setup_flags_eyes-free-choose = Le jeu sans la vue demande --earphone APPAREIL, ou --phones. Choisissez parmi : { $text }.
setup_flags_eyes-free-none = Le jeu sans la vue demande --earphone APPAREIL, ou --phones. Branchez une deuxième sortie audio, par exemple un adaptateur USB.
setup_flags_together = Une nuit tous en même temps demande un téléphone par joueur. Ajoutez --phones, ou utilisez --night lap.
setup_flags_bots-have-no-phones = Les robots n'ont pas de téléphone. Retirez --phones et --night together, ou utilisez « narrator play ».
setup_flags_save-folder = { $text } est un dossier. Donnez à --save un nom de fichier.
setup_flags_save-taken = { $text } existe déjà, et ne contient pas de partie à reprendre. Indiquez un autre fichier, ou déplacez celui-ci.
setup_flags_saved = La partie est enregistrée. Relancez le narrateur pour la reprendre.

check_speaker = Test du son. Si tout le monde m'entend, appuyez sur Entrée. Sinon, tapez 1 pour plus fort, ou 2 pour moins fort, puis Entrée.
check_put-it-on = Vérifions que l'écouteur sait garder un secret. L'un de vous le met. Les autres se taisent et tendent l'oreille. Appuyez sur Entrée quand vous y êtes.
check_earphone = Tape le nombre que tu entends dans l'écouteur, puis Entrée. La touche slash le répète. Si tu n'entends rien, tape zéro.
check_whisper = Le nombre est { $count }.
check_wrong = Ce n'était pas ça. Voici un autre nombre : tape-le. Si tu n'entends rien, tape zéro.
check_room = Et les autres, avez-vous entendu ce nombre ? Si oui, tapez 1. Si personne n'a rien entendu, tapez zéro.
check_private = Parfait. L'écouteur est discret, je m'en souviendrai.
check_overheard = Alors cette sortie n'est pas discrète, et je n'y dirai aucun secret. Si c'est un écouteur, baissez son volume. Puis tapez +, 14, pour réessayer ou en choisir une autre.
check_silent = Alors je n'utiliserai pas cet écouteur. Vérifiez sa prise et son volume. Puis tapez +, 14, pour réessayer ou en choisir un autre.
check_good = Parfait.

practice_intro = C'est un entraînement : rien ne compte, et rien n'est secret.
practice_called = La nuit, tout le monde ferme les yeux. À l'appel de votre rôle, vous les ouvrez et vous tapez votre choix. { $name }, imagine que tu es { FORM($call, "the") }, qui sonde un joueur chaque nuit.
practice_lap = La nuit, le clavier circule, et tout le monde tape quelque chose, pour que personne ne se fasse remarquer. { $name }, imagine que tu es { FORM($call, "the") }, qui sonde un joueur chaque nuit.
practice_call = Détective
    .the = le Détective
practice_take = { $name }, prends le clavier et appuie sur Entrée.
practice_try = Pour sonder { $other }, tape son numéro, le { $count }, puis Entrée.
practice_not-that = Pour cet entraînement, tape { $count }, puis Entrée.
practice_number = Choisis un chiffre secret : tape 1, 2 ou 3, puis Entrée.
practice_slot = Je donne une réponse par chiffre. Seule celle du tien est vraie.
practice_slot-meaning = Tu avais le { $count }, donc { $other } n'est pas { is-mafia }. Personne d'autre ne pouvait le savoir.
practice_private = Dans une vraie nuit, l'écran te montrerait maintenant si { $other } est { is-mafia }.
practice_private-ear = Dans une vraie nuit, l'écouteur te dirait maintenant si { $other } est { is-mafia }.
practice_star = Pour finir, appuie sur la touche étoile, pour savoir qui est à quelle place.
practice_done = Si vous ratez quelque chose, la touche slash le répète. Zéro veut dire personne, et la touche +, c'est le menu. Voilà tout.

voice_sample = Je suis { $name }.
