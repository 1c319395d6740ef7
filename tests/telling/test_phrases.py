import re
from dataclasses import fields
from pathlib import Path

import pytest

import narrator
from narrator.errors import NarratorError
from narrator.game.days import DAYS
from narrator.game.roles import NIGHT_ABILITIES, TRAITS
from narrator.game.script import Ending
from narrator.language import SLOT, at_rating, english
from narrator.messages import Style, sentences
from narrator.storage.scripts import load_script
from narrator.telling.persona import check_persona, load_persona, persona_names
from narrator.telling.phrasebook import Phrasebook
from narrator.telling.rules import brief, describe_game, describe_role, small_print
from narrator.telling.words import Words
from tests.support.games import SCRIPTS, SHELF, script_named
from tests.support.ratings import unfit_for_pg, unfit_for_pg13
from tests.support.tables import GameRoom, make_plan
from tests.support.wording import Worded, stock_lines, worded


@pytest.mark.parametrize("voice", persona_names())
@pytest.mark.parametrize(("rating", "unfit"), [("pg", unfit_for_pg), ("pg13", unfit_for_pg13)])
def test_every_line_suits_its_rating(voice, rating, unfit):
    lines = {**stock_lines(Style(rating)), **load_persona(voice).lines}
    said = {key: " ".join(at_rating(text, rating) for text in texts) for key, texts in lines.items()}
    assert {key: unfit(text) for key, text in said.items() if unfit(text)} == {}


@pytest.mark.parametrize("script", [*SCRIPTS, SHELF])
@pytest.mark.parametrize(("rating", "unfit"), [("pg", unfit_for_pg), ("pg13", unfit_for_pg13)])
def test_role_names_calls_and_rules_suit_their_rating(script, rating, unfit):
    loaded = script_named(script)
    words = Words(loaded, rating=rating)
    texts = [
        *describe_game(words, loaded.options),
        *(sentences(words.call(turn), words.ask(turn)) for turn in loaded.turns),
    ]
    texts += [
        sentences(describe_role(words, role), brief(words, role), small_print(words, role)) for role in loaded.roles
    ]
    assert unfit(" ".join(worded(texts))) == []


def test_the_ratings_rename_roles_as_the_rules_say():
    names = [
        Words(load_script("campus"), rating=r).role(role)
        for role in ("prostitute", "pimp")
        for r in ("standard", "pg13", "pg")
    ]
    assert worded(names) == ["Prostitute", "Bartender", "Stranger", "Pimp", "Jack Bauer", "Dentist"]


def test_every_key_in_the_source_has_its_words():
    source = " ".join(path.read_text() for path in Path(narrator.__file__).parent.rglob("*.py"))
    keys = set(re.findall(r'(?:words|message)(?:\.ways|\.once)?\(\s*"([\w.-]+)"', source))
    assert len(keys) > 100
    assert {key for key in keys if "." in key and key not in english()} == set()


@pytest.mark.parametrize("kind", [*NIGHT_ABILITIES.values(), *TRAITS.values(), *DAYS.values(), Ending])
def test_every_parameter_has_words_in_the_rules(kind):
    name = getattr(kind, "name", "ending")
    assert f"rules.{name}.does" in english()
    for field in fields(kind):
        assert any(re.match(rf"rules_({name}|any)_{field.name}\b", key) for key in english().lines), field.name


def test_the_rules_follow_the_script(tmp_path):
    text = (Path(narrator.__file__).parents[1] / "scripts/seduction.toml").read_text()
    (tmp_path / "house.toml").write_text(text.replace("shots = 4", "shots = 2"))
    assert "2 times a game" in worded(describe_role(Words(load_script(str(tmp_path / "house.toml"))), "vigilante"))


def test_a_name_stays_text():
    names = ["{victim}", "{name}", "<b>", "<dead|out>", "[[x]]", "%s \\1"]
    said = GameRoom(make_plan("classic", 6, names=names)).play_out().heard()
    assert all(said.count(name) >= 3 for name in names)
    assert Worded(Phrasebook())("event.revealed", name="{role}", role="x") == "{role} was x."


def test_personas_differ_in_wording_pace_and_sound_and_vary_their_prompts():
    personas = [load_persona(name) for name in ("God", "the moderator", "News Broadcaster")]
    assert len({p.voice.rate for p in personas}) == len({p.voice.espeak for p in personas}) == 3
    mornings = set()
    for persona in personas:
        book = Phrasebook(own_lines=persona.lines)
        for book.turnover in range(2, 6):
            mornings.add(worded(book("event.dawn")))
    assert len(mornings) == 12


@pytest.mark.parametrize("voice", persona_names())
def test_a_persona_keeps_the_facts_of_each_line(voice):
    for key, variants in load_persona(voice).lines.items():
        assert all(set(SLOT.findall(text)) == set(SLOT.findall(stock_lines()[key][0])) for text in variants), key


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('event.dwan = "Hi"', "event.dawn"),
        ('event.revealed = "{nmae} was {role}"', '"name"'),
        ('night.wake = "Oi, {call}"', "same for every voice"),
        ("event.dawn = []", "no wording"),
        ("event.dawn = 3", "words in quotes"),
        ('event.dawn = "<up|"', "bracket"),
    ],
)
def test_a_mistake_in_a_voice_is_explained(tmp_path, line, message):
    (tmp_path / "v.toml").write_text(f"version = 1\n[lines]\n{line}\n")
    (problem,) = check_persona(tmp_path / "v.toml")
    assert "v.toml" in problem
    assert message in problem


def test_an_unknown_voice_gets_a_suggestion():
    with pytest.raises(NarratorError, match='"god"'):
        load_persona("good")
