"""Each way of holding a day, and the menu that puts things right."""

from narrator.ports.effects import Levels, Whisper
from tests.support.days import classic, dead, morning, pass_the_night, seduction
from tests.support.tables import GameRoom, make_plan


def test_a_procedure_is_explained_on_the_first_day_only():
    room = classic()
    assert "more than half the votes" in room.heard()
    pass_the_night(room.key("0\n\n"))
    assert "more than half the votes" not in room.heard()


def test_the_accused_may_show_their_card():
    room = classic().key("3\n", "+", "13\n")
    assert "Pass the keypad to Cy" in room.heard()
    assert "Cy is the Doctor" in room.key("\n").heard()


def test_pre_post_and_its_explanation():
    room = seduction().key("1\n", "4\n\n")
    assert "may hint at your role" in room.heard()
    room.key("+", "11\n", "\n", "5\n\n")
    assert "Ann is safe for now, but stays on the stand" in room.heard()
    room.key("+", "11\n", "\n", "6\n\n")
    assert dead(room) == (1,)


def test_a_menu_asked_for_while_a_pre_carries_offers_the_post():
    room = seduction().key("1\n", "4\n").wait(1).press("\n").wait(0.2).press("+")
    assert "11: vote at once" in room.settle().heard()


def test_five_minutes_then_one_more_then_the_evening_vote():
    room = seduction().key("1\n", "4\n\n")
    start = room.clock.now
    room.until("You have 1 minute more")
    assert 290 < room.clock.now - start < 315
    assert "1 minute left." in room.heard()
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
    assert "Last call" in room.heard()
    assert room.until("Mafia, wake up").live.board.round == 2


def test_everyone_names_a_player_on_a_lap_and_a_tie_is_run_off():
    room = morning("extended", "mafioso citizen citizen citizen citizen citizen citizen").key("\n")
    room.key(*(f"{seat}\n\n" for seat in (2, 1, 1, 1, 2, 2, 0)))
    assert "a tie between Ann and Bob" in room.heard()
    assert "not one of" in room.key("3\n").heard()
    room.key(*["1\n\n"] * 7)
    assert room.live.game.world.result == "town"


def test_a_secret_ballot_speaks_totals_alone_and_cannot_be_undone():
    room = morning("original", "mafia angel villager villager villager", options=["secret_ballot"]).key("3\n", "\n")
    room.heard()
    room.key("1\n\n", "0\n\n", "0\n\n", "1\n\n", "0\n\n")
    calls = " ".join(f"{name}, key your vote." for name in ("Bob", "Cy", "Di", "Ed"))
    assert room.heard().startswith(f"{calls} Cy: 2 votes.")
    assert "cannot be undone" in room.key("+", "5\n").heard()


def test_a_duel_is_argued_again_and_after_three_ties_both_may_be_spared():
    room = morning("campus", "mafioso mafioso townsperson townsperson townsperson townsperson").key("1\n", "3\n")
    room.key(*["3\n\n"] * 6)
    assert "Spare them both?" in room.heard()
    assert room.key("1\n\n").live.board.round == 2


def test_the_tree_stump_owns_up_and_a_false_claim_does_nothing():
    room = morning("campus", "mafioso tree-stump townsperson townsperson townsperson townsperson")
    assert "has made a false claim" in room.key("+", "12\n", "3\n", "\n").heard()
    assert dead(room.key("+", "12\n", "2\n", "\n")) == (2,)
    assert room.live.board.phase == "day"


def test_undo_takes_back_an_accusation_and_a_failed_vote():
    room = seduction().key("1\n", "2\n\n", "+", "5\n")
    assert "Undone: the vote on Ann." in room.heard()
    assert "put Ann on the stand" in room.question
    assert "go on the stand" in room.key("+", "5\n").question
    assert "Undone: the call to put Ann on the stand." in room.heard()
    assert "cannot be undone" in room.key("+", "5\n").heard()


def test_undo_takes_back_one_vote_of_a_lap():
    room = morning("extended", "mafioso citizen citizen citizen citizen citizen citizen").key("\n", "2\n\n", "3\n\n")
    assert room.key("+", "5\n").stage.prompt.seat == 2
    assert "Undone: Bob's vote." in room.heard()
    assert "Undone: the call to vote." in room.key("+5\n", "+5\n").heard()


def test_undo_names_a_post_a_count_and_a_suspect():
    room = seduction().key("1\n", "4\n\n", "+11\n", "\n")
    assert "Undone: the call to vote on Ann at once." in room.key("+5\n").heard()
    room = morning("campus", "mafioso " + "townsperson " * 7).key("1\n", "2\n", "3\n\n")
    for undone in ("the count for Ann", "Bob as a suspect", "Ann as a suspect"):
        assert f"Undone: {undone}." in room.key("+5\n").heard()


def test_undo_never_crosses_an_execution():
    room = morning("original", "mafia mafia angel villager villager villager").key("1\n", "4\n\n")
    assert "cannot be undone" in room.key("+", "5\n").heard()
    assert dead(room) == (1,)


def test_a_player_leaves_only_once_it_is_confirmed():
    room = classic().key("+", "8\n", "4\n", "0\n")
    assert dead(room) == ()
    assert "Di has left the table" in room.key("+", "8\n", "4\n", "\n").heard()
    assert 4 not in room.stage.prompt.options


def test_the_recap_holds_the_public_facts():
    room = GameRoom(make_plan("seduction", "mafia silencer sheriff doctor" + " townsperson" * 4)).deal()
    room.key("3\n\n", "5\n\n", "1\n\n", "0\n\n").heard()
    said = room.key("+", "1\n").heard()
    assert "It is day 1. On night 1, Cy died. Cy was the Sheriff. Ed may not speak today." in said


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
    assert "accuse" in room.question


def test_three_quiet_rounds_bring_the_offer_of_a_draw():
    room = classic()
    for _ in range(2):
        pass_the_night(room.key("0\n\n"))
    assert "Call it a draw?" in room.key("0\n\n").heard()
    assert room.key("1\n\n").live.game.world.result == "draw"


def test_any_key_skips_the_closing_retelling():
    room = classic().key("1\n").wait(1).press("6\n\n")
    while "really happened" not in getattr(room.stage._speaking, "caption", ""):
        room.clock.step()
    assert room.press("7").table.finished


def test_more_time_at_night_lengthens_every_turn():
    room = GameRoom(make_plan("classic", 6, pace=90)).deal().key("+", "7\n")
    assert "1 minute and 34 seconds" in room.heard()


def test_undo_works_while_the_move_is_still_being_announced():
    room = classic().wait(1).press("2\n").wait(1.5).press("+").key("5\n")
    assert "Undone: the accusation of Bob." in room.heard()
    assert room.question.startswith("Who do you accuse?")
    assert room.live.game.world.today.accused == ()


def test_a_wrong_key_is_told_what_is_wanted():
    room = GameRoom(make_plan("classic", 6)).key("4\n")
    assert room.heard().endswith("Just press Enter.")
