# Why something that was typed, chosen or opened will not do. Each line names the cause and the cure.

suggest_nearest = Did you mean "{ $text }"?
suggest_any = Choose from: { $names }.
suggest_none = There is nothing to choose from.

## Seats

seats_too-many = There are more players than the limit of { $count }. Split the table in two.
seats_no-name = The player in seat { $count } has no name. Give them one.
seats_long-name = "{ $text }..." is longer than the limit of { $count } characters. Shorten it.
seats_only-digits = "{ $text }" would be taken for a seat number. Use a name with a letter in it.
seats_same-name = Two players are called "{ $text }". Add an initial or a nickname to one of them.

## Decks

deck_empty = The deck is empty. Name its roles, like "mafia=2, doctor".
deck_too-long = That deck is longer than the limit of { NUMBER($count, useGrouping: 0) } characters. Give each role a count.
deck_bad-count = "{ $text }" does not give a number of cards from 0 to { $count }. Write it like "mafia=2".
deck_too-short = { $title } needs at least { $count } players, and that deck is for { $other }. Add cards, or say how many are playing.
deck_needs-table = The { $text } deck depends on the size of the table. Say how many are playing.
deck_does-not-fit = The { $text } deck does not fit { $count } players. Choose another.
deck_no-such-role = { $title } has no role "{ $text }". { $cure }
deck_no-default = { $title } has no default deck for { $count } players. { $reason } Or give the script a role of each side that is dealt singly.
deck_too-few-players = { $title } needs at least { $count } players, not { $other }. Add players, or choose another game.
deck_too-many-players = A table seats at most { $count } players, not { NUMBER($other, useGrouping: 0) }. Split into two games.
deck_unknown-card = This game has no role called { $text }. Take that card out.
deck_too-many-copies = The deck has { $count } { $role } cards, and may have only { SPELT($most) }. Take out { $other }.
deck_odd-pair = { $role } cards are dealt as a pair. Add one, or take one out.
deck_half-a-pair = { $role } and { $other } are dealt as a pair. Add { $other }, or take { $role } out.
deck_cards-for = The deck has { $count } { $count ->
    [one] card
   *[other] cards
} for { $players } players.
deck_cards-over = { deck_cards-for } Take out { $other }.
deck_cards-short = { deck_cards-for } Add { $other }.
deck_a-member = { $mafia-name ->
    [own] one of { $mafia }
   *[usual] in the Mafia
}
deck_no-members = Nobody in the deck is { deck_a-member }. Put in at least one { $role } card.
deck_all-members = Everyone in the deck is { deck_a-member }. Put in at least one { $role } card.

## Games, themes and voices, by name

theme_unknown = There is no theme "{ $text }". { $cure }
theme_no-such-pronoun = The stories do not know the pronoun "{ $text }". { $cure }
voice_unknown = There is no voice "{ $text }". { $cure }
game_unknown = There is no game "{ $text }". { $cure }
game_bad-name = A game's name needs a letter or a digit, and at most { $count } characters. Try another.
game_name-taken = There is a game called { $text } already. Choose another name.
game_cannot-write = Cannot write to { $path }: { $reason }. Make room there, and save again.

## Saved games

saved_is-a-folder = { $path } is a folder. Give --save the name of a file.
saved_exists = { $path } exists already. Name another file, or move that one.
saved_not-a-game = { $path } holds no saved game. Name a file that the narrator saved.
saved_newer = { $path } was saved by a newer narrator. Install that one to open it.
saved_damaged = { $count ->
    [0] { $path } is damaged at line 1, and cannot be resumed. It has been left as it is.
   *[other] { $path } is damaged at line { NUMBER($line, useGrouping: 0) }. It has been left as it is. To carry on from before the damage, resume a copy of its first { NUMBER($count, useGrouping: 0) } lines.
}
saved_illegal-move = This saved game holds a move that its rules forbid. Open it with the narrator that saved it.
saved_in-use = Another narrator is playing { $path }. Stop that one first.
saved_no-file = it is not in a file

## Any file

# The reason names the file already.
file_mistake = { $reason }
file_fault = { $path }: { $reason }
file_cannot-read = Cannot read { $path }: { $reason }. Check the path.
file_guessed = I had to guess the encoding of { $path }, and read { $text }. If that is wrong, save it as UTF-8.
file_too-large = { $path } is larger than the limit of 1 MB. Check that it is the right file.
file_unreadable = { $path } is not a text file, or is in an encoding that cannot be read. Save it as plain text in UTF-8.
file_not-text = { $path } is not a text file, but { $kind ->
   *[archive] a document, a spreadsheet or an archive. Save it as plain text, or a spreadsheet as CSV.
    [pdf] a PDF. Copy its words into a plain text file.
    [rtf] rich text (RTF). Save it as plain text. In TextEdit, choose Format, then Make Plain Text.
    [vcard] a vCard. Export the contacts as CSV, or type their names.
    [calendar] a calendar. Copy the names into a plain text file.
    [markup] a web page or XML. Save it as plain text, or a table as CSV.
    [email] an email. Copy its words into a plain text file.
}

## The system's complaints, by their error codes

system_in-passing = { LOWER($reason) }
system_eacces = Permission denied
system_edquot = Disk quota exceeded
system_eexist = File exists
system_efbig = File too large
system_eio = Input/output error
system_eisdir = Is a directory
system_enametoolong = File name too long
system_enoent = No such file or directory
system_enospc = No space left on device
system_enotdir = Not a directory
system_eperm = Operation not permitted
system_erofs = Read-only file system
