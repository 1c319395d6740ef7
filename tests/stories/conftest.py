import pytest

from narrator.telling.stories import Person, Storyteller, load_theme
from tests.support.stories import write_theme

PEOPLE = [Person("Ann", "she"), Person("Bob", "he"), Person("Cy"), Person("Dee"), Person("Eve")]


@pytest.fixture
def teller(tmp_path):
    def make(rating="standard", seed=0, told=None, people=PEOPLE, side="", **changes):
        changes.setdefault("facts", {"night-death": ["Bye, {name}."], "execution": ["Out, {name}."]})
        theme = load_theme(str(write_theme(tmp_path / "mine", **changes)))
        return Storyteller(theme, people, rating, seed, set() if told is None else told, side=side)

    return make
