"""What the first word, and a replay with no words, do not wait for."""

import subprocess
import sys
from pathlib import Path

RECORD = Path(__file__).parents[2] / "docs" / "recording" / "night.toml"
LIBRARIES = {"babel", "fluent", "unicode_rbnf", "numpy"}


def loaded_by(code):
    program = f"import sys\n{code}\nprint(*sys.modules)"
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    return LIBRARIES.intersection(printed.split())


def test_the_outcome_of_a_record_needs_no_language():
    assert not loaded_by(f"from narrator.cli.main import main\nassert main(['replay', {str(RECORD)!r}, '--json']) == 0")


def test_numbers_are_spelt_only_to_compare_real_names():
    compare = "from narrator.controls.hearing.names import said_the_same as same\nassert same({}) == {}"
    assert not loaded_by(compare.format(["Seat 1", "Seat 2"], []))
    assert "unicode_rbnf" in loaded_by(compare.format(["Seat 1", "Seat One"], [("Seat 1", "Seat One")]))
