"""Stories with no game behind them, for authors to read."""

from collections.abc import Iterator, Sequence
from itertools import count, cycle
from random import Random

from narrator.messages import Rating
from narrator.telling.stories.occasions import CASE, NIGHT_DEATHS, OCCASIONS
from narrator.telling.stories.scene import Person
from narrator.telling.stories.teller import Storyteller
from narrator.telling.stories.theme import Theme

_ROUNDS = 3
# Choosing a plot costs more with every telling that is remembered, so no evening goes on for ever.
_GAMES_IN_AN_EVENING = 60


def samples(
    themes: Sequence[Theme], people: Sequence[Person], rating: Rating, seed: int, occasion: str = "night-death"
) -> Iterator[str]:
    """Endless stories for one occasion, from each theme in turn."""
    random = Random(seed)
    evenings = [_evening(theme, people, rating, Random(random.getrandbits(64)), occasion) for theme in themes]
    random.shuffle(evenings)
    return map(next, cycle(evenings))


def _evening(theme: Theme, people: Sequence[Person], rating: Rating, random: Random, occasion: str) -> Iterator[str]:
    """Short games, with votes and deaths that are not shown, so that there is a case and something to recall."""
    told: set[str] = set()
    needed = OCCASIONS[occasion].people
    for game in count():
        if game % _GAMES_IN_AN_EVENING == 0:
            told.clear()
        teller = Storyteller(theme, people, rating, random.getrandbits(64), told)
        living = random.sample(range(1, len(people) + 1), len(people))
        for _ in range(min(_ROUNDS, len(theme.plots_for(occasion)) // 3) or 1):
            if len(living) < needed:
                break
            most = needed + random.randrange(3) if occasion in ("night-deaths", "bomb") else needed
            seats, living = living[:most], living[most:]
            if seats and occasion in ("execution", "acquittal", "protected"):
                teller.remember_vote(seats[0], random.randint(2, 6), carried=occasion != "acquittal")
            yield teller.tell(occasion, seats, killers_known=True)
            if len(living) > max(needed, 1):
                teller.remember_vote(living[0], 2, carried=False)
                teller.remember_vote(living[-1], len(living) // 2 + 1, carried=True)
                teller.tell("execution" if occasion in NIGHT_DEATHS else "night-death", [living.pop()])
            if occasion not in CASE:
                teller.case_at_dawn(len(living), len(people))
            teller.new_round()
