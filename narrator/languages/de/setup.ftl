setup_hello = Willkommen bei { $game }.
setup_resume = Eine Partie { $title } wurde unterbrochen. Drückt Enter zum Weiterspielen oder Null für ein neues Spiel.
setup_resume-needs-screen = Dieses Spiel zeigt seine Geheimnisse auf einem Bildschirm. Setzt es mit Bildschirm oder Ohrhörer fort.
setup_resume-needs-earphone = Dieses Spiel sagt seine Geheimnisse über einen Ohrhörer. Steckt einen ein und wählt ihn mit Plus, 14. Dann setzt ihr das Spiel mit Plus, 23 fort.
setup_rules-changed = Die Datei von { $title } hat sich geändert. Das nächste Spiel folgt den neuen Regeln.
setup_goodbye = Gute Nacht.
setup_shutting-down = Gute Nacht. Wartet zwanzig Sekunden, bevor ihr den Stecker zieht.
setup_set = Jetzt gilt: { $text }.
setup_set-night = Jetzt gilt: { $text }.
setup_on = { CAPITAL($text) }: an.
setup_off = { CAPITAL($text) }: aus.
setup_confirm-finish = { CAPITAL($text) }
setup_none = keine
setup_not-on-offer = Das gibt es in diesem Spiel nicht.

setup_how = Wie wollt ihr spielen? Gebt eine Zahl ein, dann Enter. Enter allein wählt Nummer { $count }.
setup_bring-cards = Holt ein Kartenspiel. Ich sage euch, welche Karten ihr braucht.
setup_phones-instead = Ohne Sehen brauchen Geheimnisse einen Ohrhörer oder Handys, und ich habe keinen Ohrhörer gefunden. Drückt 1 für Handys mit Screenreader. Oder steckt einen USB-Audioadapter mit Ohrhörer ein und drückt Enter.
setup_phones-on = Die Handys sind eingeschaltet.
setup_phones-off = Die Handys sind ausgeschaltet.
setup_big-screen = Ich kann auf diesem Computer eine Großanzeige öffnen, mit dem Code zum Scannen und dem Spielstand. Drückt Enter zum Öffnen oder Null, wenn ihr sie nicht braucht.
setup_big-screen-hint = Die Großanzeige öffnet ihr auf diesem Computer mit Plus, 26, Enter.
setup_big-screen-open = Die Großanzeige öffnet sich im Browser. Sie zeigt keine Geheimnisse. Um die Tasten wieder zu benutzen, kommt in dieses Fenster zurück.
setup_listen = Ich habe ein Mikrofon gefunden. Drückt 1, wenn ihr auch mündlich antworten wollt. Mit Enter bleibt es bei den Tasten.
setup_listen-again = Das Mikrofon ist an. Mit Enter bleibt es an, mit Null gelten nur die Tasten.
setup_no-microphone = Ich habe kein Mikrofon gefunden. Steckt eins ein und versucht es noch einmal.
setup_which-earphone = Welches ist der Ohrhörer? Gebt seine Nummer ein, dann Enter.
setup_no-earphone = Ich habe keinen zweiten Tonausgang gefunden. Steckt einen USB-Audioadapter mit Ohrhörer ein und versucht es noch einmal.
setup_no-earphone-wanted = kein Ohrhörer
setup_by-earphone = Geheimnisse kommen jetzt über den Ohrhörer.
setup_needs-earphone = Zum Spielen ohne Sehen braucht ihr einen Ohrhörer.

setup_players = Wer spielt mit? Gebt die Namen in Sitzreihenfolge ein, mit Kommas dazwischen, dann Enter. Oder einfach, wie viele ihr seid.
setup_players-more = Geht im Uhrzeigersinn vor. Der erste Name bekommt Platz 1.
setup_players-example = Schreibt zum Beispiel: Anna, Komma, Felix, Komma, Greta, und so weiter. Oder drückt für sieben Spieler ohne Namen die 7, dann Enter.
setup_players-pad = Wie viele spielen mit? Gebt die Zahl ein, dann Enter.
setup_players-count = { $count ->
    [one] eine Person
   *[other] { $count } Spieler
}
setup_players-same = Mit Enter allein bleibt es wie bisher: { $text }.
setup_players-so-far = Das macht bisher { $count }, und wir brauchen mindestens { $other }. Gebt den nächsten Namen ein, dann Enter. Oder drückt nur Enter, dann fülle ich mit Computerspielern auf.
setup_players-enough = Das macht { $count }. Gebt noch einen Namen ein, oder drückt Enter, wenn das alle sind.
setup_one-name = Das ist nur ein Name. Setzt Kommas zwischen die Namen.
setup_too-few = Wir brauchen { $count } bis { $most } Spieler. Gebt eine andere Zahl ein.
setup_needs-more = Für { $title } braucht ihr mindestens { $count } Spieler. Ein anderes Spiel wählt ihr mit Plus, dann 1.
setup_roster-more = { $names } und { $count ->
    [one] eine weitere Person
   *[other] { $count } weitere
}
    .called = { $name }
setup_rosters = Welche Gruppe? Gebt ihre Nummer ein, dann Enter.
setup_no-rosters = Noch ist keine Gruppe gespeichert. Sobald ihr Namen habt, merke ich mir die Gruppe fürs nächste Mal.
setup_seat = Platz { $count }, { $name }.
setup_unnamed-seat = { $name }.
setup_seats = { $count ->
    [0] Noch sitzt niemand am Tisch.
    [one] Es gibt einen Platz, ohne Namen.
   *[other] Es gibt { $count } Plätze, ohne Namen. Bestimmt Platz 1 und zählt von dort im Uhrzeigersinn.
}
setup_no-such-seat = Diesen Platz gibt es nicht. Die Plätze gehen von 1 bis { $count }.
setup_left = { $count ->
    [one] { $names } ist gegangen, also habe ich den Platz gestrichen.
   *[other] { $names } sind gegangen, also habe ich ihre Plätze gestrichen.
}
setup_closed-up = Die anderen rücken auf, also achtet auf eure neue Nummer.
setup_joins = { $name } kommt dazu, auf Platz { $count }.
setup_joins-unnamed = Jemand Neues kommt dazu, auf Platz { $count }.

setup_say-names = Ich kann euch beim Namen nennen, wenn ihr ihn mir sagt. Drückt dafür Enter, oder Null, dann bleibt es bei den Platznummern.
setup_take-name = Platz { $count }, sag deinen Vornamen.
setup_take-name-more = Oder drück Enter, dann nenne ich deine Nummer.
setup_name-heard = Ich habe { $name } verstanden. Stimmt das? Sag ja oder nein, oder drück 1 oder Null.
setup_name-missed = Das habe ich nicht verstanden. Sag nur deinen Vornamen.
setup_name-again = Sag ihn noch einmal, schön langsam.
setup_name-taken = Der Name { $name } ist schon vergeben. Sag einen Spitznamen.
setup_name-stays = Ich nenne dich { $name }.
setup_say-name = { $name }, sag deinen Namen.
setup_not-learnt = Das habe ich nicht verstanden. Deine Platznummer geht immer.
setup_sound-alike = { $name } und { $other } klingen ähnlich. Nennt mir bei den beiden lieber die Platznummer.
setup_name-and-seat = { $name } auf Platz { $count }
setup_unsayable = Den Namen auf Platz { $count } kann ich nicht aussprechen. Schreibt ihn so, wie er auf Deutsch klingt, dann Enter. Oder drückt nur Enter, dann sage ich die Platznummer.
setup_unsayable-settled = Den Namen auf Platz { $count } kann ich nicht aussprechen, also sage ich die Platznummer.
setup_twins = Die Namen auf Platz { $other } und { $count } klingen gleich. Gebt für Platz { $count } einen anderen ein, dann Enter. Oder drückt nur Enter, dann sage ich die Platznummer dazu.
setup_twins-settled = Die Namen auf Platz { $other } und { $count } klingen gleich, also sage ich die Platznummer dazu.
setup_whose-sound = Wessen Namen spreche ich falsch aus? Gebt den Platz ein, dann Enter.
setup_how-it-sounds = Schreibt, wie { $name } klingen soll, dann Enter. Mit Enter allein bleibt es so.
setup_sound-example = Schreibt den Namen so, wie man ihn spricht. Für Jacques wäre das S, C, H, A, C, K.
setup_sounds-now = Ich sage jetzt: { $name }.

setup_game = Welches Spiel? Gebt seine Nummer ein, dann Enter. Enter allein wählt { $title }.
setup_game-suggested = Welches Spiel? Für { $count } Spieler empfehle ich { $title }. Drückt dafür Enter, oder gebt eine andere Nummer ein.
setup_game-as-before = Welches Spiel? Drückt Enter für noch einmal { $title }, oder gebt eine andere Nummer ein. Für { $count } Spieler empfehle ich { $other }.
setup_game-item = { $title }. { $text }
    .called = { $title }
setup_game-too-big = { $title }. Dafür braucht ihr { $count } Spieler.
    .called = { $title }
setup_night = Nachts gebt ihr eure Wahl heimlich ein. Kommen alle unbemerkt an die Tasten? Drückt 1 für Ja, dann rufe ich die Rollen bei geschlossenen Augen auf. Drückt Null für Nein oder im Zweifel, dann geht die Tastatur herum.
setup_night-more = An einem kleinen Tisch mit der Tastatur in der Mitte drückt 1. Auf Sofas drückt Null.
setup_night-called = Dann rufe ich die Rollen nacheinander auf.
setup_night-lap = Dann geht nachts die Tastatur herum.
setup_night-guests = Weil Gäste mitspielen, geht nachts die Tastatur herum.
setup_night-eyes-free = Beim Spielen ohne Sehen geht nachts immer die Tastatur herum.
setup_night-by-phone = Wie sollen die Nächte ablaufen? Für diese Rollen empfehle ich: { $text }. Drückt dafür Enter, oder gebt eine Zahl ein.
setup_no-sound = Ohne Ton geht nachts die Tastatur herum, und alle kommen dran.
setup_read-aloud = Ich habe keinen Ton. Solange die Augen zu sind, muss jemand, der nicht mitspielt, meine Untertitel vorlesen.
setup_see-partners = Rolle, Team und Ergebnisse seht ihr noch einmal mit Plus, dann 3.
setup_pace = Könnte eine Rolle schon <tot|raus> sein, dauert ihr Zug in der Nacht eine feste Zeit. Wie viele Sekunden? Gebt eine Zahl von 3 bis 60 ein, dann Enter.
setup_pace-set = Diese Züge dauern jetzt { $text }.
setup_any-theme = jedes Mal woanders
setup_children = Spielen Kinder mit? Drückt 1 für Ja oder Enter für Nein.
setup_children-more = Mit Kindern scheidet man einfach aus, und die Geschichten sind harmlos. Ihr könnt das später im Menü unter Altersstufe ändern.
setup_children-yes = Dann bleibt alles harmlos.
setup_practice = Ist jemand zum ersten Mal dabei? Drückt 1 für eine Minute Übung. Mit Enter geht es gleich weiter.

setup_summary = { $title }, für { $count } Spieler. Im Spiel sind: { $text }.
setup_fair = Wenn der Computer damit spielt, haben beide Seiten gleiche Chancen. Es dauert etwa { $text }.
setup_leans-mafia = Damit { AGREE($mafia, "ist", "sind") } { $mafia } im Vorteil. Wenn der Computer spielt, { AGREE($mafia, "gewinnt", "gewinnen") } { $mafia } { $count } Prozent der Spiele. Es dauert etwa { $text }.
setup_leans-town = Damit { AGREE($town, "ist", "sind") } { $town } im Vorteil. Wenn der Computer spielt, { AGREE($mafia, "gewinnt", "gewinnen") } { $mafia } { $count } Prozent der Spiele. Es dauert etwa { $text }.
setup_already-won = Vorsicht: So { AGREE($mafia, "kann", "können") } { $mafia } gewinnen, bevor überhaupt abgestimmt wurde. Nehmt { FORM($member, "plural") } heraus oder holt mehr Leute dazu.
setup_shorter-game = Falls das zu lang ist: Das Spiel { $title } dauert etwa { $text }.
setup_swap = Fairer wäre es mit { FORM($role, "dat") } statt { FORM($other, "dat") }.
setup_take-swap = Drückt dafür die 2.
setup_start = Mit Enter teile ich aus, mit Plus ändert ihr noch etwas.
setup_again = Mit Enter gibt es eine Revanche, mit Plus ändert ihr etwas.
setup_again-or-leave = Mit Enter gibt es eine Revanche, mit Plus ändert ihr etwas, und mit Null ist Schluss.
setup_start-more = Ist jemand gekommen oder gegangen, drückt Plus, dann 8. Den Kartensatz ändert ihr mit Plus, dann 3. Soll ich beim Spielen alles erklären, drückt nur die 3.
setup_new-player = Kennt jemand das Spiel noch nicht, drückt die 3, dann erkläre ich alles noch einmal.
setup_in-full = Ich erkläre alles beim Spielen.

setup_deck = Um die Anzahl einer Rolle zu ändern, gebt ihre Nummer ein, dann Enter. Oder schreibt einen ganzen Kartensatz. Mit Enter allein bleibt es so.
setup_deck-pad = Um die Anzahl einer Rolle zu ändern, gebt ihre Nummer ein, dann Enter. Mit Enter allein bleibt der Kartensatz so.
setup_deck-again = Gebt noch eine Nummer ein. Mit Enter bleibt es so.
setup_deck-now = Im Spiel sind: { $text }.
setup_deck-role = { CAPITAL($role) }, zurzeit { $text }
    .called = { $role }
setup_named-deck = der fertige Kartensatz „{ $text }“
setup_shelf = weitere Rollen
setup_which-extra = Gebt die Nummer einer Rolle ein, dann Enter. Ich erkläre sie, und ihr könnt sie dazunehmen. Mit Null geht es zurück.
setup_how-many = { CAPITAL($role) }: wie oft? Gebt die Zahl ein, dann Enter.
setup_in-or-out = { CAPITAL($role) }: Drückt { $count } zum Dazunehmen oder Null zum Weglassen.
setup_not-one-role = „{ $text }“ ist keine einzelne Rolle. Nennt für jeden Platz eine Rolle, mit Kommas dazwischen.
setup_assign-explain = Verdeck deine Hand und gib für jeden Namen, den ich nenne, eine Rolle ein. Das sind die Rollen.
setup_assign = { $name }: Gib die Nummer der Rolle ein.
setup_assigned = Die Rollen sind zugeteilt.
setup_which-rule = Um eine Hausregel zu ändern, gebt ihre Nummer ein, dann Enter. Mit Enter allein geht es zurück.
setup_rule = { $other }: { $text }
    .called = { FORM($other, "called") }
setup_discussion = Wie viele Minuten Beratung? Gebt die Zahl ein, dann Enter. Null heißt unbegrenzt.
setup_house-game = Hausspiel { $count }
setup_save = Gebt einen Namen für diesen Kartensatz samt Hausregeln ein, dann Enter. Mit Enter allein heißt das Spiel { $title }. Mit Null geht es zurück.
setup_save-pad = Mit Enter speichere ich Kartensatz und Hausregeln als { $title }. Mit Null geht es zurück.
setup_saved = { $title } ist gespeichert, als Spiel Nummer { $count }.

setup_left-out = { $text } Ich spiele ohne diese Datei.
setup_left-out-aloud = Eure Datei { $text } kann ich nicht verwenden, also spiele ich ohne sie. Was daran nicht stimmt, sagt der Befehl narrator check.
setup_cannot-remember = Ich kann mir diese Einstellungen nicht merken: { CLAUSE($text) }. Spielen können wir trotzdem.
setup_usual-settings = { $text } Ich nehme die üblichen Einstellungen.
setup_history-damaged = Die Datei { $text } ist beschädigt, deshalb weiß ich nicht mehr, welche Geschichten ihr schon kennt. Ich lege sie neu an.
setup_history-newer = Die Datei { $text } stammt von einer neueren Version, also rühre ich sie nicht an. Vielleicht hört ihr eine Geschichte doppelt.

setup_way_screen = Dieser Computer. Ich zeige jedes Geheimnis auf dem Bildschirm, während die anderen wegsehen
    .called = Dieser Computer
setup_way_phones = Handys. Alle treten über das WLAN bei und bekommen ihre Geheimnisse aufs eigene Handy
    .called = Handys
setup_way_cards = Tasten und Karten. Ihr teilt normale Spielkarten aus und gebt eure Wahl ein. Das geht ohne Bildschirm
    .called = Tasten und Karten
setup_way_eyes-free = Ohne Sehen. Die Tastatur geht mit einem Ohrhörer herum, und niemand muss etwas sehen
    .called = Ohne Sehen
setup_way_earphone = Tasten und Ohrhörer. Geheimnisse kommen über den Ohrhörer, wie beim letzten Mal
    .called = Tasten und Ohrhörer

setup_change_which = Was hat sich geändert? Gebt die Nummer ein, dann Enter.
setup_change_add = jemanden hinzufügen
setup_change_remove = jemanden entfernen
setup_change_rename = einen Namen ändern
setup_change_swap = zwei Plätze tauschen
setup_change_move = jemanden umsetzen
setup_change_where = Wo sitzt die neue Person? Drückt Enter für den letzten Platz, Nummer { $count }. Oder gebt ihren Platz ein.
setup_change_name = Gebt den Namen für Platz { $count } ein, dann Enter. Mit Enter allein bleibt er namenlos.
setup_change_new-name = Gebt den neuen Namen für Platz { $count } ein, dann Enter. Mit Enter allein bleibt der alte.
setup_change_known-name = Wer sitzt auf Platz { $count }? Gebt die Nummer eines Namens ein, den ich kenne, oder drückt nur Enter.
setup_change_by-number = ohne Namen
setup_change_no-way-to-name = Für einen Namen brauche ich Buchstabentasten, ein Mikrofon oder ein Handy.
setup_change_added = { $name } sitzt jetzt auf Platz { $count }.
setup_change_added-seat = Auf Platz { $count } sitzt jemand Neues.
setup_change_no-name = Platz { $count } nenne ich bei der Nummer.
setup_change_moved-up = Alle danach bekommen die nächsthöhere Nummer.
setup_change_who-leaves = Wer geht? Gebt den Platz ein, dann Enter. Die Sterntaste nennt die Plätze.
setup_change_leaving = { $name } verlässt den Tisch
setup_change_removed = { $name } ist gegangen.
setup_change_moved-down = Alle danach bekommen die nächstkleinere Nummer.
setup_change_whose-name = Wessen Name ändert sich? Gebt den Platz ein, dann Enter. Die Sterntaste nennt die Plätze.
setup_change_who-swaps = Wer tauscht? Gebt einen der beiden Plätze ein, dann Enter. Die Sterntaste nennt die Plätze.
setup_change_with-whom = Mit wem tauscht { $name }? Gebt den anderen Platz ein, dann Enter.
setup_change_who-moves = Wer setzt sich um? Gebt den Platz ein, dann Enter. Die Sterntaste nennt die Plätze.
setup_change_to-where = Gebt den neuen Platz von { $name } ein, dann Enter.
setup_change_closed-up = Alle dazwischen rücken einen Platz weiter.

setup_which_voice = Welche Stimme? Gebt ihre Nummer ein, dann Enter.
setup_which_rating = Wie harmlos soll ich erzählen? Gebt eine Zahl ein, dann Enter.
setup_which_theme = Wo sollen die Geschichten spielen? Gebt eine Zahl ein, dann Enter.
setup_which_reveal = Wessen Rolle decke ich auf, wenn jemand <stirbt|ausscheidet>? Gebt eine Zahl ein, dann Enter.
setup_which_mafia_suit = Welche Farbe steht bei Spielkarten für { $mafia }? Gebt eine Zahl ein, dann Enter.

setup_nights_called = Rolle für Rolle
setup_nights_lap = Platz für Platz
setup_nights_together = Alle zugleich

setup_nights-about_called = Alle schließen die Augen, und ich rufe die Rollen nacheinander auf.
setup_nights-about_lap = Die Tastatur geht herum, und alle kommen dran.

setup_nights-by-phone_called = Ich rufe die Rollen nacheinander auf, und bei jedem Aufruf tippen alle.
setup_nights-by-phone_together = Alle wählen gleichzeitig, so ist die Nacht kurz.

setup_heading_people = Namen und Plätze
setup_heading_play = Regeln und Ablauf
setup_heading_telling = Ton und Geschichten
setup_heading_equipment = Geräte
setup_heading_help = Hilfe und Übung
setup_under-heading = { CAPITAL($text) }. Gebt eine Zahl ein. Mit Null geht es zurück.

setup_menu_game = das Spiel
setup_menu_players = alle Spieler
setup_menu_one-player = eine Person: hinzufügen, entfernen, umbenennen oder umsetzen
    .called = eine Person
setup_menu_roster = eine gespeicherte Gruppe
setup_menu_deck = der Kartensatz
setup_menu_options = Hausregeln
setup_menu_night = der Ablauf der Nacht
setup_menu_pace = die Zeit pro Zug
setup_menu_way = wie ihr spielt
setup_menu_listen = das Mikrofon
setup_menu_earphone = der Ohrhörer
setup_menu_eyes-free = Spielen ohne Sehen
setup_menu_phones = Handys einschalten
setup_menu_phones-off = Handys ausschalten
setup_menu_big-screen = die Großanzeige öffnen
setup_menu_take-back = die Spielleitung zurückholen
setup_menu_move-phone = einen Platz auf ein anderes Handy legen
setup_menu_rating = die Altersstufe
setup_menu_voice = meine Stimme
setup_menu_natural = die natürliche Stimme
setup_menu_theme = die Geschichten
setup_menu_sound = Tempo und Lautstärke
setup_menu_check = eine Tonprobe
setup_menu_practice = eine Nacht zum Üben
setup_menu_rules = die Regeln hören
setup_menu_roll-call = mir eure Namen beibringen
setup_menu_name-sound = die Aussprache eines Namens
setup_menu_assign = die Rollen zuteilen
setup_menu_save = als eigenes Spiel speichern
setup_menu_resume = das letzte Spiel fortsetzen
setup_menu_finish = Schluss machen
setup_menu_shut-down = herunterfahren

setup_option_reveal = aufgedeckte Rollen
setup_option_discussion = die Zeitbegrenzung
setup_option_secret_ballot = geheime Abstimmung
setup_option_dying_breath = <ein Name mit dem letzten Atemzug|ein Name zum Abschied>
setup_option_skip_dead_roles = Rollen überspringen, die bekanntlich <tot|raus> sind
setup_option_mafia_suit = eine Farbe für die Karten { FORM($mafia, "gen") }
setup_option_several_executions = mehrere <Hinrichtungen|Rauswürfe> pro Tag
setup_option_full_succession = volle Nachfolge, sodass für jeden Anführer jemand nachrückt
    .called = volle Nachfolge
setup_option_show_card = Angeklagte dürfen ihre Karte zeigen
setup_option_last_words = <letzte Worte|Abschiedsworte> für Rausgewählte
setup_option_first_kill = { $mafia } { AGREE($mafia, "schlägt", "schlagen") } schon in der ersten Nacht zu
setup_option_parity = Sieg bei Gleichzahl, wenn { $mafia } so viele { AGREE($mafia, "zählt", "sind") } wie alle anderen
    .called = Sieg bei Gleichzahl
setup_option_mayor = ein Bürgermeister mit doppelter Stimme
    .called = ein Bürgermeister

setup_value_true = ja
setup_value_false = nein
setup_value_all = von allen
setup_value_executed = nur von Rausgewählten
setup_value_none = keine
setup_value_spades = Pik
setup_value_hearts = Herz
setup_value_diamonds = Karo
setup_value_clubs = Kreuz
setup_value_standard = normal
setup_value_pg13 = milder, für Jugendliche
    .called = milder
setup_value_pg = harmlos, für Kinder
    .called = harmlos

setup_flags_eyes-free-clash = Beim Spielen ohne Sehen geht die Tastatur mit einem Ohrhörer herum. Lass --cards und --night called weg.
setup_flags_eyes-free-choose = Spielen ohne Sehen braucht --earphone GERÄT oder --phones. Zur Wahl stehen: { $text }.
setup_flags_eyes-free-none = Spielen ohne Sehen braucht --earphone GERÄT oder --phones. Steck einen zweiten Tonausgang ein, etwa einen USB-Adapter.
setup_flags_together = Für eine Nacht mit allen zugleich braucht jede Person ein Handy. Ergänze --phones oder nimm --night lap.
setup_flags_bots-have-no-phones = Computerspieler haben keine Handys. Lass --phones und --night together weg oder nimm "narrator play".
setup_flags_save-folder = { $text } ist ein Ordner. Gib bei --save einen Dateinamen an.
setup_flags_save-taken = { $text } gibt es schon, und darin ist kein Spiel zum Fortsetzen. Nenn eine andere Datei oder verschieb diese.
setup_flags_saved = Das Spiel ist gespeichert. Starte den Erzähler neu, um weiterzuspielen.

check_speaker = Tonprobe. Wenn mich alle hören, drückt Enter. Oder drückt 1 für lauter oder 2 für leiser, dann Enter.
check_put-it-on = Prüfen wir, ob der Ohrhörer dichthält. Eine Person setzt ihn ein, alle anderen sind still und lauschen. Drückt Enter, wenn ihr so weit seid.
check_earphone = Gib die Zahl ein, die du im Ohrhörer hörst, dann Enter. Der Schrägstrich wiederholt sie. Hörst du nichts, drück Null.
check_whisper = Die Zahl ist { $count }.
check_wrong = Die war es nicht. Hier kommt eine andere Zahl, gib diese ein. Hörst du nichts, drück Null.
check_room = Jetzt alle anderen: Habt ihr die Zahl auch gehört? Wenn ja, drückt 1. Wenn niemand etwas gehört hat, drückt Null.
check_private = Gut. Der Ohrhörer hält dicht, das merke ich mir.
check_overheard = Dann hält dieser Ausgang nicht dicht, und ich sage darüber keine Geheimnisse. Ist es ein Ohrhörer, stellt ihn leiser. Mit Plus, 14 versucht ihr es noch einmal oder wählt einen anderen.
check_silent = Dann benutze ich diesen Ohrhörer nicht. Prüft Stecker und Lautstärke. Mit Plus, 14 versucht ihr es noch einmal oder wählt einen anderen.
check_good = Gut.

practice_intro = Das ist nur eine Übung: Nichts zählt, und nichts ist geheim.
practice_called = Nachts schließen alle die Augen. Wenn ich eure Rolle aufrufe, öffnet ihr sie und gebt eure Wahl ein. { $name }, du spielst jetzt den { $call }, der jede Nacht eine Person überprüft.
practice_lap = Nachts geht die Tastatur herum, und alle geben etwas ein, damit niemand auffällt. { $name }, du spielst jetzt den { $call }, der jede Nacht eine Person überprüft.
practice_call = Detektiv
    .the = der Detektiv
practice_take = { $name }, nimm die Tastatur und drück Enter.
practice_try = Um { $other } zu überprüfen, gib die Platznummer { $count } ein, dann Enter.
practice_not-that = Gib für diese Übung { $count } ein, dann Enter.
practice_number = Wähl jetzt eine Geheimzahl: 1, 2 oder 3, dann Enter.
practice_slot = Ich lese zu jeder Zahl eine Antwort vor. Nur die zu deiner stimmt.
practice_slot-meaning = Du hattest die { $count }, also ist { $other } { innocent }. Das konnte niemand sonst heraushören.
practice_private = In einer echten Nacht würde dir der Bildschirm jetzt zeigen, ob { $other } { is-mafia } ist.
practice_private-ear = In einer echten Nacht würde dir der Ohrhörer jetzt sagen, ob { $other } { is-mafia } ist.
practice_star = Drück zum Schluss die Sterntaste, dann hörst du, wer wo sitzt.
practice_done = Wenn ihr etwas verpasst, wiederholt es der Schrägstrich. Null heißt niemand, und Plus öffnet das Menü. Das ist schon alles.

voice_sample = Ich bin { $name }.
