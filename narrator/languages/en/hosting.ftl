# What the narrator says as the host of the day. Every line must be true of any table that hears it, and short: a day has
# the stakes, one recall with its ask, the turns and one nudge, in about twenty seconds.

# $count players are left. $number of them are known to be Mafia members.
day_host-stakes = { $count } of you are left, and not all of you are honest.
    .variant-2 = { $count } players, and every one of you looks innocent.
    .variant-3 = { $count } of you are still in. Choose with care.
    .variant-4 = I count { $count } of you. I would not lend money to any.
day_host-stakes-known = { $count } of you are left, and { $number } are { FORM($member, "plural") }.
    .variant-2 = { $count } friendly faces, and { $number } of them are { FORM($member, "plural") }.
    .variant-3 = There are { $number } { FORM($member, "plural") } among the { $count } of you, keeping very calm.
    .variant-4 = { $count } players, with { $number } { FORM($member, "plural") } still to find.
day_host-stakes-lone = { $count } of you are left, and just one is { is-mafia }.
    .variant-2 = One { $member } is hiding among the { $count } of you.
    .variant-3 = { $count } players, and one very lonely { $member }.
day_host-stakes-brink = { $count } left. One wrong vote could hand it to { $mafia }.
    .variant-2 = There are { $count } of you. Get today wrong, and { $mafia } could win.
    .variant-3 = { $count } left, and a mistake today could lose it. No pressure.
day_host-stakes-last = { $count } left. Vote out the wrong player, and { $mafia } { AGREE($mafia, "wins", "win") }.
    .variant-2 = There are { $count } of you. One wrong vote, and { $town } { AGREE($town, "loses", "lose") }. No pressure.

# Before the question for one player, if a persona words it.
day_host-first = { "" }
# Leads from that question to what the table keys in the end.
day_host-then = Hear { $name } out, and the others, before you decide.
    .variant-2 = { $name } first, then everyone. After that, decide.
    .variant-3 = Let { $name } answer, and take your time before you decide.

# A recall is followed by the ask of the same name. $name is the player who is asked.
day_host-ask-anyone = { $name }, who here would make the best liar?
    .variant-2 = { $name }, if you could trust just one player, who would it be?
    .variant-3 = { $name }, tell us in one sentence why it is not you.
    .variant-4 = { $name }, who is being a little too helpful?
    .variant-5 = { $name }, who is enjoying this too much?
day_host-ask-victim = { $name }, who would want { $other } out of the way?
    .variant-2 = { $name }, why do you think they picked { $other }?
    .variant-3 = { $name }, who seems least surprised about { $other }?
day_host-ask-neighbour = { $name }, you sat next to { $other }. Whom do you blame?
    .variant-2 = { $name }, you have lost your neighbour, { $other }. Who did it?
    .variant-3 = { $name }, they got { $other }, right beside you. Why not you?
day_host-recall-accuser = { $name } has accused { $other } { day-host-times }.
day_host-ask-accuser = { $name }, what do you know that we do not?
    .variant-2 = { $name }, is that evidence, or is it personal?
day_host-recall-voter = { $name } has voted against { $other } on { $count } different days.
day_host-ask-voter = { $name }, what has { $other } ever done to you?
    .variant-2 = { $name }, convince the rest of us.
day_host-recall-often-accused = { $name } has been accused { day-host-times }, and is still here.
day_host-ask-often-accused = { $name }, why does it keep being you?
    .variant-2 = { $name }, whom should they be looking at instead?
day_host-recall-unsuspected = Nobody has cast a single vote against { $name }.
    .variant-2 = In all this time, { $name } has not had one vote against them.
day_host-ask-unsuspected = { $name }, how do you do it?
    .variant-2 = { $name }, are you innocent, or just good at this?
day_host-recall-misled = Yesterday { $name } accused { $other }, who was { $role }.
day_host-ask-misled = { $name }, why should we listen to you today?
    .variant-2 = { $name }, was that an honest mistake?
day_host-recall-wrong-vote = Yesterday { $name } voted against { $other }, who was { $role }.
day_host-ask-wrong-vote = { $name }, who talked you into that?
    .variant-2 = { $name }, would you care to explain?
day_host-recall-mistake = Yesterday you voted out { $other }, who was { $role }.
    .variant-2 = { $other } was { $role }, and you voted them out.
day_host-ask-mistake = { $name }, whose idea was that?
    .variant-2 = { $name }, who pushed hardest for it?
    .variant-3 = { $name }, who looked pleased about it?
day_host-recall-held-back = { $other } was { $role }, and { $name } did not vote to put { $other } out.
day_host-ask-held-back = { $name }, why so gentle?
    .variant-2 = { $name }, what held you back?
day_host-recall-catch = Yesterday you caught { $other }.
    .variant-2 = You were right about { $other }.
day_host-ask-catch = { $name }, who was sorry to see them go?
    .variant-2 = { $name }, who was slow to agree?
    .variant-3 = { $name }, who was on their side?
day_host-recall-doubt = Yesterday you voted out { $other }.
day_host-ask-doubt = { $name }, did you get the right one?
    .variant-2 = { $name }, any regrets?
    .variant-3 = { $name }, who was keenest on that?
day_host-recall-no-verdict = Yesterday you voted nobody out.
day_host-ask-no-verdict = { $name }, who got off lightly?
    .variant-2 = { $name }, whom did that suit?
day_host-recall-motive = Yesterday { $other } voted against { $name }, and now { $other } is <dead|out>.
day_host-ask-motive = { $name }, is that a coincidence?
    .variant-2 = { $name }, is someone setting you up?
day_host-recall-spared = Yesterday { $name } was accused, and was spared.
    .variant-2 = { $name } was accused yesterday, and is still here.
day_host-ask-spared = { $name }, whom do you suspect in return?
    .variant-2 = { $name }, who wanted you gone, and why?
day-host-times = { $count ->
    [2] twice
   *[other] { $count } times
}

# $name is accused, and $other is the accuser, whom only a phone makes known. The accused has just been asked why,
# and so speaks first.
day_host-turns = { $name } answers first. Then anyone may make the case against.
    .variant-2 = We hear { $name } first, and then whoever is not convinced.
    .variant-3 = The floor is yours, { $name }. After that, anyone may reply.
day_host-turns-named = { $name } answers first. Then { $other } makes the case.
    .variant-2 = The floor is yours, { $name }. After that, { $other } may reply.
day_host-turns-stand = Whoever named { $name } asks the first question. Then { $name } has the floor.
    .variant-2 = Put your questions, and then { $name } replies.
day_host-turns-stand-named = { $other } asks the first question. Then { $name } has the floor.
    .variant-2 = { $other } makes the case, and then { $name } replies.
day_host-turns-duel = { $name } goes first: why should it be { $other }? Then { $other } answers.
    .variant-2 = { $other } speaks first, and { $name } has the last word.

# For a table that has keyed nothing for a good while. It may still be talking.
day_host-nudge = When there is a gap, { $name }: if you had to choose now, who would it be?
    .variant-2 = Let us hear { $name } next. { $name }, give us one name, and one reason.
    .variant-3 = The day is getting on. { $name }, who has not convinced you?
    .variant-4 = { $name }, you are next. Whose story do you like least?

menu_hosting = my remarks by day, on or off
menu_hosting-now-on = I will host the day again.
menu_hosting-now-off = I will keep my remarks to myself.
phone_command_hosting = Remarks by day, on or off
phone_desk_hosting = Remarks by day
setup_menu_hosting = my remarks by day
setup_which_hosting = Shall I host the day, with the stakes and a question or two? Key a number, then Enter.
setup_value_on = a hosted day
setup_value_off = a day with no remarks
