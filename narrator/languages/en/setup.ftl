# What the narrator says before and between games. Every question says which keys answer it, and what each leads to.

setup_hello = Welcome to { $game }.
setup_resume = A game of { $title } was interrupted. Press Enter to carry on with it, or key zero for a new game.
setup_resume-needs-screen = That game shows its secrets on a screen. Resume it with a screen or an earphone.
setup_resume-needs-earphone = That game tells its secrets by earphone. Plug one in, and choose it with plus, 14. Then plus, 23 resumes the game.
setup_rules-changed = The file of { $title } has changed, so the next game follows its new rules.
setup_goodbye = Good night.
setup_shutting-down = Good night. Wait twenty seconds before you pull the plug.
setup_set = Now, { $text }.
setup_set-night = Now, { LOWER($text) }.
setup_on = { CAPITAL($text) }: on.
setup_off = { CAPITAL($text) }: off.
setup_confirm-finish = { CAPITAL($text) }
setup_none = none
setup_not-on-offer = That is not on offer in this game.

# How the table plays
setup_how = How will you play? Key a number, then Enter. Enter alone takes number { $count }.
setup_bring-cards = Fetch a pack of playing cards. I will say which ones you need.
setup_phones-instead = Without sight, secrets need an earphone or phones, and I found no earphone. Key 1 to use phones, with their screen readers. Or plug in a USB sound adapter with an earphone, and press Enter.
setup_phones-on = Phones are on.
setup_phones-off = Phones are off.
setup_big-screen = I can open a big screen on this computer, with the code to scan and the state of the game. Press Enter to open it, or key zero to do without.
setup_big-screen-hint = To open the big screen on this computer, key plus, then 26, then Enter.
setup_big-screen-open = The big screen is opening in your browser. It shows no secrets. To use these keys again, come back to this window.
setup_listen = I found a microphone. Key 1 to answer by voice as well as by keys. Or press Enter for keys alone.
setup_listen-again = The microphone is on. Press Enter to keep it, or key zero for keys alone.
setup_no-microphone = I found no microphone. Plug one in, and try again.
setup_which-earphone = Which one is the earphone? Key its number, then Enter.
setup_no-earphone = I found no second sound output. Plug in a USB sound adapter with an earphone, and try again.
setup_no-earphone-wanted = no earphone
setup_by-earphone = Secrets will now come through the earphone.
setup_needs-earphone = Eyes-free play needs an earphone.

# The players
setup_players = Who is playing? Type the names in the order that you sit, with commas between, then Enter. Or just key how many you are.
setup_players-more = Go clockwise. The first name gets seat 1.
setup_players-example = For example, type: Ann, comma, Bob, comma, Priya, and so on. Or for seven players with no names, key 7, then Enter.
setup_players-pad = How many players? Key the number, then Enter.
setup_players-count = { $count ->
    [one] 1 player
   *[other] { $count } players
}
setup_players-same = Enter alone keeps { $text }.
setup_players-so-far = That is { $count } so far, and we need at least { $other }. Type the next name, then Enter. Or just press Enter, and I add computer players.
setup_players-enough = That is { $count }. Type another name, or press Enter if that is everyone.
setup_one-name = That is one name. Put commas between the names.
setup_too-few = We need from { $count } to { $most } players. Give another number.
setup_needs-more = { $title } needs at least { $count } players. For another game, key plus, then 1.
setup_roster-more = { $names }, and { $count } more
    .called = { $name }
setup_rosters = Which group? Key its number, then Enter.
setup_no-rosters = No groups are saved yet. Once players have names, I save the group for next time.
setup_seat = Seat { $count }, { $name }.
setup_unnamed-seat = { $name }.
setup_seats = { $count ->
    [0] Nobody is seated yet.
   *[other] There are { $count } seats, with no names. Choose who is seat 1, and count clockwise from there.
}
setup_no-such-seat = There is no such seat. The seats go from 1 to { $count }.
setup_left = { $count ->
    [one] { $names } left, so I have taken that seat away.
   *[other] { $names } left, so I have taken their seats away.
}
setup_closed-up = The other seats close up, so listen for your new number.
setup_joins = { $name } joins us, in seat { $count }.
setup_joins-unnamed = A new player joins us, in seat { $count }.

# Their names
setup_say-names = I can call you by name, if each of you says theirs. Press Enter to do that, or key zero to go by seat numbers.
setup_take-name = Seat { $count }, say your first name.
setup_take-name-more = Or press Enter, to go by your number.
setup_name-heard = I heard { $name }. Is that right? Say yes or no, or key 1 or zero.
setup_name-missed = I did not catch that. Say just your first name.
setup_name-again = Say it again, slowly.
setup_name-taken = I cannot use { $name }, since it is taken. Say a nickname.
setup_name-stays = I will call you { $name }.
setup_say-name = { $name }, say your name.
setup_not-learnt = I did not catch that. Your seat number always works.
setup_sound-alike = { $name } and { $other } sound alike. When you talk to me, use their seat numbers.
setup_name-and-seat = { $name } in seat { $count }
setup_unsayable = I cannot say the name in seat { $count }. Type how it sounds, in English letters, then Enter. Or just press Enter, and I will say the seat number.
setup_unsayable-settled = I cannot say the name in seat { $count }, so I will say the seat number.
setup_twins = The names in seats { $other } and { $count } sound the same. Type something else to call seat { $count }, then Enter. Or just press Enter, and I will add their seat numbers.
setup_twins-settled = The names in seats { $other } and { $count } sound the same, so I will add their seat numbers.
setup_whose-sound = Whose name do I say wrongly? Key their seat, then Enter.
setup_how-it-sounds = Type how { $name } should sound, then Enter. Enter alone leaves it.
setup_sound-example = Spell it the way it sounds, in letters. For Niamh, you would type N, E, E, V.
setup_sounds-now = I will say: { $name }.

# The game and its night
setup_game = Which game? Key its number, then Enter. Enter alone takes { $title }.
setup_game-suggested = Which game? For { $count } players I suggest { $title }. Press Enter for that, or key another's number.
setup_game-as-before = Which game? Press Enter for { $title } again, or key another's number. For { $count } players I suggest { $other }.
setup_game-item = { $title }. { $text }
    .called = { $title }
setup_game-too-big = { $title }. It needs { $count } players.
    .called = { $title }
setup_night = At night, players key their choices in secret. Can everyone reach the keys without being noticed? Key 1 for yes, and I will call each role while eyes are shut. Key zero for no, or if you are unsure, and the keys will go round the table.
setup_night-more = Round a small table, with the keys in the middle, key 1. On sofas, key zero.
setup_night-called = Then I will call the roles in turn.
setup_night-lap = Then the keys will go round at night.
setup_night-guests = With guests at the table, the keys will go round at night.
setup_night-eyes-free = In eyes-free play the keys always go round at night.
setup_night-by-phone = How should the nights go? For this deck I suggest { LOWER($text) }. Press Enter for that, or key a number.
setup_no-sound = With no sound, the keys will go round at night, and everyone takes a turn.
setup_read-aloud = I have no sound. Whenever eyes are shut, someone who is not playing must read my captions aloud.
setup_see-partners = To see your role, partners and results again, press plus, then 3.
setup_pace = When a role may be <dead|out>, its turn at night lasts a fixed time. How many seconds? Key a number from 3 to 60, then Enter.
setup_pace-set = Those turns now last { $text }.
setup_any-theme = a different one each game
setup_children = Are any children playing? Key 1 for yes. Or press Enter for no.
setup_children-more = With children, players are only sent away, and the stories are gentle. You can change it later in the menu, under the rating.
setup_children-yes = Then I will keep it gentle.
setup_practice = Is anyone new to this? Key 1 for a one-minute practice. Or press Enter to go straight on.

# The deal
setup_summary = { $title }, for { $count } players. The deck: { $text }.
setup_fair = When bots play that deck, it is fair to both sides. Expect about { $text }.
setup_leans-mafia = That deck favours { $mafia }. When bots play it, { $mafia } { AGREE($mafia, "wins", "win") } { $count } percent of games. Expect about { $text }.
setup_leans-town = That deck favours { $town }. When bots play it, { $mafia } { AGREE($mafia, "wins", "win") } { $count } percent of games. Expect about { $text }.
setup_already-won = Take care: with that deck { $mafia } can win before anyone has voted. Take some { FORM($member, "plural") } out, or add players.
setup_shorter-game = If that is too long, the game called { $title } takes about { $text }.
setup_swap = It would be fairer with { $role } in place of { $other }.
setup_take-swap = Key 2 for that.
setup_start = Press Enter to deal, or plus to change anything.
setup_again = Press Enter for a rematch, or plus to change anything.
setup_again-or-leave = Press Enter for a rematch, plus to change anything, or zero to finish.
setup_start-more = If someone has come or gone, key plus, then 8. To change the deck, key plus, then 3. To have everything explained as we play, key 3.
setup_new-player = If they are new to the game, key 3, and I will explain everything again.
setup_in-full = I will explain everything as we go.

# The deck and the house rules
setup_deck = To change how many there are of a role, key its number, then Enter. Or type a whole deck. Enter alone keeps this one.
setup_deck-pad = To change how many there are of a role, key its number, then Enter. Enter alone keeps this deck.
setup_deck-again = Key another number, or press Enter to keep it.
setup_deck-now = The deck: { $text }.
setup_deck-role = { CAPITAL($role) }, now { $text }
    .called = { $role }
setup_named-deck = the whole { $text } deck
setup_shelf = more roles
setup_which-extra = Key a role's number, then Enter, to hear what it does and put it in. Zero goes back.
setup_how-many = { CAPITAL($role) }: how many? Key the number, then Enter.
setup_in-or-out = { CAPITAL($role) }: key { $count } to put it in, or zero to leave it out.
setup_not-one-role = "{ $text }" is not one role. Give a role for each seat, with commas between.
setup_assign-explain = Hide your hand, and key a role for each player that I name. These are the roles.
setup_assign = { $name }: key the role's number.
setup_assigned = The roles are assigned.
setup_which-rule = To change a house rule, key its number, then Enter. Enter alone goes back.
setup_rule = { $other }: { $text }
    .called = { FORM($other, "called") }
setup_discussion = How many minutes of discussion? Key the number, then Enter. Zero means no limit.
setup_house-game = House game { $count }
setup_save = Type a name for this deck and these house rules, then Enter. Enter alone calls it { $title }. Zero goes back.
setup_save-pad = Press Enter to save this deck and these house rules as { $title }. Zero goes back.
setup_saved = { $title } is saved. It is number { $count } among the games.

# Files
setup_left-out = { $text } I will play without that file.
setup_left-out-aloud = I cannot use your file { $text }, so I will play without it. The command, narrator check, says what is wrong with it.
setup_cannot-remember = I cannot remember these settings: { CLAUSE($text) }. We can play all the same.
setup_usual-settings = { $text } I will use the usual settings.
setup_history-damaged = The file { $text } is damaged, so I have forgotten which stories you have heard. I will start it afresh.
setup_history-newer = The file { $text } is from a newer narrator, so I will leave it alone. You may hear a story twice.

setup_way_screen = This computer. I show each secret on the screen, while the others look away
    .called = This computer
setup_way_phones = Phones. Everyone joins over the Wi-Fi, and gets their secrets on their own phone
    .called = Phones
setup_way_cards = A pad and cards. You deal ordinary playing cards, and key your choices. It needs no screen
    .called = A pad and cards
setup_way_eyes-free = Without sight. The keys go round with an earphone, and nobody needs to see anything
    .called = Without sight
setup_way_earphone = A pad and an earphone. Secrets come through the earphone, as they did last time
    .called = A pad and an earphone

setup_change_which = What has changed? Key its number, then Enter.
setup_change_add = add a player
setup_change_remove = remove a player
setup_change_rename = change a name
setup_change_swap = swap two seats
setup_change_move = move a player
setup_change_where = Where does the new player sit? Press Enter for the last seat, number { $count }. Or key the seat that they take.
setup_change_name = Type the name for seat { $count }, then Enter. Enter alone leaves it with no name.
setup_change_new-name = Type the new name for seat { $count }, then Enter. Enter alone leaves it as it is.
setup_change_known-name = Who is in seat { $count }? Key the number of a name that I know, or just press Enter.
setup_change_by-number = no name
setup_change_no-way-to-name = To give a name I need a keyboard, a microphone or a phone.
setup_change_added = { $name } is now in seat { $count }.
setup_change_added-seat = There is a new player in seat { $count }.
setup_change_no-name = Seat { $count } goes by its number.
setup_change_moved-up = Everyone after that moves up one number.
setup_change_who-leaves = Who is leaving? Key their seat, then Enter. Star lists the seats.
setup_change_leaving = { $name } leaves the table
setup_change_removed = { $name } has left.
setup_change_moved-down = Everyone after that moves down one number.
setup_change_whose-name = Whose name changes? Key their seat, then Enter. Star lists the seats.
setup_change_who-swaps = Who is swapping? Key one of the two seats, then Enter. Star lists the seats.
setup_change_with-whom = { $name } swaps with whom? Key the other seat, then Enter.
setup_change_who-moves = Who is moving? Key their seat, then Enter. Star lists the seats.
setup_change_to-where = Key the seat that { $name } moves to, then Enter.
setup_change_closed-up = Those in between move along by one.

setup_which_voice = Which voice? Key its number, then Enter.
setup_which_rating = How mild should my words be? Key a number, then Enter.
setup_which_theme = Where should the stories be set? Key a number, then Enter.
setup_which_reveal = When a player is <dead|out>, whose role do I announce? Key a number, then Enter.
setup_which_mafia_suit = With playing cards, which suit marks { $mafia }? Key a number, then Enter.

setup_nights_called = Role by role
setup_nights_lap = Seat by seat
setup_nights_together = All at once

setup_nights-about_called = Everyone shuts their eyes, and I call each role in turn.
setup_nights-about_lap = The keys go round the table, and everyone takes a turn.

setup_nights-by-phone_called = I call each role in turn, and everyone taps at every call.
setup_nights-by-phone_together = Everyone chooses at the same moment, so the night is short.

setup_heading_people = names and seats
setup_heading_play = rules and pace
setup_heading_telling = sound and stories
setup_heading_equipment = equipment
setup_heading_help = help and practice
setup_under-heading = { CAPITAL($text) }. Key a number, or zero to go back.

setup_menu_game = the game
setup_menu_players = all the players
setup_menu_one-player = one player: add, remove, rename or move
    .called = one player
setup_menu_roster = a saved group
setup_menu_deck = the deck
setup_menu_options = house rules
setup_menu_night = the kind of night
setup_menu_pace = the pace
setup_menu_way = how you play
setup_menu_listen = the microphone
setup_menu_earphone = the earphone
setup_menu_eyes-free = eyes-free play
setup_menu_phones = switch phones on
setup_menu_phones-off = switch phones off
setup_menu_big-screen = open the big screen
setup_menu_take-back = take back the host's page
setup_menu_move-phone = move a seat to another phone
setup_menu_rating = the rating
setup_menu_voice = my voice
setup_menu_natural = the natural voice
setup_menu_theme = the stories
setup_menu_sound = speed and volume
setup_menu_check = a sound check
setup_menu_practice = a practice night
setup_menu_rules = hear the rules
setup_menu_roll-call = teach me your names
setup_menu_name-sound = how a name sounds
setup_menu_assign = assign the roles
setup_menu_save = save this as a game of your own
setup_menu_resume = resume the last game
setup_menu_finish = finish
setup_menu_shut-down = shut down

setup_option_reveal = whose role is announced
setup_option_discussion = the time limit
setup_option_secret_ballot = secret ballots
setup_option_dying_breath = <a dying breath of one name|a parting name>
setup_option_skip_dead_roles = skipping roles that are known to be <dead|out>
setup_option_mafia_suit = a suit for { FORM($mafia, "owner") } cards
setup_option_several_executions = several <executions|players out> a day
setup_option_full_succession = full succession, so that every lost leader has an heir
    .called = full succession
setup_option_show_card = the accused may show their card
setup_option_last_words = <last words|a parting speech> for a player who is voted out
setup_option_first_kill = { $mafia } { AGREE($mafia, "strikes", "strike") } on the first night
setup_option_parity = a win at parity, when { $mafia } { AGREE($mafia, "equals", "equal") } everyone else
    .called = a win at parity
setup_option_mayor = a Mayor, whose vote counts twice
    .called = a Mayor

setup_value_true = yes
setup_value_false = no
setup_value_all = everyone's
setup_value_executed = only those voted out
setup_value_none = none
setup_value_spades = spades
setup_value_hearts = hearts
setup_value_diamonds = diamonds
setup_value_clubs = clubs
setup_value_standard = standard
setup_value_pg13 = milder, for teenagers
    .called = milder
setup_value_pg = gentle, for children
    .called = gentle

# Refusals of a command's flags, which are printed and not said.
setup_flags_eyes-free-clash = Eyes-free play takes a lap and an earphone. Leave out --cards and --night called.
setup_flags_eyes-free-choose = Eyes-free play needs --earphone DEVICE, or --phones. Choose from: { $text }.
setup_flags_eyes-free-none = Eyes-free play needs --earphone DEVICE, or --phones. Plug in a second sound output, such as a USB adapter.
setup_flags_together = A night for all at once needs a phone for each player. Add --phones, or use --night lap.
setup_flags_bots-have-no-phones = Bots have no phones. Leave out --phones and --night together, or use "narrator play".
setup_flags_save-folder = { $text } is a folder. Give --save the name of a file.
setup_flags_save-taken = { $text } exists already, and holds no game to resume. Name another file, or move that one.
setup_flags_saved = The game is saved. Start the narrator again to carry on.

check_speaker = Sound check. If everyone can hear me, press Enter. Or key 1 for louder, or 2 for softer, then Enter.
check_put-it-on = Let us check that the earphone keeps a secret. One of you, put it on. Everyone else, keep quiet and listen. Press Enter when you are ready.
check_earphone = Key the number that you hear in the earphone, then Enter. Slash repeats it. If you hear nothing, key zero.
check_whisper = The number is { $count }.
check_wrong = That was not it. Here is another number. Key that one. If you hear nothing, key zero.
check_room = Now everyone else: did you hear that number too? If anyone did, key 1. If the room heard nothing, key zero.
check_private = Good. The earphone is private, and I will remember that.
check_overheard = Then that output is not private, and I will tell no secrets through it. If it is an earphone, turn it down. Then key plus, 14, to try again or choose another.
check_silent = Then I will not use that earphone. Check its plug and its volume. Then key plus, 14, to try again or choose another.
check_good = Good.

practice_intro = This is a practice, so nothing counts, and nothing is secret.
practice_called = At night, everyone shuts their eyes. When I call your role, you open them, and key your choice. { $name }, pretend to be the { $call }, who checks one player each night.
practice_lap = At night the keypad goes round, and everyone keys something, so that nobody stands out. { $name }, pretend to be the { $call }, who checks one player each night.
practice_call = Detective
practice_take = { $name }, take the keypad, and press Enter.
practice_try = To check { $other }, key their seat number, { $count }, then Enter.
practice_not-that = For this practice, key { $count }, then Enter.
practice_number = Now pick a secret number: key 1, 2 or 3, then Enter.
practice_slot = I read out an answer for each number. Only the one for yours is true.
practice_slot-meaning = Yours was { $count }, so { $other } is { innocent }. Nobody else could tell.
practice_private = In a real night, the screen would now show you whether { $other } is { is-mafia }.
practice_private-ear = In a real night, the earphone would now tell you whether { $other } is { is-mafia }.
practice_star = Last, press star, to hear who sits where.
practice_done = If you miss something, slash repeats it. Zero means nobody, and plus opens the menu. That is all.

# For a voice with no sample of its own
voice_sample = I am { $name }.
