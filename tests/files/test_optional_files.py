"""A damaged file that nobody asked for is left out, and its mistake is handed back."""

import pytest

from narrator import folders
from narrator.errors import NarratorError
from narrator.telling.persona import check_persona, load_persona
from narrator.telling.stories import load_theme, sound_theme_names, theme_names, theme_titles
from narrator.telling.stories.reading import Reader
from tests.support.wording import worded


def write(name, text):
    path = folders.config() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def test_a_theme_loads_without_damaged_in_jokes():
    write("in-jokes.toml", "version = 1\nhaunts = [Dave]\n")
    assert load_theme("space", left_out := []).plots
    assert ["in-jokes.toml" in mistake and "line 2" in mistake for mistake in worded(left_out)] == [True]


def test_in_jokes_are_read_as_forgivingly_as_scripts():
    write("in-jokes.toml", '```toml\nversion = 1\n[players.Mary Jane]\ntrade = "baker"\n```')
    assert "mary-jane" in load_theme("space").players


def test_a_half_written_theme_is_not_offered_and_is_refused_by_name():
    shipped = theme_names()
    write("story_templates/mine/theme.toml", 'version = 1\ntitle = "Mine"\n')
    assert sound_theme_names(left_out := []) == shipped
    assert ["mine" in mistake for mistake in worded(left_out)] == [True]
    with pytest.raises(NarratorError, match="mine"):
        load_theme("mine")


def test_a_damaged_copy_gives_way_to_what_was_shipped():
    theme, persona = load_theme("space"), load_persona("narrator")
    write("story_templates/space/theme.toml", "version = ")
    write("voices/narrator.toml", "version = ")
    assert "space" in sound_theme_names([])
    assert load_theme("space", left_out := []).title == theme.title
    assert load_persona("narrator", left_out) == persona
    assert len(left_out) == 2


def test_a_damaged_persona_does_not_hide_another():
    write("voices/a.toml", "version = ")
    write("voices/b.toml", 'version = 1\nname = "The Butler"\n[lines]')
    assert load_persona("butler").id == "b"


@pytest.mark.parametrize("line", ["<{oops|fine>", "<fine|{oops|fine>", "<fine|oops}>", "{name", "<a|b"])
def test_a_bracket_left_open_at_any_rating_is_a_mistake(line):
    (mistake,) = check_persona(write("voice.toml", f'version = 1\n[lines]\nevent.revealed = "{line}"\n'))
    assert "line 3" in mistake
    assert "left open" in mistake


def test_the_shipped_themes_titles_are_had_from_their_main_files_alone(monkeypatch):
    titles, opened, read = {name: load_theme(name).title for name in theme_names()}, [], Reader.read
    monkeypatch.setattr(Reader, "read", lambda reader, path: (opened.append(path.name), read(reader, path)))
    assert theme_titles([]) == titles
    assert opened == ["theme.toml"] * len(titles)
