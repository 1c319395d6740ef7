# What the terminal shows in words of its own.

terminal_private = Private
terminal_page = { $count }/{ $other }
terminal_no-room-for-the-code = A larger window shows a QR code.
terminal_too-small = Too small
terminal_crashed = Something went wrong that is not your doing. A game that had begun is saved: "narrator resume" carries on.
terminal_details = The details are in { $text }. They may give away roles, so read them after the game.
terminal_no-details = The details could not be saved ({ $text }).
terminal_cannot-print = Cannot write the output: { $text }. Send it somewhere that has room.
terminal_cannot-use = Cannot use { $other }: { $text }. Check the path, and that you may open it.
terminal_left-out = narrator: { $text } That file is left out.
terminal_piped-list = The piped list
