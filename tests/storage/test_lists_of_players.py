"""Lists of players as people have them."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.game.seats import check_names
from narrator.storage.roster import Player, load_roster, parse_player, parse_players, save_roster
from narrator.text import fold, tidy
from tests.support.wording import Said, refused, worded

FIVE = ["Ann", "Bob", "Cy", "Di", "Ed"]


def rows(heading, row):
    return heading + "\n" * bool(heading) + "".join(row.format(name, n) + "\n" for n, name in enumerate(FIVE, 1))


def names(text, **how):
    return [player.name for player in parse_players(text, **how)]


def remarks(text):
    return "".join(worded(player.remark) for player in parse_players(text))


@pytest.mark.parametrize(
    "text",
    [
        rows("First Name,Last Name", "{},Lee"),
        rows("Surname;Given_Name", "Lee;{}"),
        rows("Nom;Prénom", "Lee;{}"),
        rows("Full Name,Email", "{},a{}@example.org"),
        rows("Timestamp,What is your name?,Coming?", "2026/03/01 19:10,{},Yes"),
        rows("Team name,Username,Your name (first only)", "Reds,x{1},{0}"),
        rows("Name Prefix,First Name,Middle Name,Phonetic First Name,Organization Name,Nickname", "Dr,{},J,,Acme,"),
        rows("Attendee\tDiet", "{}\tvegan"),
        rows("Player,Full name", "{1},{0}"),
        rows("Guest list and names,,\n,,\nName,Notes,Paid", '{},"late, sorry\n1. crisps\n# dips",{}'),
        rows("Name,Paid", "{},{}") + "Total,15\n",
        rows("| Name | Paid |\n| --- | --- |", "| {} | yes |"),
        rows("When,Name", "0{1}.03.2026,{0}"),
        rows("When,Name", "{1} Mar 2026,{0}"),
        rows("When;Name", "{1}. März 2026;{0}"),
        rows("", "\x1b[32m{}\x1b[0m"),
        rows("Name,,", "{},,"),
        rows("Name,Email", "{}"),
        rows("Your name", '"{}"'),
        rows("", "{},a{}@example.org"),
        rows("", "{1},{0}"),
        rows("", "{1}.\t{0}"),
        rows("", "{1} {0}"),
        rows("", "#{1} {0}"),
        rows("", "{1}\ufe0f\u20e3 {0}"),
        rows("", "{1}\u3001{0}"),
        rows("", "- [x] {}"),
        rows("12. March, Mafia\nPut your name below\n", "{1}) {0}") + "6)\n7)",
        "*Mafia night Friday 8pm* 🔪\n1. Ann\n2. \u2060Bob, running late\n3. \u2060Cy (late)\n4. Di +1\n5. Ed ✅\n6.\n",
        "Friday 1. Ann 2. Bob 3. Cy, 4. Di 5. Ed",
        "Ann, Bob, Cy,\nDi, Ed\n",
        "Ann, Bob\nCy, Di\nEd",
        '"Ann, Bob, Cy, Di, Ed"',
        "Ann <a@example.org>; Bob <b@example.org>; Cy; Di; Ed",
        "Ann\uff0cBob\u3001Cy\u060c Di\uff1bEd",
        "Ann\n\u3164\nBob\n\u2800\nCy\n\ufe0f\u200d\nDi\n\u0301\nEd",
    ],
)
def test_only_the_names_are_seated(text):
    assert names(text) == FIVE


@pytest.mark.parametrize(
    ("text", "seated"),
    [
        ('Name\n"Lee, Ann"\n"Ray, Bob"', ["Lee, Ann", "Ray, Bob"]),
        ('Name\n"Ann\nLee"\nBob', ["Ann Lee", "Bob"]),
        ("First name,Last name\nAnn,Lee\nAnn,Ray\nBob,Day\n,Fox", ["Ann Lee", "Ann Ray", "Bob", "Fox"]),
        ("#1 Dad,Bob", ["#1 Dad", "Bob"]),
        ("Ann\n#1 Dad\n50 Cent", ["Ann", "#1 Dad", "50 Cent"]),
        ("Ann, Cy, Jr., Bob", ["Ann", "Cy, Jr.", "Bob"]),
        ('Ann, "Salt and Pepper"', ["Ann", "Salt and Pepper"]),
        ("Salt and Pepper, Ann", ["Salt and Pepper", "Ann"]),
        ("Ann\nSalt and Pepper", ["Ann", "Salt and Pepper"]),
        ('Bob "Ace", Di', ['Bob "Ace"', "Di"]),
        ("1. Sam (tall)\n2. Sam (short)\n3. Di (she/her) ✅", ["Sam (tall)", "Sam (short)", "Di"]),
        ("Ann, Guest, Bob\nCy, Di", ["Ann", "Guest", "Bob", "Cy", "Di"]),
        ("👩\u200d🚀, ❤\ufe0f, علی\u200cرضا", ["👩\u200d🚀", "❤\ufe0f", "علی\u200cرضا"]),  # noqa: RUF001
    ],
)
def test_odd_names_stay_whole(text, seated):
    assert (names(text), remarks(text)) == (seated, "")


@pytest.mark.parametrize(
    ("text", "seated", "key", "slots"),
    [
        ("Ann, Salt and Pepper", ["Ann", "Salt", "Pepper"], "list.two-players", {"text": "Salt and Pepper"}),
        ("Ann,Salt and Pepper", ["Ann", "Salt and Pepper"], "list.one-player", {"text": "Salt and Pepper"}),
        ("1. Ann, Bob\n2. Cy", ["Ann, Bob", "Cy"], "list.one-player", {"text": "Ann, Bob"}),
        ("1. Ann\n2. Bob +1", ["Ann", "Bob"], "list.guest", {"name": "Bob"}),
        ("1. Ann\n2. Bob\nCy", ["Ann", "Bob"], "list.unnumbered", {"count": 1}),
        ("#Dad\nAnn\nBob", ["Ann", "Bob"], "list.comment", {"text": "#Dad"}),
        ("Ann\nPlayer\nBob\nCy", ["Bob", "Cy"], "list.title", {"text": "Ann"}),
        ("Friday\n- Ann\n- Bob\n- Cy", ["Ann", "Bob", "Cy"], "list.title", {"text": "Friday"}),
        ("Name,Notes\nAnn,\n,late", ["Ann"], "list.nameless", {"count": 1}),
        (rows("Kuka,Sähköposti", "{},a{}@example.org"), FIVE, "list.title", {"text": "Kuka"}),
    ],
)
def test_nobody_is_lost_or_gained_in_silence(text, seated, key, slots):
    assert names(text) == seated
    assert Said(player.remark for player in parse_players(text)).has(key, **slots)


@pytest.mark.parametrize(
    ("text", "key", "slots"),
    [
        ("1,Bob,Cy", "seats.only-digits", {"text": "1"}),
        (rows("", "{0},Lee{1}"), "list.which-column", {"text": '"Ann" or "Lee1"'}),
        (rows("Kuka,Mistä,Ikä", "{0},Oulu,3{1}"), "list.which-column", {"text": '"Kuka" or "Mistä"'}),
        (rows("Name of player,Name of friend", "{0},{0}a"), "list.which-column", {}),
        (rows("Name,Email", ",a{1}@example.org"), "list.no-column", {}),
        ('Name,Notes\nAnn,\nBob,"late\nCy,\nDi,', "list.open-quote", {}),
        ('Name,Notes\nAnn,"late\nCy,\nDi,', "list.open-quote", {}),
        ("\u3164,\u2800", "list.nobody", {}),
        ("Ann,Ann\ufe0f", "seats.same-name", {}),
        ("a\n" * 1001, "list.too-long", {"count": 1000}),
    ],
)
def test_an_unclear_list_is_refused(text, key, slots):
    with refused(key, **slots):
        parse_players(text)


def test_a_spreadsheet_with_no_heading_is_not_taken_for_a_list(tmp_path):
    (tmp_path / "a.CSV").write_text("Ann, Lee\nBob, Ray\nCy\n")
    with refused("list.which-column"):
        load_roster(str(tmp_path / "a.CSV"))


def test_a_spreadsheet_of_one_column_or_of_headings_alone():
    assert names("Name\nLee, Ann\nRay, Bob\n", from_sheet=True) == ["Lee, Ann", "Ray, Bob"]
    with refused("list.nobody"):
        names("Timestamp,Name,Email,Phone,Diet\n", from_sheet=True)


def test_pronouns_come_from_their_column():
    expected = [Player("Ann", "she"), Player("Bob", "he")]
    assert parse_players("Name,What are your pronouns?\nAnn,She/her\nBob,he") == expected
    assert parse_players("Ann,she/her\nBob,he/him") == expected


@pytest.mark.parametrize("name", ["\u3164", "\u2800 \u200b", "\ufe0f", "\U000e0041", "\u115f\u1160"])
def test_an_invisible_name_is_refused(name):
    with refused("seats.no-name"):
        check_names([name])


def test_one_player_may_have_any_name():
    assert parse_player(" Salt, and Pepper:she") == Player("Salt, and Pepper", "she")


def test_a_group_saved_by_the_first_release_reads_the_same():
    saved = "# narrator roster, version 1\n, #1 Dad:he\nName\n, 1. Kim\n, 2. Lu\nCy (late)\nTom and Jo\n"
    assert names(saved) == ["#1 Dad", "Name", "1. Kim", "2. Lu", "Cy (late)", "Tom and Jo"]


PIECES = [*"AbZ1 ,;\"'#=:()-.\uff0c|`", "she", " and ", "Jr.", "name", "sep=", "🦊", "é", "я", "<a@b.c>"]
NAMES = st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join).map(tidy)
NAMES = NAMES.filter(lambda name: name and not name.replace(" ", "").isdecimal())


def test_any_group_that_is_saved_reads_back_the_same(quick_disk):
    player = st.builds(Player, NAMES, st.sampled_from(["they", "she", "he"]))

    @settings(max_examples=60)
    @given(st.lists(player, min_size=1, max_size=8, unique_by=lambda each: fold(each.name)))
    def reads_back(group):
        assert load_roster(save_roster(group)) == group

    reads_back()
    group = [Player("Cy, Jr."), Player(""), Player("Lee, Ann", "she"), Player("")]
    assert load_roster(save_roster(group)) == group


@settings(max_examples=60)
@given(st.lists(st.text('ab1. ,;\t\n"#', max_size=12), min_size=5, max_size=5), st.sampled_from(",;\t"), st.booleans())
def test_whatever_is_in_the_notes_stays_there(notes, delimiter, name_first):
    # A row that begins with a hash is a comment.
    table = [("Name", "Notes"), *zip(FIVE, (note.lstrip("# \t") for note in notes), strict=True)]
    csv.writer(sheet := io.StringIO(), delimiter=delimiter).writerows(row[:: 1 if name_first else -1] for row in table)
    assert names(sheet.getvalue(), from_sheet=True) == FIVE
