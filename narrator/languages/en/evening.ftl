# An evening that outlasts dead phones, and its scores.

phone_asks-to-host = { $other }'s phone is offline. May { $name } take over as host?
phone_asks-for-seat = A new phone asks for { $name }'s seat. Is that really { $name }?
phone_asks-aloud = { $text } Answer on your phones.
phone_more-to-agree = { $count ->
    [one] One more player must agree.
   *[other] { $count } more players must agree.
}
phone_asked = The table is being asked whether you are { $name }. Tell them that it is you.
phone_asked-already = The table is being asked already.
phone_asked-twice = Two phones asked for { $name }'s seat, so neither gets it. { $name }, ask again from one.
phone_not-agreed = Nothing has changed: the table did not agree in time, or the old phone is back.
phone_host-is-here = The host's phone is connected. Ask them to make you the host.
phone_how-to-join = Table code { $code }. On this Wi-Fi, open { $text }.
phone_status_before-the-game = Your seat is kept. The host is being asked how to go on.
phone_game-saved = { $title } is saved, and is among the games.
phone_not-in-the-next = { $name } will not be in the next game.
phone_standing_leaving = You have left the table. After this game, you can join again.
phone_farewell_lent = { $name } is playing on a borrowed phone. This one gets the seat back after the game.
phone_command_afresh = Start a new evening
phone_sure_afresh = Everyone who is offline or has no phone loses their seat, and tonight's score starts again. The season's score is kept.
phone_afresh = This is a new evening. Only those whose phones are here have kept their seats.
phone_eyes-free-again = Eyes-free play is on again.

season_wins = { $count ->
    [one] 1 win
   *[other] { $count } wins
}
season_leader-tonight = { $count ->
    [one] { $names } leads tonight, with { $text }.
   *[other] { $names } lead tonight, with { $text } each.
}
season_leader-season = { $count ->
    [one] { $names } leads the season, with { $text }.
   *[other] { $names } lead the season, with { $text } each.
}
season_shared-tonight = { $count } players share tonight's lead, with { $text } each.
season_shared-season = { $count } players share the season's lead, with { $text } each.

season_newer = { $path } is from a newer narrator, so it is left alone and no game is added to the season. Install a newer one.
season_damaged = { $path } is damaged. Put back a copy if you have one. Otherwise the next game starts a new season, and the file is kept as seasons.damaged.
season_cannot-write = I cannot save the season's score. { $reason }
season_cannot-export = Cannot write { $path }. { $reason }
season_unknown = The group "{ $text }" has no season running. "narrator scores --all" prints every season.
season_none = No game has been counted yet. A game counts once it is finished, for every player who has a name.
season_none-running = No season is running. "narrator scores --all" prints those that are closed.
season_closed = The season is closed. The group's next game starts a new one.
season_heading = { $count ->
    [one] The season, after 1 game
   *[other] The season, after { $count } games
}
season_heading-closed = { $count ->
    [one] A closed season of 1 game
   *[other] A closed season of { $count } games
}
season_row = { $name }: won { $other } of { $count }. Played { $text }.
season_role = { $count ->
    [one] { $text } once
   *[other] { $text } { $count } times
}
