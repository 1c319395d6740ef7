import re

import pytest

from narrator.cli.main import main


@pytest.mark.parametrize(("deck", "seats"), [("starter", 8), ("mafia=2,baker", 8), ("mafia=2,townsperson=4", 6)])
def test_a_demo_fills_a_deck_that_does_not_make_a_table_by_itself(capsys, deck, seats):
    assert main(["demo", "seduction", "--no-sound", "--seed", "1", "--deck", deck]) == 0
    numbered = re.findall(r"(?m)(?:^|from 1 to )(\d+)[:.] ", capsys.readouterr().out)
    assert max(map(int, numbered)) == seats
