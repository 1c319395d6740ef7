# Lists of players: what the narrator says of them, and the words by which it finds their names.

list_nobody = No players are named. Give their names with commas between, or how many there are.
list_too-many = A table seats at most { $count } players. Split into two games.
list_too-long = That list has more than the limit of { $count } lines or { $other } characters. Keep only tonight's players.
list_unknown = There is no saved group or file "{ $text }".
list_newer = { $text } is from a newer narrator. Install that one to read it.
list_json = That is JSON, not a list of names. Give the names with commas between, or one on each line.
list_open-quote = A quotation mark in that table is never closed. Close it, or remove it.
list_which-column = I cannot tell which column holds the players: { $text }. Put the heading "Name" over that one alone. If they are all players, give each a line.
list_no-column = No column of that table holds names. Put the heading "Name" over the players.
list_two-players = I took "{ $text }" as two players. If that is one name, put it in quotes.
list_one-player = I took "{ $text }" as one player. If they are two, give each a line.
list_title = I took "{ $text }" as a title, not a player.
list_comment = I left out "{ $text }", since it begins with a hash. If that is a name, put it in quotes.
list_unnumbered = { $count ->
    [one] I left out one line that has no number.
   *[other] I left out { $count } lines that have no number.
}
list_nameless = { $count ->
    [one] I left out one row that has no name.
   *[other] I left out { $count } rows that have no name.
}
list_guest = { $name } is bringing someone, who has no seat yet.
