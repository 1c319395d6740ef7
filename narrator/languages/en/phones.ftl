# What the narrator says about phones, and on them.

phone_invite = On your phone, join this Wi-Fi, and open { $text }. The table code is { $code }.
phone_invite-scan = On your phone, join this Wi-Fi, and scan the screen, or open { $text }. The table code is { $code }.
phone_lobby = The first to join is the host, and starts the game from their phone. Or press Enter here when everyone is in.
phone_lobby-pad = If some have no phone, key the number of players first. For a big screen, open { $text } on a TV or a laptop.
phone_awaited = I will keep trying, and tell you between games when phones can join. Until then, you can play with the pad.
phone_awaited-to-resume = That game needs the phones, so it carries on as soon as they can reach me. To play another with the pad, press Enter.
phone_can-join = Phones can join now.
phone_android = If the page will not open on Android, switch off mobile data.
phone_enter-deals = Press Enter to deal.
phone_advice-key = Key 2 to make that change.
phone_again = Another game? The host taps Play again, or press Enter. Newcomers can join now.
phone_again-or-leave = Another game? The host taps Play again, or press Enter. Zero finishes. Newcomers can join now.
phone_joined = { $name }, seat { $count }.
phone_gone = { $name } has left the table.
phone_released = { $name }, join from your new phone, and tap your name.
phone_hosts = { $name } is the host.
phone_which-host = Whose phone gets the host's page? Key their seat, or zero to keep it at the pad.
phone_pad-hosts = No phone has the host's page now. Run the game from the pad.
phone_move = { $name }, join from the new phone now, or borrow one from a player who is <dead|out>. Enter cancels.
phone_or-the-pad = With no phone to move to, key zero.
phone_to-the-pad = Play on without a phone
phone_cancel-move = Cancel the move
phone_moved = Seat { $count }, { $name }, has moved to another phone.
phone_moved-to-the-pad = Seat { $count }, { $name }, now uses my pad. Neighbours may see what is keyed there.
phone_without = Without a phone: { $names }. They share my pad at every call. Neighbours may see what they key, and they slow the night.
phone_need-private = Still without a phone: { $names }. They need a screen or an earphone here, so have them join, or remove their seats.
phone_too-few = { $title } needs at least { $text } players. Waiting for { $count } more.
phone_bad-count = That is too few for this game.
phone_from = That came from { $name }'s phone.
phone_vote = Vote on your phones.
phone_vote-after-plea = Hear them out, then vote on your phones.
phone_vote-waiting = Vote on your phones. Enter takes any missing votes here.
phone_voted = { $names } voted { $other }.
phone_voted-for = { $names } voted for { $other }.
phone_waiting-for = We are waiting for { $names }. Look at your phone.
phone_last-call = We are waiting for { $names }. You have { $text } to vote.
phone_did-not-vote = No vote from { $names }.
phone_look-named = { $names }, look at your phone, then tap Ready.

# The rest is shown, and never said.
phone_lobby-title = The lobby
phone_has-phone = phone
phone_has-the-floor = Over to { $name }
phone_is-host = host
phone_taken = That seat has a phone already. Choose another.
phone_full = The table is full, at { $count } players.
phone_no-name = Give your name first.
phone_playing-already = { $name } is playing already. If that is you, tap your name below, or ask the host to move your seat here. If not, add an initial.
phone_host-only = Only the host can do that.
phone_menu-is-open = The narrator is asking something else. Answer that first.
phone_not-now = That cannot be done just now.
phone_move-on-phone = { $name } joins from the new phone, with table code { $code }. A player who is <dead|out> can lend theirs.
phone_ready = Ready
phone_look = Look at your role, then tap Ready.
phone_claim = Claim the card
phone_post = Post on { $name }
phone_admit = Own up
phone_show = Show my card
phone_withdraw = Name other suspects
phone_take-over = Lend this phone to { $name }
phone_open-vote = Your vote will be read out.
phone_secret-vote = Your vote is secret.
phone_selection-stands = If time runs out, your selection stands.
phone_not-with-this-card = Your card does not allow that.
phone_agree-majority = Your team sees your pick. Agree first: a tie chooses nobody.
phone_agree-unanimous = Your team sees your pick. All must agree, or nobody is chosen.
phone_agree-last-word = Your team sees your pick. Its leader has the last word.
phone_split = Your team did not agree, so it chose nobody.
phone_chose = { $names } chose { $other }.
phone_leaning = { $count ->
    [one] { $names } suggests { $other }.
   *[other] { $names } suggest { $other }.
}
phone_blocked = You are blocked tonight. Choose anything.
phone_refused_no-shots = You have none left.
phone_spent_any = You have none left, so tap { $text }.
phone_spent_potions = You have used your heal, so tap { $text }.
phone_spent_potions-2 = You have used your <poison|sleeping draught>, so tap { $text }.
phone_yours-is-coming = Your own question is coming. First tap any answer, just for show.
phone_yours-is-done = You have made your choice. Now tap any answer, just for show.

# Under a vote that does not go by the day's usual rule.
phone_needed_elect = The most votes is Mayor. A tie is drawn by lot.
phone_needed_post-vote = It takes all { $count } of the other voters.
phone_needed_ballot-run-off = The most votes is out. Another tie spares everyone.

# For the dying player alone, by what their card does.
phone_last-choice_revenge = { $count ->
    [one] You may take one player with you, which shows your role. Tap their name, or Pass.
   *[other] You may take { $count } players with you, which shows your role. Tap the first, or Pass.
}
phone_last-choice_comeback = You may come back with the card of another player who is <dead|out>. Tap their name, or Pass to stay out.
phone_last-choice_comeback-nobody = Nobody else is <dead|out> yet, so tap Pass. You will come back with the card of the next to go.
phone_last-choice_none = Your card gives you no last choice, so tap Pass.

phone_about_post = Everyone votes at once on whether they are <executed|voted out>.
phone_about_admit = You claim the card that may own up. If it is yours, it is shown and you are out of the game. If not, the table hears that the claim was false.
phone_about_show = The whole table learns your role.
phone_about_withdraw = The present suspects are let go, and the table names two more.
phone_about_take-over = This phone shows { $name }'s seat from now on. Hand it over without looking.

phone_standing_out = You are <dead|out>. Watch, and keep what you know to yourself.
phone_standing_silenced = You are silenced today, so you cannot speak or call for a vote.
phone_standing_waiting = You are in the next game. Until then, you can watch this one.

phone_status_paused = The game is paused.
phone_status_at-the-pad = Waiting for the host.
phone_status_seat-at-the-pad = Waiting for { $name }, at the narrator's pad.
phone_asked-at-the-pad = Over to { $name }. { $text }
phone_status_moving = { $name } is moving to another phone.

phone_farewell_moved = { $name }'s seat has moved to another phone.
phone_farewell_to-the-pad = The host has moved { $name }'s seat to the narrator's pad.
phone_farewell_released = { $name }'s seat is free for another phone.
phone_farewell_removed = You no longer have a seat at this table. You can join again.
phone_farewell_own-wish = You have left the table. You can join again.

phone_command_go-on = Go on without the rest
phone_command_pause = Pause
phone_command_resume = Carry on
phone_command_more-time = Add time
phone_command_undo = Undo
phone_command_leave = Someone has left
phone_command_move-phone = Move a seat to another phone
phone_command_hand-over = Make someone else the host
phone_command_skip = Skip this speech
phone_command_rematch = Play again
phone_command_redeal = Start again
phone_command_stop = Stop this game
phone_command_finish = End the evening
phone_command_shut-down = Switch off the narrator

phone_sure_go-on = A missing vote counts as no vote, and anyone who has not looked at their role can look later.
phone_sure_undo = The last answer is taken back, unless it has given something away.
phone_sure_leave = They are out of this game, and lose their seat for the next.
phone_sure_move-phone = The table is told, and the game waits until the new phone has joined.
phone_sure_hand-over = They get this page, and you play on.
phone_sure_redeal = This game is set aside, and new roles are dealt to the same seats.
phone_sure_stop = This game is set aside, and everyone goes back to the lobby.
phone_sure_finish = The narrator names the leader and says good night. The season's score is kept.
phone_sure_shut-down = The narrator says good night, and switches its machine off.

phone_desk_start = Start the game
phone_desk_again = Play again
phone_desk_game = Game
phone_desk_night = Night
phone_desk_voice = Voice
phone_desk_rating = Rating
phone_desk_children = Are any children playing? If so, I keep it gentle.
phone_desk_theme = Theme
phone_desk_advice = Make that change
phone_desk_usual-deck = Back to the usual deck
phone_desk_named-deck = Use the { $text } deck

phone_winner_town = { CAPITAL($town) } { AGREE($town, "wins", "win") }
phone_winner_mafia = { CAPITAL($mafia) } { AGREE($mafia, "wins", "win") }
phone_winner_draw = It is a draw
phone_winner_other = { $count ->
    [0] Nobody wins
    [one] { $names } wins
   *[other] { $names } win
}

# The story so far, by the kind of event.
phone_story_closing = What really happened
phone_story_died = { $names } <died|went out>.
phone_story_died-night = { $names } <died|went out> in the night.
phone_story_died-execution = The table voted out { $names }.
phone_story_died-left = { $names } left the table.
phone_story_nobody-died = Nobody <died|went out>.
phone_story_revealed = { $name }: { $role }.
phone_story_saved = { $name } was saved.
phone_story_escaped = { $name } escaped.
phone_story_silenced = { $name } was silenced.
phone_story_robbed = { $name } took { $other }'s card.
phone_story_returned = { $name } came back.
phone_story_were-lovers = { $names } were <lovers|sweethearts>.
phone_story_accused = { $name } was accused.
phone_story_suspects = The suspects were { $names }.
phone_story_acquitted = { $name } was spared.
phone_story_on-the-stand = { $name } went on the stand.
phone_story_mayor = { $name } became Mayor.
phone_story_heir = { $name } became Mayor.
phone_story_no-mayor = Nobody became Mayor.
phone_story_growl = The bear growled.
phone_story_tie = { $names } tied.
phone_story_run-off = There was a run-off between { $names }.
phone_story_all-spared = The table spared { $names }.
phone_story_protected = { $name } was protected.
phone_story_election = The table voted for a Mayor.
phone_story_votes = { $count ->
    [0] { $name } got no votes.
    [one] { $name } got 1 vote.
   *[other] { $name } got { $count } votes.
}
phone_story_votes-from = { $count ->
    [one] { $name } got 1 vote, from { $names }.
   *[other] { $name } got { $count } votes, from { $names }.
}

# By the question's topic, or at night by the ability.
phone_ask_accuse = Who does the table accuse?
phone_ask_pre = Who should go on the stand? Nobody ends the calling.
phone_ask_suspect = Who is the first suspect?
phone_ask_second-suspect = And the second suspect?
phone_ask_discuss = Go on when the table is ready to vote.
phone_ask_last-minute = On the stand: { $names }. Go on to vote sooner.
phone_ask_no-vote = With two players left there is no vote.
phone_ask_spare = That is another tie. Spare them both?
phone_ask_draw = Three rounds, and nobody is out. Call it a draw?
phone_ask_trial = <Execute|Vote out> { $name }?
phone_ask_pre-vote = Put { $name } on the stand?
phone_ask_post-vote = A post. <Execute|Vote out> { $name } at once?
phone_ask_elect = Who should be Mayor?
phone_ask_poll = Vote for one player.
phone_ask_run-off = A run-off between { $names }. Who goes?
phone_ask_duel = { $names }. Which of them goes?
phone_ask_claim = Does anyone claim { $name }'s card?
phone_ask_last-choice = If your card gives you a last choice, make it now. Otherwise, pass.
phone_ask_take-along = You may take one player with you.
phone_ask_come-back = You may come back with the card of another player who is <dead|out>.
phone_ask_revenge = { $count ->
    [one] You take one more player with you. Who?
   *[other] You take { $count } more with you. Who is next?
}
phone_ask_defect = Do you join { $mafia }?
phone_ask_ambush = Do you <shoot|chase off> any visitors?
phone_ask_ambush-lap = If anyone comes, do you <shoot|chase them off>?

# In private, for a seat with no phone.
phone_pad_not-yours = Not your turn.
phone_pad_later = Your turn comes later. For now, key any player.
phone_pad_player = Just for show, key any player.
phone_pad_either = Key 1 or 0.
phone_pad_meeting = Press Enter.

# At a table with phones, each of these is said in place of the line of the same name, so that it names a button.
by-phone_opening_roll = Meet the players.
by-phone_opening_roles = To read what each role does, tap Roles on your phone.
by-phone_event_explain-post = To vote on someone on the stand at once, tap Post on your phone. It <executes them|sends them away> only if every other voter agrees.
by-phone_closing_intro = Now for what really happened.
by-phone_recap_key-the-same = If you are asked again for something that you had chosen, choose the same.
by-phone_menu_paused = Paused. The host taps Carry on, or press Enter.

by-phone_day_explain-wrong-player = If that is the wrong player, the host can tap Undo.
by-phone_day_explain-show = The accused may prove their role by tapping Show my card. Then I tell it to everyone.
by-phone_day_explain-admit = { CAPITAL($role) } may own up at any time of day, and is then out. To do that, tap Own up.
by-phone_day_explain-more-time = For more time, the host can tap Add time.
by-phone_day_accuse = Who do you accuse? When you agree, one of you taps their name, or Nobody.
by-phone_day_pre = Who should go on the stand? Tap their name, or Nobody when you are done.
by-phone_day_suspect = Who is the first suspect? Tap their name, or Nobody.
by-phone_day_second-suspect = Who is the other? Tap their name.
by-phone_day_discuss = Tap Go on when you are ready to vote.
by-phone_day_last-minute = On the stand: { $names }. You have { $text } more to talk. Tap Go on to vote sooner.
by-phone_day_no-vote = With two players left there is no vote. Tap Go on for night.
by-phone_day_spare = That is another tie. Spare them both? Tap Yes or No.
by-phone_day_draw = Three rounds, and nobody is out. Call it a draw? Tap Yes or No.

by-phone_explain_last-choice = Only a few roles have a last choice. If yours does not, tap Pass, or just wait.
by-phone_explain_revenge = The player whom you choose is out too. If you do not choose, I choose at random.
by-phone_explain_last-shot = The player whom you choose is out too. If you do not choose, I choose at random.
by-phone_explain_heir = The Mayor's vote counts twice, and the Mayor settles a tie. If you do not choose, I choose at random.

by-phone_lull_last-words = { $name }, any <last words|goodbyes>? You have { $text }. Tap Go on when you are done.
by-phone_lull_go-on = I go on in a moment.
by-phone_lull_enter = { "" }
by-phone_lull_undo = If that was a mistake, the host can tap Undo now.
by-phone_lull_explain = There is nothing to tap. If you need longer, the host can tap Pause.

by-phone_vote_decide = { $name }, as Mayor you settle it. Who is <executed|voted out>: { $text }? Tap their name, or Nobody to spare them.

by-phone_dying_claim = Does anyone claim { $name }'s card? If your role lets you, tap Claim the card. Otherwise just wait.
by-phone_dying_last-shot = { $name }, you have one last <shot|trap>, and must use it. Who do you <shoot|catch>? Tap their name.
by-phone_dying_heir = { $name }, you were the Mayor. Who takes over? Tap their name.
by-phone_dying_last-choice = { $name }, if your card gives you a last choice, make it on your phone now. Otherwise, tap Pass.
by-phone_dying_take-along = { $name }, you may take one player with you. Tap their name, or Pass.
by-phone_dying_come-back = { $name }, you may come back with the card of another player who is <dead|out>. Tap their name, or Pass to stay out.
by-phone_dying_revenge = { $count ->
    [one] { $name }, you take one more player with you. Who? Tap their name.
   *[other] { $name }, you take { $count } more players with you. Who is next? Tap their name.
}
