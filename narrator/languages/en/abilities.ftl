# The words of the abilities that Werewolf and the shelf bring, and of the Mayor. Their rules are in rules.ftl.

opening_welcome-by-title = Welcome to { $title }.

ask_only-meet = Find each other. You choose nobody tonight.
ask_potions-2 = Who <do you poison|gets your sleeping draught>? Zero for nobody.
# Marks a question that says by itself which keys answer it.
keys-said_potions-2 = { "" }
ask_matchmake = Who is the first <lover|sweetheart>?
ask_matchmake-2 = Who is the second <lover|sweetheart>?
ask_lovers-meet = Find each other. If one of you <dies|goes out>, so does the other. If you are on different sides, you win only as the last two. Do not vote against each other.
ask_idolise = Who is your role model?

secret_victim = { $name } was <attacked|chosen>.
secret_victim-no-heal = { $name } was <attacked|chosen>. No heal left.
secret_no-victim = Nobody was <attacked|chosen>.
secret_in-love = { $names }, you are <in love|sweethearts>.
secret_lovers-rules = If one of you <dies|goes out>, so does the other, so do not vote against each other. If you are on one side, you win with it. If not, you win only as the last two left, and never with a side.
secret_lovers-in-general = If one <lover dies|sweetheart goes out>, so does the other, so they should not vote against each other. On one side, they win with it. On different sides, they win only as the last two left.
secret_own-way-to-win = Your role's own way to win still holds.
secret_finding-yes = Yes, it is { $name }.
secret_finding-no = No, it is not { $name }.

slot_yes = yes
slot_no = no

event_explain-growl = That means that { FORM($member, "a") } sits next to { $role }, not counting anyone who is <dead|out>.
event_mayor = { $name } is the Mayor.
event_heir = { $name } is the new Mayor.
event_no-mayor = Nobody voted, so there is no Mayor.
event_election-tied = A tie between { $names }. I will draw lots.
event_mayors-tie = A tie between { $names }. The Mayor decides.

recap_growl = After night { $count }, the bear growled.

phone_ask_potions = Do you use your heal?
phone_ask_potions-lap = Heal whoever was <attacked|chosen tonight>?
phone_ask_potions-2 = Who <do you poison|gets your sleeping draught>?
phone_ask_last-shot = Who <do you shoot|gets your pie>?
phone_ask_heir = Who is the next Mayor?
phone_ask_decide = You settle the tie. Who is out?

closing_withstood = { CAPITAL($call) } came for { $name }, who shrugged it off.
closing_healed = { CAPITAL($call) } came for { $name }, but { $other } had a potion for that.
closing_matchmake = { $names } made { $other } <fall in love|sweethearts>.
closing_idolise = { $names } looked up to { $other }.
closing_found-yes = { $names } went looking, and found { $other }.
closing_found-no = { $names } went looking, but it was not { $other }.
closing_fooled-innocent = { $names } checked { $other }, and was fooled by an honest face.
closing_fooled-mafia = { $names } took { $other } for { FORM($member, "a") }, and was wrong.
closing_healed-self = { CAPITAL($call) } came for { $name }, who had a potion for that.
closing_model-died = With their role model gone, { $name } became { $role }.
closing_loner-outlasts = { $names } played alone, and outlasted you all.
