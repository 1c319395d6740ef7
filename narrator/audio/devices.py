"""Which sound outputs there are, and which of them can keep a secret."""

import re
import sys
from collections.abc import Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from narrator.audio import kinds, portaudio, pulse
from narrator.audio.child import Child, ChildFailed
from narrator.errors import NarratorError, refusal
from narrator.messages import Text, listed, message, sentences
from narrator.text import fold

# What this process's speaker and earphone play on, so that each can keep off the other's output.
# A speaker that nobody named is also listed as "unnamed speaker": it can make way for the earphone.
in_use: dict[Literal["speaker", "unnamed speaker", "earphone"], str] = {}

FOLLOWERS = ("default", "sysdefault", "pulse", "pipewire", "microsoft sound mapper", "primary sound driver")
CARD_PATIENCE = 10.0
CARDS = Path("/sys/class/sound")

_WINDOWS_NUMBER = re.compile(r"(?<=\()\d+- ")  # "Speakers (2- USB Audio Device)", in another socket

_IS_SPEAKER = message("output.is-the-speaker")
_STRAYS = message("output.strays")
_KIND_FAULTS: dict[kinds.Kind | None, Text] = {
    "built-in": message("output.built-in"),
    "display": message("output.display"),
    "relay": _STRAYS,
}


class UnknownOutput(NarratorError):
    """No output has this name just now."""


@dataclass(frozen=True)
class Output:
    name: str  # as people see it
    sink: str | None  # the sound server's name for it; None for a card that is opened directly
    fault: Text | None  # why it cannot be the earphone
    twins: frozenset[str] = frozenset()  # others of its make that were there beside it


def outputs() -> list[str]:
    """The names that a speaker can be given."""
    try:
        direct = list(portaudio.output_devices())
    except portaudio.NoSoundDevice:
        return []
    return list(dict.fromkeys([*direct, *_served_speakers(pulse.layout(), direct)]))


def find_speaker(given: str, direct: Iterable[str], layout: pulse.Layout | None) -> str:
    """PortAudio's name for it, or a sink's. A card that a sound server looks after is played through the server."""
    direct = list(direct)
    served = _served_speakers(layout, direct)
    cards = {sink.card for sink in served.values()}
    free = [name for name in direct if "(hw:" not in name or portaudio.alsa_card(name) not in cards]
    names = list(dict.fromkeys([*free, *served]))
    if any(given == sink.name for sink in served.values()):
        return given
    try:
        name = match(given, names, _any_of(names))
    except UnknownOutput:
        # PortAudio names a card in ALSA's words, and does not list one that the server is using.
        card = fold(given.partition(":")[0])
        if len(alike := [sink for sink in served.values() if card and card in fold(sink.card_name)]) == 1:
            return alike[0].name
        if any(fold(given) in fold(each) for each in direct):
            return match(given, direct, "")
        if follows_default(given) and (default := portaudio.default_output()):
            return default
        raise
    return name if name in free else served[name].name


def server_door(direct: Iterable[str]) -> str | None:
    """The ALSA device through which a sink can be chosen."""
    return next((name for name in ("pulse", "pipewire") if name in direct), None)


def _served_speakers(layout: pulse.Layout | None, direct: list[str]) -> dict[str, pulse.Sink]:
    if not (layout and server_door(direct)):
        return {}
    return {_shown_name(layout, sink): sink for sink in layout.sinks.values()}


def _shown_name(layout: pulse.Layout, sink: pulse.Sink) -> str:
    twins = sum(other.description == sink.description for other in layout.sinks.values()) > 1
    return sink.name if twins else sink.description


def earphones(speaker: str | None = None) -> list[str]:
    """The names that an earphone can be given, beside this speaker."""
    return [output.name for output in second_outputs(speaker) if not output.fault]


def find_earphone(name: str, speaker: str | None = None) -> Output:
    found = second_outputs(speaker)
    usable = [output.name for output in found if not output.fault]
    cure = _any_of(usable) if usable else message("output.plug-one-in")
    if fold(name) in FOLLOWERS:
        raise refusal("output.not-private", text=name, reason=message("output.follows"), cure=cure)
    by_name = {output.name: output for output in found}
    output = next((output for output in found if output.sink == name), None) or by_name[match(name, by_name, cure)]
    if output.fault:
        raise refusal("output.not-private", text=output.name, reason=output.fault, cure=cure)
    return replace(output, twins=frozenset(_alike(output.name, by_name)) - {output.name})


def find_again(lost: Output, speaker: str | None) -> Output | None:
    """A card may come back under another number. Nothing with any other name will do, nor a twin that never left."""
    usable = {card.name: card for card in direct_outputs(*scan(), speaker, kinds.kinds()) if not card.fault}
    names = _alike(lost.name, usable.keys() - lost.twins)
    return usable[names[0]] if len(names) == 1 else None


def match(name: str, names: Iterable[str], cure: Text) -> str:
    """By the whole name or a part of it. A card may have been given another number since its name was noted."""
    wanted, names = fold(name), list(names)
    for matches in (
        [each for each in names if fold(each) == wanted],
        _alike(name, names),
        [each for each in names if wanted and wanted in fold(each)],
    ):
        if len(matches) > 1:
            raise refusal("output.ambiguous", text=name, cure=_any_of(matches))
        if matches:
            return matches[0]
    raise UnknownOutput(sentences(message("output.unknown", text=name), cure))


def _any_of(names: Iterable[str]) -> Text:
    return message("suggest.any", names=listed(names, "commas"))


def _alike(name: str, names: Iterable[str]) -> list[str]:
    return [each for each in names if unnumbered(each) == unnumbered(name)]


def unnumbered(name: str) -> str:
    return fold(re.sub(r"\(hw:\d+,", "(", _WINDOWS_NUMBER.sub("", name)))


def follows_default(name: str) -> bool:
    return fold(name).startswith(FOLLOWERS)


def speaker_name(given: str | None) -> str | None:
    """In full: as it was given, or else that of the speaker that is open."""
    if not given:
        return in_use.get("speaker")
    try:
        return find_speaker(given, portaudio.output_devices(), pulse.layout())
    except NarratorError:
        return given


def speaker_sink(layout: pulse.Layout, speaker: str | None) -> str | None:
    """Where the sound server sends the speaker's sound in the end."""
    name = layout.default if speaker is None or follows_default(speaker) else speaker
    if name and "(hw:" in name:
        name = next((sink.name for sink in layout.sinks.values() if sink.card == portaudio.alsa_card(name)), None)
    for _ in layout.sinks:
        if name in layout.sinks and layout.sinks[name].master:
            name = layout.sinks[name].master
    return name if name in layout.sinks else None


def scan() -> tuple[list[str], str | None]:
    """The outputs that are free now, and the default. Scanning in this process would end its streams."""
    with closing(Child("card", patience=CARD_PATIENCE)) as child:
        try:
            found, _ = child.ask({"do": "list"})
        except ChildFailed:
            return [], None
    return found["outputs"], found["default"]


def second_outputs(speaker: str | None = None) -> list[Output]:
    speaker = speaker_name(speaker)
    if layout := pulse.layout():
        return served_outputs(layout, speaker)
    return direct_outputs(*scan(), speaker, kinds.kinds())


def served_outputs(layout: pulse.Layout, speaker: str | None) -> list[Output]:
    card = portaudio.alsa_card(speaker) if speaker and "(hw:" in speaker else None
    public = speaker_sink(layout, speaker) or (layout.default if card is None else None)
    found = []
    for sink in layout.sinks.values():
        fault = _KIND_FAULTS.get(sink.kind) if sink.private else _STRAYS
        if sink.name == public or (card is not None and sink.card == card):
            fault = _IS_SPEAKER
        found.append(Output(_shown_name(layout, sink), sink.name, fault))
    return found


def direct_outputs(
    names: list[str], default: str | None, speaker: str | None, known: Mapping[str, kinds.Kind]
) -> list[Output]:
    """Headphones that have taken over as the main output are offered if nothing else is: the speaker then moves."""
    public = speaker or default or "default"
    found = _beside(public, names, known)
    movable = speaker is None or in_use.get("unnamed speaker") == speaker
    if movable and all(output.fault for output in found) and (loud := loudspeaker_instead(public, known)):
        return _beside(loud, names, known)
    return found


def loudspeaker_instead(main: str | None, known: Mapping[str, kinds.Kind]) -> str | None:
    """The machine's own loudspeaker, if the main output is a pair of headphones."""
    if known.get(main or "") != "worn":
        return None
    return next((name for name, kind in known.items() if kind == "built-in"), None)


def pairing() -> str:
    """Names the open speaker and earphone in the same way every evening, and differently if either is another.

    Adapters of one make take each other's names, so the earphone is known by its socket too.
    """
    speaker, earphone = in_use.get("speaker", ""), in_use.get("earphone")
    if earphone is None:
        return ""
    if layout := pulse.layout():
        sinks = [layout.sinks.get(name or "") for name in (speaker_sink(layout, speaker or None), earphone)]
        if sinks[0] and sinks[1]:
            twins = sinks[0].description == sinks[1].description
            return _paired(sinks[0].name, sinks[0].socket * twins, sinks[1].name, sinks[1].socket)
    if speaker == earphone:
        speaker = loudspeaker_instead(earphone, kinds.kinds()) or speaker
    twins = unnumbered(speaker) == unnumbered(earphone) or follows_default(speaker)
    return _paired(unnumbered(speaker), _socket(speaker) * twins, unnumbered(earphone), _socket(earphone))


def _paired(speaker: str, its_socket: str, earphone: str, socket: str) -> str:
    return f"{speaker} {its_socket}".strip() + f" + {earphone} {socket}".rstrip()


def _socket(name: str) -> str:
    if number := _WINDOWS_NUMBER.search(name):
        return number[0]
    card = portaudio.alsa_card(name) if name else None
    return "" if card is None else (CARDS / f"card{card}" / "device").resolve().name


def _beside(public: str, names: list[str], known: Mapping[str, kinds.Kind]) -> list[Output]:
    public_card = portaudio.alsa_card(public)
    found = []
    for name in names:
        kind = known.get(name) or known.get(_WINDOWS_NUMBER.sub("", name))
        fault = _KIND_FAULTS.get("display" if re.search("hdmi|displayport", name, re.IGNORECASE) else kind)
        if follows_default(name) or (sys.platform == "linux" and "(hw:" not in name):
            fault = _STRAYS
        elif name == public or (public_card is not None and portaudio.alsa_card(name) == public_card):
            fault = _IS_SPEAKER
        found.append(Output(name, None, fault))
    return found
