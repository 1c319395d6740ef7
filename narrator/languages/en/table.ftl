# What the narrator says while running a game. A line's .variant attributes are said in turn with it.
# <this|that> is this at standard and pg13, and that at pg. In the code and in personas, a key has . in place of _.

# Follows an answer by day, if a persona words it. What is said next already shows that the answer was taken.
acknowledge = { "" }
nobody = Nobody
yes = Yes
no = No
pass = Pass
go-on = Go on
player = Seat { $count }
# For a player whose name could be taken for an answer.
lookalike = { $name } in seat { $count }
hands = { $count ->
    [0] No hands
    [one] 1 hand
   *[other] { $count } hands
}
minutes = { $count ->
    [one] 1 minute
   *[other] { $count } minutes
}
seconds = { $count ->
    [one] 1 second
   *[other] { $count } seconds
}

phase_setup = Set-up
phase_deal = The deal
phase_night = Night { $count }
phase_day = Day { $count }
phase_over = Game over
phase_mayor = Mayor
phase_silenced = silenced
phase_on-the-stand = on the stand
phase_out = <dead|out>

opening_welcome = Welcome to { $game }. Tonight's game is { $title }.
opening_roll = Remember your seat number.
opening_roll-eyes-free = Here is the seat roll, going clockwise. Knock or say hello when I name you, and remember your number.
opening_seat = { $count }: { $text }
opening_deck = The deck: { $text }.
opening_role = { CAPITAL($role) }: { $text }
opening_roles = To hear what a role does, press plus, 4, Enter.
opening_keys = To choose a player, key their seat number, then Enter. If you are unsure what to do, press slash. Star lists the seats, and plus is the menu.
opening_voice = You can also answer aloud, after the blip. While you are all talking, start with the word: narrator. If you are stuck, ask me: what can I say?

event_dawn = Morning comes. Everyone, wake up.
event_dawn-awake = Morning comes.
event_nobody-died = Nobody <died|is out>.
event_explain-escape = An escape like that means that they were <attacked|chosen> in the night, and someone saved them.
event_explain-the-dead = Players who are <dead|out> may watch at night, but never speak, signal or vote.
event_explain-limbo = But { $role }, if you are waiting to come back, keep your eyes shut.
event_revealed = { $name } was { $role }.
event_shown = { $name } shows a card, and I vouch for it. { $name } is { $role }.
event_left = { $name } has left the table, and is out of the game.
event_deserted = With { $mafia } gone, { $name } slips out of { the-town-or-bare }, and out of the game.
event_dying-breath = { $name }, you may call out one name.
event_explain-dying-breath = Say it plainly if you think them innocent. If you think them guilty, say it in Pig Latin, so that Bob becomes Ob-bay. For no opinion, say rosebud.
event_dying-breath-unless = Not if your card gives you a last choice.
event_famine-begins = { $count ->
    [one] Nobody is left to bake. After the next night, { $mafia } { AGREE($mafia, "wins", "win") }.
   *[other] Nobody is left to bake. In { $count } nights <{ $town } { AGREE($town, "starves", "starve") }|the bread runs out>, and { $mafia } { AGREE($mafia, "wins", "win") }.
}
event_famine-ends = There is bread again. { CAPITAL($mafia) } lost its last member in time, so the food will not run out.
event_famine = { $count ->
    [one] The food will last for one more night.
   *[other] The food will last for { $count } more nights.
}
event_silenced = { $count ->
    [one] { $name } may not speak today, but still votes.
   *[other] { $name } may not speak, signal or vote today.
}
event_accused = { $name }, you stand accused. Why did you do it?
event_accused-views = { $name } is accused. Go round the table and say what you think, starting with { $other }. Then { $name } may answer.
event_on-the-stand = That is enough votes. { $name } is on the stand.
event_explain-on-the-stand = You may hint at your role, but not name it or use numbers, and you need not answer questions.
event_explain-post = To vote on someone on the stand at once, press plus, 11, Enter. That is called a post. It <executes them|sends them away> only if every other voter agrees.
event_pre-failed = That is not enough votes. { $name } stays off the stand.
event_post-failed = Not everyone agrees. { $name } is safe for now, but stays on the stand.
event_all-spared = Nobody is voted out today.
event_run-off = It is a tie between { $names }. Vote once more, between them alone.
event_suspects = It is { $name } against { $other }. Let them both speak, and then we vote.
event_tie = It is a tie. Keep talking until someone changes their mind, and then we vote again.
event_false-claim = { $name } has made a false claim. Nothing happens.
event_robbed = { $name } is { $role }, and takes { $other }'s card. What it was stays a secret.
event_returned = { $name } has taken { $other }'s card.
event_were-lovers = { $names } were <lovers|sweethearts>.
event_by-lot = I choose { $name }, at random.
event_winners = { $count ->
    [one] The winner is { $names }.
   *[other] The winners are { $names }.
}

day_explain-trial = Talk it over, and settle on one player to accuse, by a show of hands if you disagree. Then you all vote, and more than half the votes <executes them|sends them away>.
day_explain-trial-eyes-free = Talk it over, and settle on one player to accuse. Then you all vote, and more than half the votes <executes them|sends them away>.
day_explain-one-trial = There is one trial a day.
day_explain-clues = My stories never point to a living player, so go by what people say and do. Anyone may lie about their role.
day_talk = Talk it over.
day_explain-several-trials = You may hold as many trials as you like, even after a player is voted out, but nobody is tried twice in a day.
day_explain-until-a-verdict = You may accuse someone else, but nobody is tried twice in a day.
day_explain-wrong-player = If that is the wrong player, undo it with plus, 5, Enter.
day_explain-show = The accused may prove their role by pressing plus, 13, Enter. Then I tell it to everyone.
day_explain-pre-and-post = Talk it over. If at least half of you agree, a suspect goes on the stand to be questioned. That vote is called a pre. You may put up to { $count } on the stand, and in the evening you vote on them.
day_explain-ballot = Talk it over. Then everyone votes for one player, and whoever has the most votes is out.
day_explain-duel = Talk it over, and narrow your suspects to two. Then vote between them, and whoever has more votes is out.
day_explain-admit = { CAPITAL($role) } may own up at any time of day, and is then out. To do that, press plus, 12, Enter.
day_explain-evening-vote = You may vote for several. Whoever has the most votes is out, if that is at least half. If there is a tie, everyone is safe.
day_limit = You have { $text }.
day_left = { $text } left.
day_time-up = Time is up.
day_last-call = Time is up. Last call.
day_last-call-or-night = Name a player within { $text }, or night falls with no vote.
day_explain-more-time = For more time, press plus, 7, Enter.
day_nobody-named = Nobody was named, so there is no vote.
day_accuse = Who do you accuse? Key their seat, or zero for nobody, then Enter.
day_pre = Who should go on the stand? Key their seat, or zero when you are done, then Enter.
day_suspect = Who is the first suspect? Key their seat, or zero for nobody, then Enter.
day_first-suspect = { $name } is the first suspect.
day_second-suspect = Who is the other? Key their seat, or zero to start again.
day_second-suspect-on-phone = { $name } is the first suspect. Who is the other?
day_name-first = Before you can vote, I need a name.
day_objected = Someone wants to keep talking.
day_discuss = Press Enter when you are ready to vote.
day_last-minute = On the stand: { $names }. You have { $text } more to talk. Press Enter to vote sooner.
day_no-vote = With two players left there is no vote. Press Enter for night.
day_spare = That is another tie. Spare them both? Key 1 for yes, or zero for no.
day_draw = Three rounds, and nobody is out. Call it a draw? Key 1 for yes, or zero for no.

# What slash adds to a question.
explain_accuse = Agree on one player whom you suspect. They answer the charge, and then you vote. With nobody, night falls.
explain_pre = Anyone may name a suspect, and then you vote. Only players on the stand can be voted out today.
explain_suspect = Agree on two suspects. You will vote between them, and one goes out. With nobody, night falls.
explain_second-suspect = You will vote between the two, and one goes out.
explain_discuss = Talk about whom you suspect. Afterwards each of you votes for one player, and the most votes is out.
explain_last-minute = This is the last chance to question them. Then you vote on each.
explain_spare = Yes ends the day with nobody out. No means that you talk, and vote again.
explain_draw = Yes ends the game with no winner. No means another night.
explain_hands = Those in favour raise a hand. Players who are <dead|out> do not vote. One of you counts the hands, keys that number, and presses Enter.
explain_hands-example = { $count ->
    [one] For example, if one hand is up, key 1, then Enter.
   *[other] For example, if { $count } hands are up, key { $count }, then Enter.
}
explain_ready = Let the defence be heard first. If you keyed the wrong player, undo that with plus, 5, Enter.
explain_ballot = Each of you votes in turn, when I say your name. Players who are <dead|out> do not vote.
explain_claim = Only one role can take a card, and only once. If that is not you, just wait.
explain_last-choice = Only a few roles have a last choice. If yours does not, key zero, or just wait.
explain_take-along = The player whom you choose is out too.
explain_revenge = The player whom you choose is out too. If you key zero, I choose at random.
explain_last-shot = The player whom you choose is out too. If you key zero, I choose at random.
explain_heir = The Mayor's vote counts twice, and the Mayor settles a tie. If you key zero, I choose at random.

# What would come of an answer. Each is followed by how to confirm it.
read-back_no-accusation = Nobody, so the day ends
read-back_empty-stand = Nobody is on the stand, so the day ends
read-back_evening = Nobody else, so we move on to the evening vote
read-back_spare-yes = Both are spared, and the day ends
read-back_spare-no = You keep talking, and vote again
read-back_draw-yes = The game ends in a draw
read-back_draw-no = The game goes on
read-back_carried = { $text } is enough: { $name } is <executed|voted out>
read-back_failed = { $count ->
    [0] { $text }, so { $name } is spared
   *[other] { $text } is not enough: { $name } is spared
}
read-back_carried-pre-vote = { $text } is enough: { $name } goes on the stand
read-back_failed-pre-vote = { $count ->
    [0] { $text }, so { $name } stays off the stand
   *[other] { $text } is not enough: { $name } stays off the stand
}
read-back_failed-post-vote = { $count ->
    [0] { $text }, so { $name } stays on the stand
   *[other] { $text } is not enough: { $name } stays on the stand
}
read-back_so-far = { $text } for { $name }
read-back_short = { $count ->
    [0] { $text }, so { $name } is spared
   *[other] { $text } is not enough: { $name } is spared
}
read-back_most = { $text } for { $name }. So { $other } has the most, and is <executed|voted out>
read-back_tie = { $text } for { $name }. That makes it a tie
read-back_tie-spares = { $text } for { $name }. That makes it a tie, so everyone is spared
read-back_none-enough = { $text } for { $name }. Nobody has enough, so everyone is spared
read-back_decide = { $name } is <executed|voted out>
read-back_vote = Your vote: { $text }
read-back_vote-on = Your vote on { $name }: { $text }
read-back_decide-none = Nobody is voted out today
read-back_claim = { $name } claims the card. Pass the keypad to { $name }
read-back_last-choice = Your last choice is { $name }
read-back_take-along = { $name } goes out with you
read-back_revenge = { $name } goes out with you
read-back_last-shot = { $name } goes out with you
read-back_come-back = You come back with { $name }'s card
read-back_heir = { $name } becomes the Mayor

lull_condemned = The vote goes against { $name }.
lull_last-words = { $name }, any <last words|goodbyes>? You have { $text }. Press Enter when you are done.
lull_last-words-on-phone = Any <last words|goodbyes>? Say them to the table.
lull_go-on = I go on in a moment, or at once if you press Enter.
lull_dusk = Take a moment before night.
lull_enter = Enter goes on.
lull_undo = If that was a mistake, undo it now with plus, 5, Enter.
lull_explain = There is nothing to key. If you need longer, pause with plus, 6, Enter.

# After one phone has asked to move on.
objection_day = The day ends in { $text }.
objection_vote = The talking ends in { $text }.
objection_spare = Both will be spared in { $text }.
objection_draw = The game ends in a draw in { $text }.
objection_how = To stop that, tap Keep talking.
objection_button = Keep talking

vote_afresh = Things have changed, so we take that vote again.
vote_trial = When { $name } has answered, hands up to <execute them|vote them out>. It takes { $count }. How many hands? Key the number.
vote_pre-vote = Hands up to put { $name } on the stand. It takes { $count }. How many hands? Key the number.
vote_post-vote = Hands up to <execute|vote out> { $name } at once. It takes all { $count }. How many hands? Key the number.
vote_evening-vote = Hands up to <execute|vote out> { $name }. It takes { $count }. How many hands? Key the number.
vote_duel = Hands up to <execute|vote out> { $name }. How many hands? Key the number.
vote_ready = Press Enter when you are ready to vote.
vote_yes-no = <Execute|Vote out> { $name }? Key 1 for yes, or zero for no.
vote_yes-no-pre-vote = Put { $name } on the stand? Key 1 for yes, or zero for no.
vote_pick = Who should be <executed|voted out>? Key their seat, or zero for no vote.
vote_pick-mayor = Who should be Mayor? Key their seat, or zero for no vote.
vote_pick-among = Who should be <executed|voted out>: { $text }? Key their seat, or zero for no vote.
vote_candidate = { $name }, seat { $count }
vote_either = { $text }, or { $other }
vote_explain-accused = When it comes to the vote, { $names } may vote too.
vote_explain-elect = First you elect a Mayor, whose vote counts twice, and who settles a tie.
vote_mayor-counts-twice = { $name } is Mayor, and has a double vote.
vote_decide = { $name }, as Mayor you settle it. Who is <executed|voted out>: { $text }? Key their seat, or zero to spare them.
vote_decide-on-phone = As Mayor, you settle the tie. Who is <executed|voted out>?
vote_lap = Take turns at the keypad, as I name you. Key your vote, then Enter. I say it aloud, and a second Enter confirms it.
vote_lap-secret = Take turns at the keypad as I name you, and cover the keys.
vote_total = { $count ->
    [0] { $name }: no votes.
    [one] { $name }: 1 vote.
   *[other] { $name }: { $count } votes.
}
vote_cast = Votes for { $other }.
vote_no-votes = Nobody voted.
vote_abstain = Abstain
vote_too-many = That is more hands than voters. Key { $count } at most.

latecomer_who = Who has arrived? Type their name, then Enter. With no name, just press Enter. Zero goes back.
latecomer_who-example = For example, type Priya, then Enter. On a number pad, just press Enter, and I call them by their seat.
latecomer_not-a-name = That is a number. Type a name, or just press Enter.
latecomer_where = Whom will they sit after, going clockwise? Key that seat, or just press Enter to put them last.
latecomer_noted = { $name } joins at the next deal.
latecomer_noted-unnamed = A new player joins at the next deal.
latecomer_taken = There is already a { $name }. Add an initial.
latecomer_full = The table is full. I can seat { $count } at most.

undone_accuse = the accusation of { $name }
undone_pre = the call to put { $name } on the stand
undone_post = the call to vote on { $name } at once
undone_elect = the election
undone_decide = the Mayor's decision
undone_suspect = { $name } as a suspect
undone_second-suspect = { $name } as a suspect
undone_withdraw = the change of suspects
undone_discuss = the call to vote
undone_last-minute = the call to vote
undone_hands = the count for { $name }
undone_vote = { $name }'s vote
undone_tally = { $count ->
    [one] the vote on { $name }
   *[other] the whole vote
}
undone_answer = the last answer

dying_by-lot = Draw by lot
dying_no-effect = Nothing happens.
dying_unclaimed = Nobody claims it.
dying_explain-limit = You have { $text }.
dying_explain-come-back = { CAPITAL($role) } comes back by keying a player who is <dead|out>.
dying_claim = Does anyone claim { $name }'s card? If your role lets you, key your own seat, and everyone will know. Otherwise just wait.
dying_last-shot = { $name }, you have one last <shot|pie>, and must use it. Who <do you shoot|gets it>? Key their seat.
dying_heir = { $name }, you were the Mayor. Who takes over? Key their seat.
dying_last-choice = { $name }, if your card gives you a last choice, key a seat now. Otherwise, key zero.
dying_take-along = { $name }, you may take one player with you. Key their seat, or zero for nobody.
dying_come-back = { $name }, you may come back with the card of another player who is <dead|out>. Key their seat, or zero to stay out.
dying_revenge = { $count ->
    [one] { $name }, you take one more player with you. Who? Key their seat.
   *[other] { $name }, you take { $count } more players with you. Who is next? Key their seat.
}

entry_confirm = { $text }. Enter to confirm, or key another number.
entry_confirm-short = { $text }. Enter to confirm.
entry_confirm-voice = { $text }. Yes or no?
entry_confirm-or-not = { $text }. Enter to confirm, or zero to go back.
entry_confirm-or-not-voice = { $text }. Say yes or no, or press Enter to confirm.
entry_offer = Did you say { $text }?
entry_offer-with = Did you say { $text }? { $other }. Yes or no?
entry_yes-or-no = { $text }. Please say yes or no.
entry_lapsed = Nobody confirmed that, so it does not count.
entry_cancelled = Never mind.
entry_again = Sorry, say that again?
entry_use-keys = I did not catch that. Try once more, or use the keys: the number, then Enter.
entry_use-wake-word = I still did not catch that. Say narrator first, and then your answer, or use the keys.
entry_unknown = That is not one of the answers. Slash repeats the question.
entry_no-such-seat = There is no seat { $count }. Star lists the seats.
entry_yes-or-no-keys = Key 1 for yes, or zero for no.
entry_still-in = Key a player who is still in. Star lists them.
entry_just-enter = Just press Enter.
entry_one-of = Key { $text } or { $other }.
entry_either = { $text }, or { $other }
entry_ambiguous = That could be { $names }. Use the seat number.
entry_empty = Key a number first, then Enter.
entry_example = For example, for { CLAUSE($text) }, key { $number }, then Enter.
entry_example-number = For example, key { $number }, then Enter.
entry_example-enter = There is no number to key. Just press Enter, the big key at the edge.
entry_example-secret = Key a number, then press Enter. If you slip, Backspace starts again.
entry_example-confirm = To go ahead, press Enter and nothing else. To go back, key zero, then Enter.
entry_nudge = I am still waiting.
entry_nudge-enter = Press Enter to finish that, or Backspace to change it.
entry_nudge-slash = The slash key explains more.
entry_help = You can say: { $text }.
entry_help-like = You can say something like: { $text }.
entry_help-keys = This one takes a key, not a word.
entry_help-also = You can also say: { $text }.
entry_help-secret = This answer is secret, so use the keys: the number, then Enter.
entry_hint = number, Enter   ·   * who is in   ·   / explain   ·   + menu
entry_hint-confirm = Enter confirms   ·   Backspace cancels
entry_hint-words = Enter when done   ·   arrows move   ·   Esc clears
entry_hint-story = - skips   ·   + menu
entry_mark-listening = listening
entry_mark-wake-word = say “narrator”

refused_dead = { $name } is <dead|out>. Pick someone else.
refused_alive = { $name } is still in. Pick someone else.
refused_self = You cannot choose yourself or a partner. Pick someone else.
refused_self-once = You may choose yourself only once. Pick someone else.
refused_twice-running = You chose them last night. Pick someone else.
refused_chosen-before = You have chosen them before. Pick someone else.
refused_no-shots = You have none left. Key zero.
refused_no-choice = You are blocked. Key zero.
refused_not-tied = { $name } is not in the tie. Pick one who is.
refused_named-twice = { $name } is already named. Pick someone else.
refused_acquitted = { $name } was cleared today. Pick someone else.
refused_on-the-stand = { $name } is already on the stand. Pick someone else.

device_speaker-lost = The speaker has gone. The game waits until it is back.
device_earphone-lost = The earphone has stopped working. The game waits until it is back.
device_screen-lost = The screen cannot show secrets. The game waits until it can. Try making its window larger.
device_screen-unneeded = The screen has stopped working. This game can go on without it.
device_screen-found = The screen is working again.
device_may-stop = To stop this game instead, press plus.
device_crashed = Something has gone wrong, and I must stop.
device_crashed-saved = Something has gone wrong, and I must stop. The game is saved. Start me again, and you can resume it.
device_earphone-found = The earphone is working again.
device_microphone-lost = The microphone has stopped. The keys still work.
device_microphone-found = The microphone is back.
device_pad-lost = A number pad was unplugged.
device_pad-found = The number pad is ready.
device_disk = I cannot save this game: { LOWER($text) }. We can play on, but a power cut would lose it.

menu_title = Menu. Key a number, then Enter. Zero goes back.
menu_more-or-back = Key another, or zero to go back.
menu_item = { $count }: { CLAUSE($text) }.
menu_back = Back
menu_recap = what has happened
menu_time = time left
menu_mine = my role and results
menu_role = what a role does
menu_undo = undo
menu_pause = pause
menu_more-time = more time
menu_leave = a player leaves
menu_sound = speed and volume
menu_post = vote at once on someone on the stand
menu_admit = own up to your role
menu_show = show the accused's card
menu_withdraw = name other suspects
menu_move-phone = move a seat to another phone
menu_latecomer = a latecomer, for the next deal
menu_host = whose phone is the host's
menu_stop = stop this game
menu_living = Still in: { $text }
menu_seat = { $count }, { $name }.
menu_no-limit = There is no time limit.
menu_which-seat = Which player? Key their seat, or zero to go back.
menu_which-leave = Who is leaving? Key their seat, or zero to go back.
menu_which-post = Whom do you want to vote on? Key their seat, or zero to go back.
menu_which-admit = Who owns up? Key your own seat, or zero to go back.
menu_own-seat = Key your own seat, or zero to go back.
menu_which-role = Which role? Key its number, or zero to go back.
menu_paused = Paused. Press Enter to go on.
menu_paused-voice = Paused. To go on, press Enter, or say: narrator, carry on.
menu_added = One more minute.
menu_pace = Night turns now last { $text }.
menu_undone = Undone: { $text }.
menu_cannot-undo = That cannot be undone, because I have told you something new since.
menu_nothing-to-undo = There is nothing to undo.
menu_confirm-leave = { $name } leaves the game for good
menu_confirm-undo = Undo the last answer
menu_confirm-post = A post: you vote now on whether { $name } is <executed|voted out>
menu_confirm-admit = { $name } owns up, and is out if it is true. Pass the keypad to { $name }
menu_confirm-show = I will tell everyone { $name }'s role. Pass the keypad to { $name }
menu_confirm-withdraw = Drop these two suspects, and name others
menu_confirm-stop = Stop this game, with no winner
menu_will-leave = { $name } will leave in a moment.
menu_on-phone = Your role and results are on your phone.
menu_no-private = Your role is on your card.
menu_faster = faster
menu_slower = slower
menu_louder = louder
menu_softer = softer
menu_more-ambience = more night sounds
menu_less-ambience = less night sounds
menu_adjusted = Like this.
menu_at-limit = That is as far as it goes.

recap_resumed = We carry on with { $title }.
recap_key-the-same = If you are called again for a turn in which you had keyed something, key the same.
recap_now = It is { LOWER($text) }.
recap_nothing = Nobody is out yet.
recap_night = On night { $count }, { $names } <died|went out>.
recap_execution = On day { $count }, you voted out { $names }.
recap_day = On day { $count }, { $names } <died|went out>.
recap_left = { $names } left the table.
recap_returned = { $name } came back.
recap_robbed = { $name } took { $other }'s card.
recap_silenced = { $names } may not speak today.
recap_stand = On the stand: { $names }.
recap_cleared = Cleared today: { $names }.

closing_intro = Now for what really happened. Any key skips it.
closing_role = { $names }: { $role }.
closing_changed = { $name } began as { $other } and ended as { $role }.
closing_night = Night { $count }.
closing_quiet = Nobody did a thing.
closing_struck = { CAPITAL($call) } <got|sent away> { $name }.
closing_foiled = { CAPITAL($call) } came for { $name }, but { $other } got there first.
closing_foiled-self = { CAPITAL($call) } came for { $name }, who had seen it coming.
closing_foiled-unknown = Nobody ever knew.
closing_split = { $names } disagreed, and so chose nobody.
closing_split-kill = { $names } disagreed, and so <attacked nobody|sent nobody away>.
closing_not-allowed = { $names } chose { $other }, which was not allowed, so it did nothing.
closing_blocked = { $names } kept { $other } busy.
closing_shared-fate = { $other } was with { $names }, and <died|went> too.
closing_found-mafia = { $names } found out that { $other } was { is-mafia }.
closing_found-ignored = You never voted { $other } out.
closing_found-heeded = You voted { $other } out the next day.
closing_found-voted-out = You voted { $other } out on day { $count }.
closing_found-innocent = { $names } checked { $other }, who was { innocent }.
closing_found-innocent-executed = You voted them out anyway.
closing_poison = { $names } slipped { $other } something <nasty|sleepy>.
closing_poison-self = { $names } drank their own <poison|sleepy tea>.
closing_defend = { $names } took { $other } as a client.
closing_defend-self = { $names } was their own client.
closing_silence = It was { $names } who silenced { $other }.
closing_silence-self = { $names } silenced themselves.
closing_loner-wins = { $names } played alone, and won by <surviving|staying in>.
closing_defect = { $names } joined { $mafia }.

# Parts of stories
story_votes = { SPELT($count) } votes
story_trade = the { $text }
# A player's first mention in a story: in the middle of a sentence, and just before a comma or a full stop.
story_known-as = { $name }, the { $text },
story_known-as-last = { $name }, the { $text }
