"""Set-up, its menu, and the rematch."""

from collections import Counter
from random import Random

import pytest

from narrator.ports.effects import Say, Whisper
from narrator.ports.hearing import Heard, LearnName
from narrator.storage.settings import load_settings, settings_path
from tests.support.evenings import EveningRoom, Machine
from tests.support.ratings import unfit_for_pg

FRIENDS = "Ann, Bob, Cy, Di, Ed, Flo, Gus"


def pi(**equipment):
    return Machine(has_screen=False, has_keyboard=False, **equipment)


def ready(machine=None, game="1\n", players=FRIENDS):
    room = EveningRoom(machine).key(game, f"{players}\n")
    if machine and machine.microphone:
        room.key("1\n")
    return room.key("1\n")


def test_a_newcomer_is_asked_the_game_the_players_the_microphone_and_the_night():
    room = EveningRoom(Machine(microphone=True))
    assert "Which game?" in room.settle().heard()
    assert "Who is playing?" in room.key("3\n").heard()
    assert "microphone" in room.key(f"{FRIENDS}\n").heard()
    assert "without being noticed" in room.key("0\n").heard()
    proposal = room.key("0\n").heard()
    assert "Seduction, for 7. The deck:" in proposal
    assert "bots" in proposal
    plan = room.key("\n", "0\n").live.plan
    assert (plan.script.id, plan.night, plan.names[-1]) == ("seduction", "lap", "Gus")


def test_flags_skip_every_question_and_the_deal_says_what_the_role_does():
    room = EveningRoom(script="classic", players="5").key("\n")
    assert room.live.plan.names[0] == "Player 1"
    assert len(room.private.split(". ")) >= 3
    assert not settings_path().exists()


def test_bad_players_get_a_reason_and_another_try():
    room = EveningRoom().key("1\n")
    assert "Two players are called" in room.key("Ann, Bob, Cy, Di, ANN\n").heard()
    assert "from 5 to 30" in room.key("3\n").heard()
    assert "commas" in room.key("Ann Bob Cy Di Ed\n").heard()
    assert "at most 30" in room.key("31\n").heard()
    assert room.key("Mary-Jane, Bob, Cy, Di, Ed\n").lineup.names[0] == "Mary-Jane"


def test_the_deck_is_changed_by_keys_or_by_typing_and_one_that_does_not_fit_is_refused():
    room = ready().key("+", "3\n", "1\n", "3\n")
    assert Counter(room.lineup.deck)["mafia"] == 3
    room.key("3\n", "2\n")
    assert Counter(room.lineup.deck)["doctor"] == 1
    room.heard()
    assert "7" in room.key("mafia=9\n").heard()
    room.key("Mafia=1, medic\n", "\n")
    assert Counter(room.lineup.deck) == {"mafia": 1, "doctor": 1, "townsperson": 5}


def test_a_lopsided_deck_gets_its_odds_and_one_suggestion():
    room = ready().key("+", "3\n", "mafia=4\n", "\n")
    said = room.heard()
    assert room.key("2\n").lineup.deck.count("mafia") == 3
    assert "percent" in said
    assert "in place of Mafia" in said


def test_house_rules_and_assigned_roles_reach_the_game():
    room = ready(players="5").key("+", "4\n", "1\n", "3\n", "3\n", "0\n", "+", "3\n", "mafia,doctor\n", "\n")
    room.key("+", "19\n").heard()
    assert "Mafia" not in room.key("3\n", "3\n", "2\n", "3\n").heard()
    plan = room.key("1\n", "\n", "0\n").live.plan
    assert plan.roles == ("townsperson", "townsperson", "doctor", "townsperson", "mafia")
    assert (plan.options.reveal, plan.options.secret_ballot) == ("none", True)


def test_a_rematch_is_one_key_with_a_new_deal_and_new_stories():
    room = EveningRoom(script="classic", players=FRIENDS).settle()
    first = room.live
    assert "rematch" in room.play_game().stage.prompt.question
    second = room.key("\n").live
    assert second.plan.names == first.plan.names
    assert second.plan.roles != first.plan.roles
    assert set(second.plan.stories_told) == first.stories_told != set()
    assert room.play_game().key("0\n").table.finished


def test_a_pi_sets_everything_from_the_pad_and_remembers_it():
    room = ready(pi(outputs=["USB Audio"]), players="6")
    room.key("+", "6\n", "12\n", "+", "11\n", "3\n", "+", "10\n", "1\n", "+", "9\n", "3\n", "0\n", "+", "15\n", "1\n")
    saved = load_settings()
    assert (saved.pace, saved.rating, saved.voice, saved.voice_volume) == (12, "pg", "god", 0.9)
    assert (saved.eyes_free, saved.earphone, saved.seats) == (True, "USB Audio", 6)
    plan = room.key("\n", "0\n").live.plan
    assert (plan.secrets, plan.night) == ("earphone", "lap")


def test_a_pi_with_no_private_output_deals_playing_cards():
    assert "playing cards" in ready(pi(), players="5").key("\n", "0\n").heard()


def test_eyes_free_is_refused_without_an_earphone():
    room = ready(pi(), players="5").key("+", "15\n")
    assert "no second sound output" in room.heard()
    assert not room.settings.eyes_free


def test_a_pi_shuts_down_from_the_menu_once_it_is_confirmed():
    room = ready(pi(), players="5").key("+", "99\n", "0\n")
    assert not room.machine.switched_off
    assert room.key("+", "99\n", "\n").machine.switched_off


def test_a_pi_offers_a_group_that_was_typed_earlier():
    ready(players="Ann:she, Bob, Cy, Di, Ed, Flo")
    room = ready(pi(), players="5").key("+", "17\n")
    assert "Ann, Bob, Cy, and 3 more" in room.heard()
    assert room.key("1\n").lineup.players[0].pronouns == "she"


def test_the_sound_check_and_practice_take_about_a_minute():
    room = ready(pi(outputs=["ear"]), players="5").key("+", "14\n", "1\n", "+", "5\n", "0\n", "\n", "1\n", "\n")
    number = room.effects(Whisper)[-1].speech.rstrip(".").split()[-1]
    assert "not it" in room.key(f"{int(number) % 9 + 1}\n").heard()
    room.wait(1).press(f"{number}\n")
    start = room.clock.now
    room.key("\n", "3\n", "2\n", "\n")
    said = [(at, effect.caption) for at, effect in room.log if isinstance(effect, Say)]
    assert any("is innocent" in caption for _, caption in said)
    assert next(at for at, caption in said if "That is all" in caption) - start < 65


def test_names_are_said_as_they_sound_and_alike_ones_are_pointed_out():
    room = ready(Machine(microphone=True), players="Jon, John, Cy, Di, Xyzzy=Zizzy").key("\n", "0\n")
    assert "Jon and John sound alike" in room.heard()
    assert all("Zizzy" in line.speech for line in room.effects(Say) if "Xyzzy" in line.caption)
    assert "Xyzzy" in " ".join(line.caption for line in room.effects(Say))


def test_a_roll_call_asks_each_player_in_turn():
    room = ready(Machine(microphone=True), players="Ann, Bob, Cy, Di, Ed").key("+").wait(1).press("18\n").wait(4)
    room.clock.send(Heard("Ann", room.effects(LearnName)[-1].stamp))
    assert "Good." in room.settle().heard()
    assert [effect.name for effect in room.effects(LearnName)] == ["Ann", "Bob", "Cy", "Di", "Ed"]


def test_a_whole_pg_evening_is_gentle():
    room = ready(game="5\n", players="18").key("+", "11\n", "3\n")
    room.heard()
    room.key("+", "20\n", "+", "4\n", "0\n", "+", "22\n", "2\n", "\n", "\n", "0\n").play_game()
    assert unfit_for_pg(room.heard()) == []


@pytest.mark.parametrize("seed", range(12))
def test_no_keys_crash_set_up(seed):
    chance, room = Random(seed), EveningRoom(Machine(microphone=True, outputs=["ear"]))
    for _ in range(40):
        room.key("+", *(f"{chance.choice([chance.randrange(24), chance.randrange(7)])}\n" for _ in range(3)))
        room.key(chance.choice(["*", "/", "x\n", "0\n"]))
    assert room.table.finished or room.stage.waiting
