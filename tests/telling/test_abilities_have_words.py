"""Names whatever a new ability lacks, before a table finds out in the middle of a game."""

import ast
import inspect

import pytest

from narrator.game.events import TABLE, Event
from narrator.game.roles import NIGHT_ABILITIES, TRAITS
from narrator.play import dying
from narrator.play.night.slots import MOST_ANSWERS
from narrator.storage.scripts import load_script
from narrator.telling.announcer import STORY_OF_EVENT, Announcer
from narrator.telling.phrasebook import stock_lines
from narrator.telling.stories import OCCASIONS, Person, Storyteller, load_theme
from narrator.telling.words import Words

ABILITIES = NIGHT_ABILITIES | TRAITS
UNSPOKEN = ("limbo",)


def calls(kind, function):
    """The positional arguments of each call to this function in an ability's file."""
    nodes = ast.walk(ast.parse(inspect.getsource(inspect.getmodule(kind))))
    return [node.args for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == function]


def words_in(argument):
    return {node.value for node in ast.walk(argument) if isinstance(node, ast.Constant) and type(node.value) is str}


def topics(kind):
    named = [args[0] for args in calls(kind, "Question")] + [args[2] for args in calls(kind, "last_choice")]
    return {topic for argument in named for topic in words_in(argument)}


def keys_needed(kind):
    yield f"rules.{kind.name}.brief"
    if kind.name in NIGHT_ABILITIES:
        yield f"ask.{kind.name}"
        yield from (key for finding in kind.findings for key in (f"slot.{finding}", f"secret.finding-{finding}"))
    else:
        yield from (key for topic in topics(kind) for key in (f"dying.{topic}", f"phone.ask.{topic}"))
    for args in calls(kind, "world.kill"):
        yield from (f"event.{cause}" for cause in words_in(args[1]) - set(OCCASIONS))
    for args in calls(kind, "world.tell"):
        section = "event" if ast.unparse(args[1]) == "TABLE" else "secret"
        yield from (f"{section}.{each}" for each in words_in(args[0]) - {"finding", *STORY_OF_EVENT, *UNSPOKEN})


@pytest.mark.parametrize("name", ABILITIES)
def test_an_ability_has_every_line_that_it_can_need(name):
    assert set(keys_needed(ABILITIES[name])) - set(stock_lines()) == set()


@pytest.mark.parametrize("name", TRAITS)
def test_the_table_knows_each_question_put_to_the_dying(name):
    assert topics(TRAITS[name]) - set(dying.TOPICS) == set()


@pytest.mark.parametrize("name", NIGHT_ABILITIES)
def test_findings_fit_a_slot_beside_no_answer(name):
    assert len(NIGHT_ABILITIES[name].findings) < MOST_ANSWERS


def test_a_death_that_no_theme_has_a_story_for_is_told_by_its_own_line():
    names = ("Ann", "Bob", "Cy")
    words = Words(load_script("classic"), names, own_lines={"event.curse": ("{other} curses {name}.",)})
    stories = Storyteller(load_theme("noir"), [Person(name) for name in names], "standard", 1, set())
    lines = Announcer(words, stories, eyes_shut=True).lines(Event("died", TABLE, (2, 3), count=1, detail="curse"))
    assert [line.text for line in lines] == ["Ann curses Bob.", "Ann curses Cy."]
