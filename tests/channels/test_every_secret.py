"""Every ability, and some made up for the purpose, at every channel and night. No holder may miss anything."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar

import pytest
import tomli_w

from narrator.channels.seating import CannotCarry, check_carried
from narrator.cli.main import main
from narrator.game.events import Told, ToldOnWaking
from narrator.game.roles import NIGHT_ABILITIES
from narrator.game.roles.ability import Targeting
from narrator.language import english
from narrator.ports.effects import Confide, Whisper
from narrator.ports.phones import ShowPhones, Tap
from narrator.storage.journal import Journal
from narrator.storage.scripts import inline_script
from narrator.telling.confidant import secret_line
from tests.support.crossings import crossed
from tests.support.evenings import EveningRoom, Machine
from tests.support.fumbling import TABLES, keys_for, open_taps, plan_at, room_at
from tests.support.nights import SECRET_NUMBER
from tests.support.wording import worded

HOLDER, BLOCKER, MAFIA, TARGET, SECOND = 1, 2, 3, 4, 5
DECK = ("holder", "blocker", "mafia", "plain", "plain", "plain")
EVERYWHERE = [
    *((table, TABLES[table][0]) for table in TABLES),
    ("phones", "together"),
    ("phones-and-earphone", "together"),
]


@dataclass(frozen=True)
class Dream(Targeting):
    """Is told a name on waking."""

    name = "dream"
    notices: ClassVar = {"dreamt-of": 1}

    def notice(self, world, turn, holders):
        return "dreamt-of", world.side("mafia")[:1]


@dataclass(frozen=True)
class Compare(Targeting):
    """Chooses two players."""

    name = "compare"
    choices = ("player", "player")
    findings = ("alike", "unlike")

    def finding(self, world, deed):
        return "alike" if deed.answers == (TARGET, SECOND) else "unlike"


@dataclass(frozen=True)
class Weigh(Targeting):
    """Has more answers than a slot keyed unseen can hold."""

    name = "weigh"
    findings = ("light", "middling", "heavy")

    def finding(self, world, deed):
        return "heavy"


TRIALS = {kind.name: kind for kind in (Dream, Compare, Weigh)}
TOO_MUCH_FOR_CARDS = ("dream", "weigh")


@pytest.fixture(autouse=True)
def trials(monkeypatch, quick_loading):
    lines = {"secret.dreamt-of": "You dream of {name}.", "ask.compare-2": "And who else?"}
    for name, kind in TRIALS.items():
        monkeypatch.setitem(NIGHT_ABILITIES, name, kind)
        lines |= {f"ask.{name}": "Who?", f"rules.{name}.brief": "Choose.", f"rules.{name}.does": "Chooses."}
        for finding in kind().findings:
            lines |= {f"slot.{finding}": finding, f"secret.finding-{finding}": f"{{name}} is {finding}."}
    for key, line in lines.items():
        name = key.replace(".", "_")
        monkeypatch.setitem(english().lines, name, f"{name} = {line}".replace("{name}", "{ $name }"))


def source_with(ability):
    own = {"becomes": "plain"} if ability in ("defect", "idolise") else {}
    return {
        "night": ["blocker", "mafia", "holder"],
        "day": {"procedure": "trial"},
        "roles": {role: {"side": "mafia" if role == "mafia" else "town", "several": role == "plain"} for role in DECK},
        "turns": {
            "blocker": {"ability": "block", "told": True},
            "mafia": {"ability": "kill"},
            "holder": {"ability": ability, **own},
        },
        "deck": {"plain": "plain", "always": ["holder", "blocker"]},
    }


def plan_with(ability, table, night):
    script = inline_script("trial", source_with(ability), Path("house"))
    return replace(plan_at(table, "classic", 6), script=script, roles=DECK, assigned=True, night=night)


def play_a_night(room, blocked):
    """The holder chooses, the Mafia comes for them, and everyone else passes. Every slot number that is keyed is 2."""
    choices = {HOLDER: [TARGET, SECOND], BLOCKER: [HOLDER if blocked else 0] * 2, MAFIA: [HOLDER]}

    def wanted(seat, part, offered):
        value = (*choices.get(seat, ()), 0, 0)[part]
        return value if value in offered else max(offered) if seat == HOLDER else min(offered)

    for _ in range(300):
        if room.settle().live.board.phase in ("day", "over"):
            return
        prompt, question = room.wait(0.6).stage.prompt, room.live.game.question
        if taps := open_taps(room):
            seat = room.phone(taps[0].phone).seat
            part = int(bool(re.search("else|second|poison\\?$", room.phone(taps[0].phone).question)))
            value = wanted(seat, part, [tap.value for tap in taps if tap.phone == taps[0].phone])
            room.clock.send(Tap(taps[0].phone, taps[0].stamp, value))
        elif prompt and prompt.default is not None:
            room.press("\n")
        elif prompt and prompt.options:
            seat = prompt.seat or question.team.holders[0]
            part = prompt.about if prompt.purpose == "lap" else question.part
            room.press(keys_for(room, 2 if prompt.purpose == "number" else wanted(seat, part, prompt.options)))
        else:
            room.clock.step()
    raise AssertionError(f"the night never ends; stuck at {room.stage.prompt}")


def told_privately(room):
    """All that reached the holder's own channel."""
    texts = [line for shown in room.effects(Confide) if HOLDER in shown.seats for line in shown.lines]
    call = ""
    for _, effect in room.log:
        call = getattr(effect, "caption", call)
        if isinstance(effect, Whisper) and not re.match("(Bob|Cy|Di|Ed|Flo)[.,]", call):
            texts.append(effect.speech)
        elif isinstance(effect, ShowPhones) and (own := effect.handsets.get("Ann")):
            texts += worded([own.question, *own.message])
    return " ".join(texts)


def at_own_slot(room, private):
    said = " ".join(text for _, text in room.transcript).split("Morning comes")[0]
    number = re.search(SECRET_NUMBER, private)
    return "".join(re.findall(rf"(?:was|If) {number[1] if number else 2}, ([^.]+)\.", said)[-1:])


@crossed(
    ability=[*(name for name, kind in NIGHT_ABILITIES.items() if not kind.wakes_the_chosen), *TRIALS],
    where=EVERYWHERE,
    blocked=[False, True],
    traits=lambda ability, where, blocked: (
        (ability, blocked),
        where,
    ),  # a block changes what is owed
)
def test_a_holder_is_told_all_that_the_game_tells_them_or_the_table_is_refused(ability, where, blocked):
    table, night = where
    plan = plan_with(ability, table, night)
    if ability in TOO_MUCH_FOR_CARDS and plan.by_cards:
        with pytest.raises(CannotCarry, match=r"The Holder .* playing cards .* Use a screen"):
            check_carried(plan)
        return
    check_carried(plan)
    room = room_at(table, Journal(plan))
    play_a_night(room, blocked)
    rules, words = plan.script.turns["holder"].ability, room.live.words
    owed = [event for event in room.live.game.view(HOLDER).secrets if isinstance(event, Told)]
    assert bool(owed) == bool(rules.notices or rules.findings or (blocked and rules.chooses))
    private, unseeing = told_privately(room), rules.may_answer_unseeing and (plan.by_cards or night != "called")
    by_slot = plan.by_cards or "ecret number" in private
    for event in owed:
        if isinstance(event, ToldOnWaking):
            asked = private + " ".join(text for _, text in room.transcript)
            question = worded(words.ask("holder", on_lap=True)).partition("?")[0]
            assert question in asked if unseeing else worded(secret_line(words, event)) in private
        elif by_slot:
            answer = "no-answer" if blocked and rules.findings else event.answer
            assert at_own_slot(room, private) == room.words(f"slot.{answer}")
        else:
            assert "blocked" in private if event.answer == "blocked" else worded(secret_line(words, event)) in private
    if ability == "compare" and not blocked:
        assert owed[-1].answer == "alike"


def test_the_earphone_leaves_time_for_a_notice_that_no_code_outside_the_ability_knows_of():
    for night in ("called", "lap"):
        room = room_at("earphone-called", Journal(plan_with("dream", "earphone-called", night)))
        play_a_night(room, blocked=False)
        (whisper,) = (whisper for whisper in room.effects(Whisper) if "You dream of Cy." in whisper.speech)
        assert room.stage.whisper_seconds(whisper.speech) <= 1.25 * whisper.seconds


def test_an_ability_cannot_tell_what_it_has_not_declared(monkeypatch):
    monkeypatch.setattr(Weigh, "finding", lambda self, world, deed: "enormous")
    with pytest.raises(ValueError, match="do not declare"):
        play_a_night(room_at("screen-called", Journal(plan_with("weigh", "screen-called", "called"))), blocked=False)


def test_check_and_set_up_give_the_reason(tmp_path, capsys):
    (path := tmp_path / "dreams.toml").write_text(tomli_w.dumps(source_with("dream")))
    assert main(["check", str(path)]) == 2
    assert "playing cards cannot carry" in capsys.readouterr().err
    room = EveningRoom(Machine(has_screen=False), str(path), "7").settle()
    assert "playing cards cannot carry" in room.heard()
    assert (room.stage.prompt.purpose, room.live) == ("start", None)
