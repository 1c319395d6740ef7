"""The listener's data files."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any


@cache
def read(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


def message(key: str, **slots: object) -> str:
    return str(read("messages")[key]).format(**slots)


ENGLISH = read("english")
