"""Each question on a phone says what it does, and Story holds all that was said."""

import re
from types import SimpleNamespace

import pytest

from narrator.audio import captions
from narrator.ports.effects import Hush, Say, Whisper
from narrator.ports.phones import ShowPhones
from tests.support.phones import PhoneGame
from tests.support.wording import Said, worded

CAST = "mafia detective townsperson townsperson townsperson"
VILLAGE = "werewolf seer witch hunter villager villager"
LOVERS = "werewolf cupid villager villager villager"


def dealt(script="classic", roles=CAST, **table):
    return PhoneGame(script, roles, **table).everyone("Ready")


def village(roles=VILLAGE, **table):
    return dealt("werewolf", roles, **{"night": "together", **table})


def asked(room, name):
    own = room.sent.handsets[name]
    return Said([own.question, *own.message])


def my_role(room, name):
    own = room.sent.handsets[name]
    return Said([*own.card, *own.results])


def story(room):
    return worded(list(room.sent.transcript))


def test_story_holds_each_line_under_its_night_or_day_and_outlasts_an_undo_and_a_restart():
    room = dealt().everyone("Ed").pass_calls().tap("Cy", "Ann").settle()
    assert [text for _, text in story(room)] == [text for _, text in room.transcript]
    assert [*dict.fromkeys(title for title, _ in story(room))] == ["The deal", "Night 1", "Day 1"]
    before = story(room)
    room.order("Ann", "undo")
    undone = story(room.settle())
    assert undone[: len(before)] == before and "menu.undone" in Said(text for _, text in room.sent.transcript)
    assert story(PhoneGame(room.live.journal, resumed=True).settle())[: len(undone)] == undone


def test_story_has_the_closing_recap_even_if_it_is_skipped():
    room = dealt().everyone("Ed").pass_calls().tap("Cy", "Ann").settle()
    for name in room.unanswered():
        room.tap(name, "Yes")
    while not room.live.journal.ending:
        assert room.clock.step()
    room.press("-").settle()
    recap = [text for title, text in story(room) if title == room.words("phone.story.closing")]
    assert recap and recap[-1] not in room.heard() and room.live.journal.ending == "finished"


def test_a_caption_stays_for_a_reader_of_180_words_a_minute(monkeypatch):
    waits = []
    monkeypatch.setattr(
        captions.threading, "Timer", lambda seconds, *_: waits.append(seconds) or SimpleNamespace(start=int)
    )
    captions.CaptionTimer(SimpleNamespace(post=print)).apply(Say(1, "word " * 90, ""))
    assert waits == [30]


@pytest.mark.parametrize("silent", [False, True])
def test_a_tap_cuts_the_speaker_short_but_never_a_caption(silent):
    room = village("werewolf" + " villager" * 4)
    room.stage.by_captions = silent
    for name in room.unanswered():
        room.tap(name, "Ed")
    while not (room.stage.prompt and room.stage.prompt.by_phone):
        assert room.clock.step()
    hushes = len(room.effects(Hush))
    room.tap("Bob", "Go on").settle()
    assert (len(room.effects(Hush)) == hushes) == ("day.explain-ballot" in room.told_of()) == silent


def test_the_line_under_a_question_is_true_of_it_and_the_mayor_is_marked():
    room = village("werewolf hunter" + " villager" * 4, options=["mayor"]).everyone("Flo")
    assert room.sent.book.needed.key == "phone.needed.elect"
    room.everyone("Bob")
    assert [tag.name for tag in room.sent.view.seats if worded(tag.note) == room.words("phase.mayor")] == ["Bob"]
    room.tap("Cy", "Go on").settle().wait(11).settle()
    assert room.sent.book.needed.key == "rules.needed.mayor"
    room.everyone("Bob").until("last shot")
    assert not room.sent.book.needed
    room.tap("Bob", "Cy").settle()
    assert "phone.ask.heir" in asked(room, "Bob") and not room.sent.book.needed


@pytest.mark.parametrize("night", ["together", "called"])
def test_lovers_are_told_their_rules_and_keep_them_in_my_role(night):
    room = village(LOVERS, night=night).everyone("Ed", Bob="Ann").everyone("Ed", Bob="Cy")
    for told in (asked, my_role):
        assert [name for name in room.sent.handsets if "secret.lovers-rules" in told(room, name)] == ["Ann", "Cy"]
    assert "secret.lovers-in-general" in asked(room, "Di")
    for _ in ("at night", "by day"):
        assert "rules.plain" in my_role(room, "Di") and "rules.plain" not in my_role(room, "Cy")
        room.pass_calls()


def test_with_an_earphone_the_lovers_rules_are_said_aloud_and_lengthen_no_whisper():
    room = village(LOVERS, without=(3,), secrets="earphone")
    room.play_at_random(0, until=lambda: room.live.board.phase == "day")
    assert "secret.lovers-in-general" in room.told_of()
    assert not any("vote against" in whisper.speech for whisper in room.effects(Whisper))


@pytest.mark.parametrize(
    ("role", "line"), [("lady-gaga", "revenge"), ("corn", "comeback-nobody"), ("townsperson", "none")]
)
def test_a_hidden_last_choice_is_named_on_its_own_phone_alone(role, line):
    other = "corn" if role == "lady-gaga" else "lady-gaga"
    room = dealt("campus", f"{role} mafioso {other}" + " townsperson" * 4).everyone("Ann")
    assert asked(room, "Ann").keys[0] == f"phone.last-choice.{line}"
    assert "phone.last-choice" not in repr((room.sent.scene, room.sent.captions, room.sent.view))


def test_the_witch_is_told_the_victim_in_a_step_for_all_and_knows_what_she_has_used():
    room = village()
    assert not any("night.not-yours" in key for name in ("Ann", "Bob", "Cy") for key in asked(room, name).keys)
    room.everyone("Ed", Bob="Ann")
    assert "secret.finding-mafia" in my_role(room, "Bob")
    room = PhoneGame(room.everyone("Go on").live.journal, resumed=True).settle()
    assert len(room.unanswered()) == 6 and asked(room, "Cy").has("secret.victim", name="Ed")
    room.everyone("Yes").pass_calls()
    assert not room.live.public.dead and "rules.potions.used-heal" in my_role(room, "Cy")
    room.tap("Cy", "Go on").settle().wait(11)
    while not room.settle().sent.view.night:
        room.everyone("Abstain")
    room.everyone("Flo").everyone("Go on")
    assert "phone.spent.potions" in asked(room, "Cy") and "phone.spent.potions" not in asked(room, "Di")


def test_a_result_in_my_role_tells_of_no_death_before_the_dawn():
    room = village("werewolf seer wild-child villager villager villager").everyone("Di")
    assert room.live.game.view(3).role == "werewolf" and room.sent.view.night
    assert "secret.finding-innocent" in my_role(room, "Bob") and "Wild Child" in room.phone("Cy").card[0]


def test_show_my_card_goes_once_it_is_used():
    room = dealt().pass_calls().tap("Bob", "Cy").settle()
    assert not room.tap("Cy", "Show my card").settle().phone("Cy").extras


def test_a_player_with_no_phone_is_named_and_words_about_keys_are_hers_alone():
    room = PhoneGame("werewolf", "werewolf hunter" + " villager" * 4, without=(2,), night="together").everyone("Ready")
    assert Said([room.sent.view.question]).has("phone.status.seat-at-the-pad", name="Bob")
    room.key("\n", "\n").key("\n", "0\n\n").everyone("Bob")
    assert "dying.last-shot" in room.asked
    assert Said([room.sent.view.question]).has("phone.status.seat-at-the-pad", name="Bob")
    assert "phone.ask.last-shot" in Said([room.sent.captions[-1].text])
    room = PhoneGame("werewolf", "werewolf" + " villager" * 5, without=(1,), night="together")
    room.play_at_random(1, until=lambda: room.live.board.round > 1)
    assert {"vote.pick", "together.call"} <= set(room.told_of().keys)
    assert "together.call" in Said(text for _, text in room.sent.transcript)
    assert not [text for _, text in story(room) if re.search(r"\b(Key|key|Enter|zero)\b", text)]
    assert not any("phone.status.at-the-pad" in Said([shown.view.question]) for shown in room.effects(ShowPhones))


def test_a_caption_that_nobody_is_reading_takes_no_time():
    posted = []
    captions.CaptionTimer(SimpleNamespace(post=posted.append), lambda: True).apply(Say(7, "word " * 90, ""))
    assert [happening.line for happening in posted] == [7]
