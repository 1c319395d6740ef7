"""The pages' own words. Whatever names a role or a side comes from the game instead."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

PAGE = Path(__file__).with_name("page")


@cache
def page_words() -> Mapping[str, str]:
    sections = tomllib.loads((PAGE / "words.toml").read_text("utf-8"))
    return {f"{section}.{key}": text for section, lines in sections.items() for key, text in lines.items()}
