"""What goes to a phone and what comes back, as JSON. A frame is drawn from one handset and from public facts."""

import hashlib
import json
import re
import secrets
from collections.abc import Sequence
from typing import Any

from narrator.ports.effects import Say
from narrator.ports.phones import ShowPhones

_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")
_FIELDS: dict[str, dict[str, type]] = {
    "hello": {"token": str, "code": str},
    "code": {"code": str},
    "join": {"name": str, "seat": int},
    "tap": {"run": str, "prompt": int, "value": int, "action": str},
}


class BadMessage(Exception):
    """The page sends no such thing."""


def own_token(offered: str) -> str:
    """A phone keeps the token that it was given, on this evening or an earlier one."""
    return offered if _TOKEN.fullmatch(offered) else secrets.token_urlsafe(32)


def phone_of(token: str) -> str:
    """The name by which the table and its saved games know a phone. The token cannot be worked out from it."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def read(text: str | None) -> dict[str, Any]:
    try:
        message: dict[str, Any] = json.loads(text or "")
        if all(type(message[field]) is kind for field, kind in _FIELDS[message["type"]].items()):
            return message
    except (ValueError, LookupError, TypeError, RecursionError):
        pass
    raise BadMessage


def write(kind: str, **fields: object) -> str:
    return json.dumps({"type": kind, **fields}, default=vars, separators=(",", ":"))


def for_seat(shown: ShowPhones, phone: str, captions: Sequence[Say], run: str, now: float) -> str:
    view = shown.view
    return write(
        "seat",
        run=run,
        title=view.title,
        night=view.night,
        sky="night" if view.night else "day" if shown.day else "dusk",
        seats=view.seats,
        status=view.question,
        seconds=None if view.deadline is None else round(max(view.deadline - now, 0), 1),
        captions=[{"line": say.line, "text": say.caption} for say in captions],
        taps=shown.taps,
        own=shown.handsets[phone],
    )


def for_newcomer(shown: ShowPhones) -> str:
    """For a phone that has given the table code, and has no seat."""
    return write("join", joining=shown.joining, free=shown.free_seats)
