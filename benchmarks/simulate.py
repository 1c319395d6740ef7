"""How fast bots play, how quickly set-up can judge a deck, and whether its figures and its swaps hold up."""

import argparse
import json
import subprocess
import sys
import time
from random import Random

from narrator.bots.odds import appraise, is_fair
from narrator.bots.pool import cores
from narrator.bots.simulation import Match
from narrator.game.decks import default_deck
from narrator.game.decks.limits import dealt_together
from narrator.game.script import Script
from narrator.storage.scripts import load_script

GAMES = ("classic", "original", "seduction", "extended", "campus")


def speed(name: str, games: int) -> None:
    command = [sys.executable, "-m", "narrator", "simulate", name, "--players", "12", "--games", str(games), "--json"]
    started = time.perf_counter()
    figures = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    took = time.perf_counter() - started
    print(f"{name}: {figures['games']:,} twelve-player games on {cores()} cores in {took:.1f} s (target: 10,000 in 60)")


def odd_deck(script: Script, rng: Random) -> list[str]:
    """What a host might choose on a whim."""
    players = rng.randint(max(script.min_players, 7), 14)
    deck = [script.deck.mafia] * rng.randint(1, players // 3)
    for role in script.roles.values():
        if role.id not in deck and rng.random() < 0.4 and len(deck) + 2 < players:
            deck += dealt_together(role)
    return deck + [script.deck.plain] * (players - len(deck))


def appraisal(scripts: list[Script]) -> None:
    for label, pick in (("default", lambda deck: deck), ("chosen", lambda deck: [deck[0], *deck[:-1]])):
        times = []
        for script in scripts:
            for players in (7, 12, 30):
                deck = pick(default_deck(script, players))
                started = time.perf_counter()
                appraise(script, deck)
                times.append(time.perf_counter() - started)
        print(f"judging a {label} deck: at worst {max(times) * 1000:.0f} ms (target: under 1,000)")


def swaps(scripts: list[Script], decks_a_game: int) -> None:
    rng, leans = Random(1), []
    for script in scripts * decks_a_game:
        deck = odd_deck(script, rng)
        if change := appraise(script, deck).change:
            swapped = list(deck)
            swapped[deck.index(change[0])] = change[1]
            tallies = (Match(script, each, script.options, seed="fresh").tally(range(200)) for each in (deck, swapped))
            leans.append([abs(tally.chance("mafia") - 0.5) for tally in tallies])
    before, after = (100 * sum(column) / len(leans) for column in zip(*leans, strict=True))
    helped = sum(second < first for first, second in leans)
    print(f"the swap helped {helped} of {len(leans)} leaning decks: from {before:.0f} points off even to {after:.0f}")


def fairness(scripts: list[Script]) -> None:
    for script in scripts:
        chances = [stored.figures.mafia_chance for stored in script.deck.stored.values() if stored.figures]
        print(
            f"{script.id}: the search measured {sum(map(is_fair, chances))} of {len(chances)} default decks"
            f" at 40 to 60% (from {min(chances):.0%} to {max(chances):.0%})"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--full", action="store_true", help="time every game, not just the slowest, and try more swaps")
    full = parser.parse_args().full
    scripts = [load_script(name) for name in GAMES]
    for name in GAMES if full else ["seduction"]:
        speed(name, 10_000)
    appraisal(scripts)
    swaps(scripts, 12 if full else 3)
    fairness(scripts)


if __name__ == "__main__":
    main()
