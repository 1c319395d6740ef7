# The pages' own words. Whatever names a role or a side comes from the game instead.
# A page fills in the slots itself, so they cannot be inflected. A line may vary by $count.

page_name = Narrator
page_tagline = Your phone is your controller
page_no-script = This page needs JavaScript. Switch it on, and reload.
page_too-old = This browser is too old to play. Update it, use another phone, or ask the host to seat you without one. It needs Chrome 70, or iOS 13 on an iPhone.
page_close = Close
page_cancel = Cancel
page_confirm = Confirm
page_tools = Look things up

page_line_down = Looking for the host. Your seat is kept. Stay on the table's Wi-Fi, and on Android switch off mobile data.
page_line_asleep = This tab is asleep. Tap anywhere to wake it.
page_line_not-sent = That was not sent, because the host cannot be reached. Try again in a moment.
page_line_wrong-address = Open the address that the narrator gave.

page_code_heading = Find your table
page_code_label = Table code
page_code_hint = It has four digits. The narrator reads them out.
page_code_continue = Continue
page_code_wrong = That is not this table's code. Ask the host for it.
page_code_too-many = Too many wrong codes. Wait a minute, then try again.

page_join_open = Take a seat
page_join_moving = Move a seat to this phone
page_join_closed = A game is on
page_join_closed-hint = Give your name to watch now and play in the next one. If you are playing already, tap your name when it appears below, or ask the host to move your seat here.
page_join_reader-hint = To have your secrets announced at night, use the Screen reader button at the end of the page.
page_join_name = Your name
page_join_button = Join
page_join_named = Is one of these you?
page_join_take = I am { $name }
page_join_too-long = That name is too long. Keep it to 40 characters.

page_seat_who = { $name } · seat { $seat }
page_seat_who-out = { $name } · seat { $seat } · out
page_seat_who-waiting = { $name } · watching
page_seat_narrator = The narrator
page_seat_table = At the table
page_seat_now-out = You are out.
page_seat_out = out
page_seat_you = you
page_seat_host = host
page_seat_away = offline
page_seat_no-phone = no phone
page_seat_answered = answered
page_seat_progress = { $count } of { $total }
page_seat_table-hears = { $about } The whole table will hear of it.
page_seat_and-out = , out

page_ask_night = Everyone answers
page_ask_day = Your answer
page_ask_question = Question
page_ask_choices = Choices
page_ask_select = Select, then confirm
page_ask_confirm = Confirm
page_ask_confirm-choice = Confirm: { $name }
page_ask_show-role = Show my role
page_ask_done = Done. Waiting for the others
page_ask_unsent = Not sent yet
page_ask_lost = Your last choice did not reach the host in time, so it did not count.
page_ask_barred = { $label }. { $reason }

page_card_button = My role
page_card_heading = For your eyes only
page_card_lines = Role and results
page_card_hide = Hide

page_book_story = Story
page_book_story-heading = The story so far
page_book_in-short = The same, in short
page_book_no-story = Nothing has happened yet.
page_book_roles = Roles
page_book_roles-heading = Roles in this game
page_book_no-roles = The roles appear once there are enough players.
page_book_copies = { $count } × { $name }
page_book_may-arise = May arise
page_book_score = Tonight's score
page_book_season = This season
page_book_wins = { $count } of { $total }
page_book_won = won
page_book_cast = Who was who

page_lobby_heading = You are in
page_lobby_waiting = { $name } is the host, and starts the game.
page_lobby_pad = The game is started from the narrator's pad.
page_lobby_players = Players
page_lobby_change = Change
page_lobby_change-player = Change { $name }
page_lobby_name = Name
page_lobby_seat = Seat
page_lobby_seat-hint = Seats are numbered round the table. You swap with whoever has that one.
page_lobby_save = Save
page_lobby_leave = Leave the table
page_lobby_remove = Remove from the table
page_lobby_release = Move to another phone
page_lobby_hand-over = Make them the host

page_host_button = Host
page_host_heading = You are the host
page_host_hint = You play too, and see no secrets.
page_host_invite = Invite the others
page_host_how = They join this Wi-Fi, then scan this or open { $address }.
page_host_tv = For the big screen, open { $address }/screen on a TV or a laptop.
page_host_code = Table code { $code }
page_host_game = Game
page_host_deck = Deck
page_host_rules = House rules
page_host_narrator = Night and narrator
page_host_suggested = Suggested
page_host_night-tip = For this deck, we suggest: { $name }.
page_host_fewer = Fewer: { $name }
page_host_more = More: { $name }
page_host_fills = { $about } Fills the seats that are left.
page_host_working = Working out the odds…
page_host_add = Add a player who has no phone
page_host_add-button = Add
page_host_none-left = The deck has no { $name } to take out.
page_host_no-more = This table can have no more of that role: { $name }.
page_host_save = Save this game
page_host_save-name = A name for it
page_host_save-hint = The deck and the house rules are kept, and listed under Game on any evening.
page_host_saved = Saved as { $name }.
page_host_who = { $label }. Who?
page_host_sure-of = { $label }: { $name }

page_company_button = Table
page_company_heading = This table
page_company_spare = If your phone stops working, join from a spare one and tap your name.
page_company_leaving = You are out of any game that is on, and are not dealt into the next.
page_company_host-is-away = The host is offline. Take over
page_company_ask-to-host = Take over as host
page_company_asking = The whole table is asked, and others must agree.
page_company_agree = Agree
page_company_disagree = Refuse
page_company_agreeing = Agree only if you have heard them ask for it.
page_company_over = The evening is over

page_reader_button = Screen reader
page_reader_secrets = Announce my secrets. I use earphones or braille.
page_reader_captions = Announce the narrator's captions
page_reader_hint = Switch on your screen curtain too, so that neighbours cannot read along.

page_screen_name = Big screen
page_screen_join = Join on your phone
page_screen_qr = QR code that opens { $address }
page_screen_step = Get on this Wi-Fi, then scan the code or open
page_screen_android = Page will not open on Android? Switch off mobile data, or choose to stay connected without internet.
page_screen_empty = The first to join is the host.
page_screen_players = { $count } at the table
page_screen_next = In the next game: { $names }.
page_screen_corner = { $address } · code { $code }
page_screen_down = Looking for the narrator.
page_screen_too-old = This browser is too old for the big screen, which needs Chrome 70 or Safari 13. Open this address on a laptop or a tablet instead.
page_screen_more-scores = More scores
page_screen_continued = { $name }, continued
page_screen_full = Full screen
