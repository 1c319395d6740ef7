"""Lets whoever has the pad say which phone has the host's page."""

from narrator.channels.phone.handsets import Phones
from narrator.dialogue import options
from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Prompt
from narrator.dialogue.stage import Routine, Stage


def choose_host(stage: Stage, phones: Phones) -> Routine[None]:
    words = stage.words
    choices = options.players(words, sorted(phones.seats)) | options.nobody(words)
    seat = yield from ask(stage, Prompt("menu", words("phone.which-host"), choices, harmless=True))
    phones.host = phones.seats.get(seat or 0)
    yield from stage.speak(words("phone.hosts", name=words.name(seat)) if seat else words("phone.pad-hosts"))
