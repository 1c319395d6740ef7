"""What a sound device or a number pad has to tell the table. Devices have no phrase book of their own."""

from narrator.telling.phrasebook import Phrasebook


def notice(name: str) -> str:
    return Phrasebook()(f"equipment.{name}")
