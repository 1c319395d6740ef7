import pytest

from narrator import folders
from narrator.messages import Name, listed
from narrator.storage.scripts import load_script
from narrator.telling.words import Words
from tests.support.wording import worded

PLURALS = (
    "Mafia:Mafia Mafioso:Mafiosi Townsperson:Townspeople Angel:Angels Judas:Judases Witch:Witches six:sixes "
    "Spy:Spies Jockey:Jockeys Werewolf:Werewolves Thief:Thieves Chief:Chiefs Hitman:Hitmen Shaman:Shamans"
)


@pytest.mark.parametrize(("one", "many"), [pair.split(":") for pair in PLURALS.split()])
def test_plurals(one, many):
    assert worded(Name(one, "plural")) == many


def test_lists():
    assert [worded(listed("ABC"[:count])) for count in range(4)] == ["", "A", "A and B", "A, B and C"]


@pytest.mark.parametrize(
    ("name", "several", "said"),
    [
        ("Miss Marple", "false", "Miss Marple"),
        ("Dr. Watson", "false", "Dr. Watson"),
        ("The Oracle", "false", "The Oracle"),
        ("Missionary", "false", "the Missionary"),
        ("Cornet Player", "false", "the Cornet Player"),
        ("Unicorn", "true", "a Unicorn"),
        ("FBI Agent", "true", "an FBI Agent"),
    ],
)
def test_a_house_role_gets_the_article_that_its_name_needs(tmp_path, name, several, said):
    role = f'\n[roles.guest]\nside = "town"\nname = "{name}"\nseveral = {several}\n'
    (tmp_path / "house.toml").write_text((folders.shipped("scripts") / "classic.toml").read_text() + role)
    assert worded(Words(load_script(str(tmp_path / "house.toml"))).the_role("guest")) == said
