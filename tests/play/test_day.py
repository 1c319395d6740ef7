"""Each way of holding a day, and the menu that puts things right."""

from narrator.ports.effects import Levels, Whisper
from tests.support.days import classic, dead, morning, pass_the_night, seduction
from tests.support.tables import GameRoom, make_plan


def test_a_procedure_is_explained_on_the_first_day_only():
    room = classic()
    assert "day.explain-trial" in room.told_of()
    pass_the_night(room.key("0\n\n"))
    assert "day.explain-trial" not in room.told_of()


def test_the_accused_may_show_their_card():
    room = classic().key("3\n", "+", "13\n")
    assert room.told_of().has("menu.confirm-show", name="Cy")
    assert room.key("\n").told_of().has("event.shown", name="Cy", role="the Doctor")


def test_pre_post_and_its_explanation():
    room = seduction().key("1\n", "4\n\n")
    assert "event.explain-on-the-stand" in room.told_of()
    room.key("+", "11\n", "\n", "5\n\n")
    assert room.told_of().has("event.post-failed", name="Ann")
    room.key("+", "11\n", "\n", "6\n\n")
    assert dead(room) == (1,)


def test_a_menu_asked_for_while_a_pre_carries_offers_the_post():
    room = seduction().key("1\n", "4\n").wait(1).press("\n").wait(0.2).press("+")
    assert "menu.post" in room.settle().told_of()


def test_five_minutes_then_one_more_then_the_evening_vote():
    room = seduction().key("1\n", "4\n\n")
    start = room.clock.now
    room.until("You have 1 minute more")
    assert 290 < room.clock.now - start < 315
    assert room.told_of().has("day.left", text="1 minute")
    start = room.clock.now
    room.until("How many hands")
    assert 60 < room.clock.now - start < 70
    assert dead(room.key("4\n\n")) == (1,)


def test_the_clock_stops_for_a_pause_and_more_time_adds_a_minute():
    room = seduction().wait(100).key("+", "6\n").wait(1000).key("\n", "+", "7\n")
    room.heard()
    assert "4 minutes and 1" in room.key("+", "2\n").heard()


def test_when_time_is_up_there_is_a_last_call():
    room = classic(options=["discussion=1"]).wait(65)
    assert {"day.last-call", "day.last-call-or-night", "day.explain-more-time"} <= set(room.wait(15).told_of().keys)
    assert room.until("Mafia, wake up").live.board.round == 2
    assert "day.nobody-named" in room.told_of()


def test_everyone_names_a_player_on_a_lap_and_a_tie_is_run_off():
    room = morning("extended", "mafioso citizen citizen citizen citizen citizen citizen").key("\n")
    room.key(*(f"{seat}\n\n" for seat in (2, 1, 1, 1, 2, 2, 0)))
    assert room.told_of().has("event.run-off", names="Ann and Bob")
    assert "entry.unknown" in room.key("3\n").told_of()
    room.key(*["1\n\n"] * 7)
    assert room.live.game.world.result == "town"


def test_a_secret_ballot_speaks_totals_alone_and_cannot_be_undone():
    room = morning("original", "mafia angel villager villager villager", options=["secret_ballot"]).key("3\n", "\n")
    room.heard()
    room.key("1\n\n", "0\n\n", "0\n\n", "1\n\n", "0\n\n")
    said = room.told_of()
    assert said.keys[:5] == ["lap.vote"] * 4 + ["vote.total"] and said.has("vote.total", name="Cy", count=2)
    assert "menu.cannot-undo" in room.key("+", "5\n").told_of()


def test_a_duel_is_argued_again_and_after_three_ties_both_may_be_spared():
    room = morning("campus", "mafioso mafioso townsperson townsperson townsperson townsperson").key("1\n", "3\n")
    room.key(*["3\n\n"] * 6)
    assert "day.spare" in room.told_of()
    assert room.key("1\n\n").live.board.round == 2


def test_the_tree_stump_owns_up_and_a_false_claim_does_nothing():
    room = morning("campus", "mafioso tree-stump townsperson townsperson townsperson townsperson")
    assert "event.false-claim" in room.key("+", "12\n", "3\n", "\n").told_of()
    assert dead(room.key("+", "12\n", "2\n", "\n")) == (2,)
    assert room.live.board.phase == "day"


def test_undo_takes_back_an_accusation_and_a_failed_vote():
    room = seduction().key("1\n", "2\n\n", "+", "5\n")
    assert room.told_of().has("undone.tally", name="Ann", count=1)
    assert room.asked.has("vote.pre-vote", name="Ann")
    assert "day.pre" in room.key("+", "5\n").asked
    assert room.told_of().has("undone.pre", name="Ann")
    assert "menu.cannot-undo" in room.key("+", "5\n").told_of()


def test_undo_takes_back_one_vote_of_a_lap():
    room = morning("extended", "mafioso citizen citizen citizen citizen citizen citizen").key("\n", "2\n\n", "3\n\n")
    assert room.key("+", "5\n").stage.prompt.seat == 2
    assert room.told_of().has("undone.vote", name="Bob")
    assert "undone.discuss" in room.key("+5\n", "+5\n").told_of()


def test_undo_names_a_post_a_count_and_a_suspect():
    room = seduction().key("1\n", "4\n\n", "+11\n", "\n")
    assert room.key("+5\n").told_of().has("undone.post", name="Ann")
    room = morning("campus", "mafioso " + "townsperson " * 7).key("1\n", "2\n", "3\n\n")
    for undone, name in (("hands", "Ann"), ("second-suspect", "Bob"), ("suspect", "Ann")):
        assert room.key("+5\n").told_of().has(f"undone.{undone}", name=name)


def test_undo_never_crosses_an_execution():
    room = morning("original", "mafia mafia angel villager villager villager").key("1\n", "4\n\n")
    assert "menu.cannot-undo" in room.key("+", "5\n").told_of()
    assert dead(room) == (1,)


def test_a_player_leaves_only_once_it_is_confirmed():
    room = classic().key("+", "8\n", "4\n", "0\n")
    assert dead(room) == ()
    assert room.key("+", "8\n", "4\n", "\n").told_of().has("event.left", name="Di")
    assert 4 not in room.stage.prompt.options


def test_the_recap_holds_the_public_facts():
    room = GameRoom(make_plan("seduction", "mafia silencer sheriff doctor" + " townsperson" * 4)).deal()
    room.key("3\n\n", "5\n\n", "1\n\n", "0\n\n").heard()
    said = room.key("+", "1\n").told_of()
    assert said.has("phase.day", count=1) and said.has("recap.night", count=1, names="Cy")
    assert said.has("event.revealed", name="Cy", role="the Sheriff") and said.has("recap.silenced", names="Ed")


def test_anyone_can_ask_what_a_role_does_and_the_answer_is_the_same_whoever_holds_it():
    answers = set()
    for cast in ("mafia doctor detective townsperson townsperson", "doctor townsperson mafia townsperson detective"):
        room = morning("classic", cast)
        room.heard()
        answers.add(room.key("+", "4\n", "3\n").heard())
    (answer,) = answers
    assert "may save one player" in answer


def test_a_player_can_hear_their_own_results_in_private():
    room = GameRoom(make_plan("classic", "mafia detective doctor townsperson townsperson", secrets="earphone")).deal()
    room.key("0\n\n", "1\n\n", "0\n\n").heard()
    room.key("+", "3\n", "2\n", "\n")
    assert any("Detective" in each.speech and "Ann is Mafia" in each.speech for each in room.effects(Whisper))
    assert "Ann is Mafia" not in room.heard()


def test_speed_and_volumes_change_during_play_within_limits():
    room = classic().key("+", "9\n", "1\n", "5\n", *["4\n"] * 9, "0\n")
    levels = room.effects(Levels)[-1]
    assert (levels.speed, levels.ambience_volume, levels.voice_volume) == (1.15, 0.65, 0.2)
    assert "day.accuse" in room.asked


def test_three_quiet_rounds_bring_the_offer_of_a_draw():
    room = classic()
    for _ in range(2):
        pass_the_night(room.key("0\n\n"))
    assert "day.draw" in room.key("0\n\n").told_of()
    assert room.key("1\n\n").live.game.world.result == "draw"


def test_any_key_skips_the_closing_retelling():
    room = classic().key("1\n").wait(1).press("6\n\n")
    while "really happened" not in getattr(room.stage._speaking, "caption", ""):
        room.clock.step()
    assert room.press("7").table.finished


def test_more_time_at_night_lengthens_every_turn():
    room = GameRoom(make_plan("classic", 6, pace=90)).deal().key("+", "7\n")
    assert room.told_of().has("menu.pace", text="1 minute and 34 seconds")


def test_undo_works_while_the_move_is_still_being_announced():
    room = classic().wait(1).press("2\n").wait(1.5).press("+").key("5\n")
    assert room.told_of().has("undone.accuse", name="Bob")
    assert "day.accuse" in room.asked
    assert room.live.game.world.today.accused == ()


def test_a_wrong_key_is_told_what_is_wanted():
    room = GameRoom(make_plan("classic", 6)).key("4\n")
    assert room.told_of().keys[-1] == "entry.just-enter"
