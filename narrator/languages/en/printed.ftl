# What is printed on the role cards and the sheet of keys.

printed_title = { $title }: role cards
printed_game = A game of { $title }
printed_number = At the deal, key { $count }.
printed_keep-hidden = Show this to nobody.
printed_written = { $text }: { $count } cards, and a sheet of the keys. Print on card or thick paper, at full size, on one side.
printed_play-with = To play with them: narrator play { $text } --cards
printed_not-a-pdf = { $text } is not a PDF. Give a name that ends in .pdf, such as cards.pdf.
printed_taken = { $text } exists already, and is not a PDF. Name another file, or move that one.
printed_cannot-write = Cannot write { $text }: { $other }. Choose another place for it.
printed_no-library = Printing needs a library that is missing here. Add it with: pip install fpdf2 font-source-sans-pro
printed_no-letter = The typeface of the cards has no { $text }. In a copy of the script, write that role's name and note in Latin letters.

printed_sheet_title = The keys
printed_sheet_choosing = To choose a player, key their seat number, then Enter. If it is read back, press Enter again.
printed_sheet_menu = In the menu, key a number, then Enter
printed_sheet_stuck = Lost? Press slash. Press it again for an example.

# What is on the key, and what it does.
printed_key_enter = Enter
printed_key_enter-does = Send it, or go on
printed_key_one = 1
printed_key_one-does = Yes
printed_key_zero = 0
printed_key_zero-does = No, nobody, or pass
printed_key_repeat = /
printed_key_repeat-does = Say the question again
printed_key_living = { "*" }
printed_key_living-does = Who is still in, by seat
printed_key_menu = +
printed_key_menu-does = Open the menu
printed_key_skip = -
printed_key_skip-does = Skip the story
printed_key_backspace = Back
printed_key_backspace-does = Wipe what you have keyed
