# ruff: noqa: RUF001
import tomllib
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

from narrator.controls.phones.site import page_words
from narrator.language import SHIPPED, SLOT, Language, at_rating, english
from narrator.messages import RATINGS, Name, Player, message
from narrator.telling.persona import load_persona
from narrator.telling.phrasebook import Phrasebook

OLD_PERSONA = Path(__file__).with_name("persona-0e38c75.toml")


@pytest.mark.parametrize("folder", sorted(SHIPPED.iterdir()), ids=lambda folder: folder.name)
def test_every_line_is_fluent_and_is_found_once(folder):
    text = "\n".join(path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.ftl")))
    lines, entries = Language(folder).lines, parse(text, with_spans=False).body
    rated = [at_rating(line, rating) for line in lines.values() if "|" in line for rating in RATINGS]
    assert [entry.content for entry in entries + parse("\n".join(rated)).body if isinstance(entry, ast.Junk)] == []
    names = ["-" * isinstance(it, ast.Term) + it.id.name for it in entries if isinstance(it, ast.Message | ast.Term)]
    assert names == list(lines)


def test_a_persona_from_the_last_release_has_every_line_said():
    written = tomllib.loads(OLD_PERSONA.read_text(encoding="utf-8"))["lines"]
    words = Phrasebook(own_lines=load_persona(str(OLD_PERSONA)).lines)
    for key, template in written.items():
        count = 1 if key.endswith("-one") and key not in english() else 2
        slots = dict.fromkeys(SLOT.findall(template), "x") | {"count": count}
        assert english().render(words(key.removesuffix("-one") if count == 1 else key, **slots)) == template.format(
            **slots
        )


RUSSIAN = {
    "language.toml": """
version = 1
name = "Русский"
locale = "ru"
numbers = "ru"
lists = { commas = ", ", hurried = " и " }
forms = { player-accusative = [['а$', 'у'], ['(?<=[бвгдзклмнпрст])$', 'а']] }
""",
    "names.toml": """
Mafia = { name = "мафиозо", few = "мафиозо", many = "мафиози" }
Doctor = { name = "доктор", few = "доктора", many = "докторов", instrumental = "доктором" }
""",
    "table.ftl": """
role_several = { $count } { $count ->
    [one] { $role }
    [few] { FORM($role, "few") }
   *[many] { FORM($role, "many") }
}
event_accused = Обвиняют { FORM($name, "accusative") }.
event_revealed = { FORM($name, "gender") ->
    [feminine] { $name } была { FORM($role, "instrumental") }.
    [masculine] { $name } был { FORM($role, "instrumental") }.
   *[unknown] { $name } — { $role }.
}
page_screen_players = { $count } { $count ->
    [one] игрок
    [few] игрока
   *[many] игроков
}
""",
}


@pytest.fixture
def russian(tmp_path):
    for name, text in RUSSIAN.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    return Language(tmp_path)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        (message("role.several", count=2, role=Name("Mafia")), "2 мафиозо"),
        (message("role.several", count=5, role=Name("Mafia")), "5 мафиози"),
        (message("role.several", count=21, role=Name("Doctor")), "21 доктор"),
        (message("role.several", count=2, role=Name("Doctor")), "2 доктора"),
        (message("role.several", count=5, role=Name("Doctor")), "5 докторов"),
        (message("event.accused", name=Player("Анна", 1)), "Обвиняют Анну."),
        (message("event.accused", name=Player("Иван", 2)), "Обвиняют Ивана."),
        (message("event.revealed", name=Player("Анна", 1, "she"), role=Name("Doctor", "the")), "Анна была доктором."),
        (message("event.revealed", name=Player("Иван", 2, "he"), role=Name("Doctor", "the")), "Иван был доктором."),
        (message("event.revealed", name=Player("Саша", 3), role=Name("Doctor", "the")), "Саша — доктор."),
    ],
)
def test_a_folder_alone_decides_plurals_cases_and_gender(russian, line, said):
    assert russian.render(line) == said


def test_a_page_is_given_a_wording_for_each_count(russian):
    players = page_words(russian)["screen.players"]
    assert [players[count] for count in (1, 2, 5, 21)] == ["1 игрок", "2 игрока", "5 игроков", "21 игрок"]
