"""Reading scripts as people write them, and what `narrator check` says of them."""

import pytest

from narrator import folders
from narrator.cli.main import main
from narrator.storage.scripts import load_script
from tests.support.games import SCRIPTS, shipped

SMALL = """\
night = ["mafia", "doctor"]
[day]
procedure = "trial"
[roles.mafia]
side = "mafia"
[roles.doctor]
side = "town"
other_names = ["Medic"]
[roles.townsperson]
side = "town"
several = true
[turns.mafia]
held_by = "mafia members"
ability = "kill"
[turns.doctor]
ability = "save"
stops = ["mafia"]
"""


@pytest.fixture
def check(tmp_path, capsys):
    def run(text):
        (tmp_path / "house.toml").write_text(text, "utf-8")
        status = main(["check", str(tmp_path / "house.toml")])
        return status, "".join(capsys.readouterr())

    return run


def changed(old, new):
    assert old in SMALL
    return SMALL.replace(old, new, 1)


def test_everything_shipped_checks_clean(capsys):
    themes = [path for path in folders.shipped("story_templates").iterdir() if path.is_dir()]
    files = [*SCRIPTS, *map(str, folders.named_files("voices").values()), str(themes[0])]
    assert main(["check", *files]) == 0
    assert [line.split(": ")[1].split(" in ")[0] for line in capsys.readouterr().out.splitlines()] == [
        "no mistakes"
    ] * len(files)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (changed('"save"', '"safe"'), 'line 16, turns.doctor.ability: "safe" is not known here. Did you mean "save"?'),
        (changed("stops", "stop"), 'line 17, turns.doctor.stop: there is no such setting here. Did you mean "stops"?'),
        (changed('["mafia"]\n', '["mafai"]\n'), 'line 17, turns.doctor.stops: there is no turn "mafai". Did you mean'),
        (changed(', "doctor"]', "]"), 'line 1, night: the turn "doctor" is never called'),
        (changed('"doctor"]', '"doctor", "Medic"]'), 'the turn "doctor" is listed twice'),
        (changed('side = "town"', 'sid = "town"'), 'line 6, roles.doctor: "side" is missing. Is "sid" a slip for it?'),
        (changed('side = "mafia"', 'side = "town"'), 'needs a role with side = "mafia"'),
        (changed('"save"', '"bomb"'), "belongs in the role's own table"),
        (SMALL + "shots = -1", "line 18, turns.doctor.shots: this must be a whole number"),
        (SMALL + "shots = [", "not valid TOML"),
        (SMALL + "a = { Mary Jane = 1, Mary Jane = 2 }\n", "Mary Jane = 2 }'. Something there is given twice"),
        (SMALL + "a = 1\na = 2\n", "given twice"),
        (SMALL + "a = {\n b = 1 }\n", "must be on one line"),
        ("version = 2\n" + SMALL, "reads up to version 1"),
        (SMALL + '[roles.maniack]\nborrow = "extended"', 'extended has no role "maniack". Did you mean "maniac"?'),
        (SMALL + '[roles.maniac]\nborrow = "extend"', 'Did you mean "extended"?'),
        (SMALL + '[roles.maniac]\nborrow = "extended"', 'the turn "maniac" is never called'),
        (SMALL + '[roles.maniac]\nborrow = "./house.toml"', "borrows from a script that borrows from it"),
        (SMALL + '[roles.angel]\nborrow = "campus"', "the script has a doctor"),
        (SMALL + "".join(f'[roles.r{n}]\nside = "town"\n' for n in range(100)), "from 1 to 100"),
        ('colour = "red"', "is not a script"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_mistake_is_named_with_its_place_and_cure(check, text, message):
    status, said = check(text)
    assert (status, said.count("\n")) == (2, 1)
    assert "house.toml" in said and message in said


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (changed('stops = ["mafia"]', ""), "line 15, turns.doctor: this save stops nothing"),
        (changed('stops = ["mafia"]', 'stops = ["doctor"]'), '"doctor" is not a night attack'),
        (changed('"save"\nstops = ["mafia"]', '"block"'), "none follows"),
        (SMALL + '[deck]\nalways = ["docter"]', 'deck.always: there is no role "docter"'),
        ("min_players = 30\n" + SMALL + '[deck.default]\n30 = "mafia"', "roles.doctor: no default deck deals"),
        (changed('"kill"', '"silence"'), "the Mafia never kills"),
        (changed('"kill"', '"kill"\nlast_word = "doctor"'), "does not hold this turn"),
        (changed('"Medic"]', '"Medic"]\nability = "heartbreak"'), "this takes two holders"),
        (SMALL.replace('side = "town"', 'side = "town"\ncard = "two"'), '"doctor" has the two too'),
    ],
    ids=lambda value: value[-30:],
)
def test_a_legal_slip_gets_a_warning(check, text, warning):
    status, said = check(text)
    assert status == 0 and said.startswith("warning: ") and warning in said


def test_one_bad_file_does_not_hide_the_next(tmp_path, capsys):
    assert main(["check", str(tmp_path / "missing.toml"), "classic"]) == 2
    out, err = capsys.readouterr()
    assert "Cannot read" in err and "no mistakes" in out


def _rules(script):
    return script.roles, script.turns, script.day, script.ending, script.options


@pytest.mark.parametrize(
    "text",
    [
        changed('["mafia", "doctor"]', '[" The Mafia ", "MEDICS"]'),
        changed("[turns.doctor]", '[Turns.Doctor]\n"Held By" = "medic"'),
        changed("several = true", "Several = TRUE"),
        changed("other_names", "Other Names"),
        changed('stops = ["mafia"]', 'stops = "Mafia"'),
    ],
)
def test_other_spellings_read_like_the_clean_script(text, tmp_path):
    (tmp_path / "clean.toml").write_text(SMALL, "utf-8")
    (tmp_path / "other.toml").write_text(text, "utf-16", newline="\r\n")
    assert _rules(load_script("other.toml", tmp_path)) == _rules(load_script("clean.toml", tmp_path))


def test_a_role_is_borrowed_by_any_name_without_what_the_borrower_lacks(tmp_path):
    extra = '[roles.Crazy Scientist]\nborrow = "Extended"\n[turns.scientist]\nshots = 1\n'
    extra += '[roles.boss]\nborrow = "extended"\n'
    (tmp_path / "house.toml").write_text(changed('"doctor"]', '"doctor", "Crazy Scientist"]') + extra, "utf-8")
    script = load_script("house.toml", tmp_path)
    assert (script.turns["scientist"].ability.shots, script.turns["scientist"].ability.self_target) == (1, "always")
    assert (script.turns["mafia"].held_by, script.roles["boss"].trait.line) == (("mafia", "boss"), ())


INVESTIGATORS = ("detective", "detective", "angel", "sheriff", "sheriff", "detective", "seer")


@pytest.mark.parametrize(
    ("name", "word", "role"),
    [
        *((name, word, role) for word in ("Detective", "Inspector", "Sheriff", "Investigator")
          for name, role in zip(SCRIPTS, INVESTIGATORS, strict=True)),
        *((name, word, "doctor") for word in ("Medic", "nurse") for name in SCRIPTS if "doctor" in shipped(name).roles),
        ("werewolf", "Bodyguard", "defender"),
        ("campus", "Angel", "doctor"), ("campus", "Paranoid Gun Owner", "gun-owner"),
        ("campus", "Vigilante", "gun-owner"),
        ("campus", "Jack Bauer", "pimp"), ("campus", "Dentist", "pimp"), ("campus", "Star-Crossed Lovers", "lover"),
        ("seduction", "Mafia Silencer", "silencer"), ("seduction", "Bartender", "prostitute"),
        ("seduction", "the stranger", "prostitute"), ("extended", "Crazy Scientist", "scientist"),
        ("original", "guardian angel", "angel"),
    ],
)  # fmt: skip
def test_a_role_and_its_turn_go_by_other_names(name, word, role):
    assert (shipped(name).roles_named(word), shipped(name).turn_named(word)) == ((role,), role)
