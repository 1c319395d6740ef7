"""Rosters and settings, as people really save them."""

import pytest

from narrator.errors import NarratorError
from narrator.storage.roster import Player, load_roster, parse_players, save_roster
from narrator.storage.settings import Settings, load_settings, save_settings, settings_path
from tests.support.wording import refused

GROUP = [Player("Ann"), Player("José"), Player("Mary Jane")]


@pytest.mark.parametrize(
    "saved",
    [
        "Ann,José,Mary Jane".encode(),
        "\ufeffAnn\r\n\r\n José \r\nMary  Jane\r\n".encode(),
        "Ann; Jose\u0301;\tMary Jane,\n,,\n".encode("utf-16"),
        'Name\n"Ann"\n"José"\n"Mary Jane"\n'.encode("cp1252"),
        "```csv\nsep=;\nAnn;José;Mary Jane\n```".encode(),
        "# Friday\nAnn, José\nMary Jane".encode(),
        "Friday's table:\n1. Ann\n2) José\n 3: Mary Jane".encode(),
        "- Ann\n* José\n• Mary Jane".encode(),
        "Players: Ann, José and Mary Jane".encode(),
        "Ann, José, and Mary Jane".encode(),
        "Mafia night,,\n,,\nSeat,Name,Pronouns\n1,Ann,\n2,José,they/them\n3,Mary Jane,".encode(),
    ],
)
def test_a_roster_reads_however_it_was_typed(tmp_path, saved):
    (tmp_path / "friday.txt").write_bytes(saved)
    assert load_roster(str(tmp_path / "friday.txt")) == GROUP


def test_pronouns_and_sounds():
    players = parse_players("Ann:she, Bob (He/Him), Niamh=Neeve:she, Sam:they, Dr: No")
    assert players == [
        Player("Ann", "she"),
        Player("Bob", "he"),
        Player("Niamh", "she", "Neeve"),
        Player("Sam"),
        Player("Dr: No"),
    ]


def test_columns_and_names_that_look_like_something_else():
    assert parse_players("#\tPronouns\tPlayer\tPaid\n1\tshe\tAnn\tyes\n2\tHe/Him\tBob\n3") == [
        Player("Ann", "she"),
        Player("Bob", "he"),
    ]
    assert parse_players("Li, He, 2Pac, Andy") == [Player("Li"), Player("He"), Player("2Pac"), Player("Andy")]


def test_a_saved_group_comes_back_whole():
    odd = ("Name", "Ann:", "../Zoë", "- Bob", "1. Kim", "Players: two", "Tom and Jo", "she")
    group = [Player("#1 Dad", "he"), *map(Player, odd)]
    assert load_roster(save_roster(group)) == group


@pytest.mark.parametrize(
    ("text", "key", "slots"),
    [
        ("", "list.nobody", {}),
        ("Ann,ann", "seats.same-name", {}),
        ("A" * 99, "seats.long-name", {"count": 40}),
        pytest.param("a\n" * 99, "seats.same-name", {}, id="long"),
        pytest.param("a,b\n" * 9999, "list.too-long", {}, id="huge"),
        ("9" * 5000, "list.too-many", {"count": 30}),
    ],
)
def test_bad_players_are_refused(text, key, slots):
    with refused(key, **slots):
        parse_players(text)


def test_a_newer_roster_is_refused(tmp_path):
    (tmp_path / "r.txt").write_text("# narrator roster, version 2\nAnn")
    with refused("list.newer"):
        load_roster(str(tmp_path / "r.txt"))


def test_settings_come_back_whole():
    sound = {"speed": 1.3, "voice_volume": 0.4, "ambience_volume": 0, "introduced": True, "cards": True, "phones": True}
    settings = Settings("campus", 9, "x", "together", 12.5, True, "USB", True, "pg", "god", True, "space", **sound)
    save_settings(settings)
    assert load_settings() == settings


def test_the_settings_of_the_first_release_open_whole():
    save_settings(Settings())
    settings_path().write_text(
        'version = 1\ngame = "campus"\nseats = 9\nroster = "x"\nnight = "lap"\npace = 8.0\nlisten = true\n'
        'earphone = "USB"\neyes_free = true\nrating = "pg"\nvoice = "god"\nnatural = true\ntheme = "space"\n'
        "speed = 1.3\nvoice_volume = 0.4\nambience_volume = 0.0\nintroduced = true\n"
    )
    first = ("campus", 9, "x", "lap", 8, True, "USB", True, "pg", "god", True, "space", 1.3, 0.4, 0, True)
    assert load_settings() == Settings(*first, cards=False, phones=False)


def test_edited_settings_read_like_clean_ones():
    save_settings(Settings())
    settings_path().write_text('\ufeffVersion = 1\r\nRating = " PG "\r\n"Voice Volume" = 1\r\n', encoding="utf-8")
    assert load_settings() == Settings(rating="pg", voice_volume=1)


@pytest.mark.parametrize(("line", "message"), [("pace = 0", "pace"), ("version = 2", "newer"), ("ratng = 1", "rating")])
def test_bad_settings_are_explained(line, message):
    save_settings(Settings())
    settings_path().write_text(line)
    with pytest.raises(NarratorError, match=message):
        load_settings()


@pytest.mark.parametrize("text", ['["Ann", "Bob"]', '[\n {"name": "Ann"}]', '{"players": ["Ann", "Bob"]}'])
def test_json_gets_no_seats(text):
    with refused("list.json"):
        parse_players(text)
