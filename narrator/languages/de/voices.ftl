spoken-by = { $name }: { $text }

setup_natural = Ich kann viel menschlicher klingen. Dafür muss ich einmal eine Stimme von der Webseite Hugging Face herunterladen, bis zu { $count } Megabyte. Drückt dafür Enter, oder Null, um diese Stimme zu behalten.
natural_fetching = Ich lade eine natürliche Stimme herunter, bis zu { $count } Megabyte. Wartet darauf, oder fangt mit Enter ohne sie an.
natural_progress = Die Stimme wird geladen: { $count } Prozent.
natural_heading = Stimme { $count } %
natural_measuring = Ich suche die beste Stimme für dieses Gerät.
natural_ready = Das ist meine natürliche Stimme.
natural_later = Sobald sie da ist, wechsle ich zwischen zwei Spielen zu ihr.
natural_next-best = Die beste Stimme ließ sich nicht herunterladen, also nehme ich diese.
natural_not-at-hand = Die gewünschte Stimme ist nicht installiert oder spricht diese Sprache nicht, also nehme ich die Roboterstimme. Starte "narrator fetch" mit Netz, oder wähle eine andere Stimme.
natural_unavailable = Eine natürliche Stimme ließ sich nicht herunterladen, also behalte ich diese.
natural_too-slow = Dieses Gerät ist zu langsam für eine natürliche Stimme, also behalte ich diese.
natural_stepped-down = Dieses Gerät kam nicht hinterher, deshalb spreche ich jetzt mit einer einfacheren Stimme.
natural_ask = Eine natürliche Stimme braucht einen Download von bis zu { $count } MB von huggingface.co. Drück dafür Enter, oder gib 0 ein, um zu verzichten:
natural_notice = Eine natürliche Stimme wird von huggingface.co geladen, bis zu { $count } MB. Mit Strg-C oder --robotic geht es ohne.
natural_trial = Niemand sah den Bäcker gehen, und niemand hörte die Tür zufallen.

equipment_natural-stopped = Eine natürliche Stimme ist ausgefallen, deshalb spricht jetzt eine einfachere.
natural_not-installed = Eine natürliche Stimme braucht die Bibliothek piper-tts, und die ist nicht installiert. Sie braucht Python mit 64 Bit, am besten 3.13.
natural_bad-name = „{ $text }“ ist kein Name einer Piper-Stimme. Die sehen so aus: "de_DE-thorsten-medium".
natural_mute = { $model } spricht nicht. Lösch { $path } und führ "narrator fetch" aus.
natural_cannot-prepare = Die Stimme in { $path } ließ sich nicht vorbereiten. Sie braucht 700 Megabyte Arbeitsspeicher und 330 Megabyte freien Platz.
