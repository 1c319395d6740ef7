# The game and its sides. Every line may use $game, $mafia, $member and $town, which a script's [words] may rename.
# $mafia-name and $town-name are "own" if it has.

the-mafia = { $mafia }
is-mafia = { $mafia-name ->
    [own] { FORM($member, "a") }
   *[usual] Mafia
}
innocent = { $mafia-name ->
    [own] not { FORM($member, "a") }
   *[usual] innocent
}
its-members = { AGREE($mafia, "its members", "they") }
of-the-town = { $town-name ->
    [own] with { $town }
   *[usual] town
}
the-town-or-bare = { $town-name ->
    [own] { $town }
   *[usual] town
}

side_mafia = { $mafia }
side_town = { $town }
side_ally = { $mafia }
side_loner = alone
side_idiots = their own side
side_none = no side yet

heading_mafia = { CAPITAL(FORM($mafia, "bare")) }
heading_town = { CAPITAL(FORM($town, "bare")) }
heading_ally = { heading_mafia }
heading_loner = Alone
heading_idiots = Their own side
heading_none = No side yet

# How many there are of a role, in a deck.
role_several = { $count } { $count ->
    [one] { $role }
   *[other] { FORM($role, "plural") }
}

## In place of what users' own templates spell out. See language.toml.

usual_game = { $game }
usual_a-member = { FORM($member, "a") }
usual_member = { $member }
usual_members = { FORM($member, "plural") }
usual_mafia = { FORM($mafia, "bare") }
usual_mafias = { FORM($mafia, "owner") }
usual_towns = { FORM($town, "owner") }
usual_mafia-does = { $mafia } { $adverb }{ AGREE($mafia, $verb, FORM($verb, "plural-verb")) }
usual_town-does = { $town } { $adverb }{ AGREE($town, $verb, FORM($verb, "plural-verb")) }
