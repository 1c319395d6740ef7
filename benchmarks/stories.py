"""How varied the night deaths are, how long they run, how many are deeds or name the player early, and their cost."""

import re
import time
from itertools import islice

from narrator.messages import RATINGS
from narrator.telling.stories import Person, Theme, load_theme, theme_names
from narrator.telling.stories.samples import samples

PEOPLE = [Person(name) for name in ("Ann", "Bob", "Cy", "Dee", "Eve", "Finn", "Gus", "Hana")]
SEEDS = (11, 12)


def variety(stories: list[str]) -> tuple[int, int]:
    """How many different stories there are with the names removed, and how many different first five words."""
    names = re.compile(rf"\b({'|'.join(person.name for person in PEOPLE)})\b")
    bare = [tuple(re.findall(r"[\w']+", names.sub("", story).lower())) for story in stories]
    return len(set(bare)), len({words[:5] for words in bare})


def names_at_once(story: str, names: list[str]) -> bool:
    """Whether the first sentence has them all, and one of them starts within eight words."""
    first = re.split(r"[.!?] ", story)[0]
    return all(name in first for name in names) and len(first[: min(map(first.index, names))].split()) < 8


def names_first_and_last(story: str) -> bool:
    fact = re.split(r"[.!?] ", story)[-1]
    return any(person.name in fact and names_at_once(story, [person.name]) for person in PEOPLE)


def names_the_killers(story: str, themes: list[Theme]) -> bool:
    return any(theme.killers.lower() in story.lower() for theme in themes)


def main() -> None:
    started = time.perf_counter()
    themes = [load_theme(name) for name in theme_names()]
    print(f"loading a theme: {(time.perf_counter() - started) / len(themes) * 1000:.0f} ms")
    print(f"1,000 night deaths, the worst of {len(SEEDS)} seeds")
    headings = f"{'theme':<9}{'rating':<10}{'plots':>6}{'differ':>8}{'openings':>10}{'most words':>12}{'deeds':>7}"
    print(f"{headings}{'named':>7}  plots alone differ")
    print(f"{'target':<19}{40:>6}{950:>8}{150:>10}{52:>12}{'50%':>7}{'95%':>7}")
    for label, chosen in [("all", themes), *((theme.name, [theme]) for theme in themes)]:
        for rating in RATINGS:
            runs = [list(islice(samples(chosen, PEOPLE, rating, seed), 1000)) for seed in SEEDS]
            different, openings = map(min, zip(*map(variety, runs), strict=True))
            plots = sum(rating in plot.ratings for theme in chosen for plot in theme.plots["night-death"])
            longest = max(len(story.split()) for run in runs for story in run)
            bare = min(variety([re.sub(r"[^.!?]*.$", "", story) for story in run])[0] for run in runs)
            deeds = min(sum(names_the_killers(story, chosen) for story in run) / len(run) for run in runs)
            named = min(sum(map(names_first_and_last, run)) / len(run) for run in runs)
            figures = f"{plots:>6}{different:>8}{openings:>10}{longest:>12}{deeds:>7.0%}{named:>7.0%}{bare:>20}"
            print(f"{label:<9}{rating:<10}{figures}")
    for count in (1000, 10_000):
        started = time.process_time()
        list(islice(samples(themes, PEOPLE, "standard", SEEDS[0]), count))
        print(f"making {count:,} stories: {time.process_time() - started:.1f} s of processor time")


if __name__ == "__main__":
    main()
