"""Runs a table that needs nobody at it: aloud, into a WAV file, or as captions with no waiting."""

import argparse
import sys
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress

from narrator.cli.flags import language_of
from narrator.cli.natural_voices import NaturalVoices, usual_engine
from narrator.dialogue.loop import Actor, Estimate, Inbox, VirtualClock, run_live
from narrator.dialogue.stage import Routine, Stage
from narrator.dialogue.table import Table
from narrator.errors import NarratorError
from narrator.language import Language
from narrator.messages import Text, message
from narrator.ports.effects import Device, Effect, Levels, Say
from narrator.ports.inputs import Input
from narrator.telling.persona import Persona
from narrator.telling.phrasebook import Phrasebook
from narrator.telling.voice import Voice


class _Audience:
    """For a routine that asks nothing."""

    due: float | None = None

    def watch(self, now: float) -> None:
        pass

    def act(self) -> list[Input]:
        return []


def perform(
    stage: Stage,
    routine: Routine[None],
    persona: Persona,
    arguments: argparse.Namespace,
    actor: Actor | None = None,
    others: Sequence[Persona] = (),
) -> None:
    """Captions go to standard output, with their times for --transcript. `others` will speak as well."""
    stage.set_levels(Levels(persona.voice))
    table, actor = Table(stage, routine), actor or _Audience()
    timed, audio = getattr(arguments, "transcript", False), getattr(arguments, "audio", None)
    voices = [each.voice for each in (persona, *others)]
    if audio:
        _record(table, actor, arguments, voices)
    elif timed or arguments.no_sound or not _aloud(table, actor, arguments, voices):
        estimate = Estimate()

        def caption(effect: Effect) -> float:
            _print(effect, clock.now if timed else None)
            return estimate(effect)

        clock = VirtualClock(table, caption)
        clock.run(actor)


def say_refusal(text: Text, speaker: str | None, language: Language) -> None:
    """On the default output, if the speaker that was named is what is wrong."""
    from narrator.audio.speaker import Speaker

    for device in dict.fromkeys((speaker, None)):
        stage, inbox = Stage(Phrasebook(), language=language), Inbox()
        stage.set_levels(stage.levels)
        with suppress(NarratorError), closing(Speaker(inbox, device=device)) as opened:
            run_live(Table(stage, stage.speak(text)), inbox, [opened])
            return


def _aloud(table: Table, actor: Actor, arguments: argparse.Namespace, voices: Sequence[Voice]) -> bool:
    """Returns whether there was a sound device."""
    from narrator.audio.speaker import NoSoundDevice, Speaker
    from narrator.controls.terminal.plain import PlainLines

    inbox, natural = Inbox(), NaturalVoices(usual_engine(arguments))
    with ExitStack() as opened:
        try:
            devices: list[Device] = [
                opened.enter_context(closing(Speaker(inbox, device=arguments.speaker, choice=natural.choice)))
            ]
        except NoSoundDevice as error:
            reason = message("output.by-captions", reason=error.text)
            print(f"narrator: {language_of(arguments).render(reason)}", file=sys.stderr)
            return False
        if earphone := getattr(arguments, "earphone", None):
            from narrator.audio.earphone import Earphone

            devices.append(opened.enter_context(closing(Earphone(inbox, earphone))))
        natural.get_on_a_terminal(voices, table.stage.language)
        table.stage.look_ahead(natural.is_natural)
        run_live(table, inbox, [*devices, PlainLines()], actor)
    return True


def _record(table: Table, actor: Actor, arguments: argparse.Namespace, voices: Sequence[Voice]) -> None:
    from narrator.audio.recording import Recording

    natural = NaturalVoices(usual_engine(arguments), live=False)
    with closing(Recording(arguments.audio, natural.choice)) as recording:
        natural.get_on_a_terminal(voices, table.stage.language)
        recorded = 0.0

        def mix(effect: Effect) -> float:
            nonlocal recorded
            if clock.now > recorded:
                recording.wait(clock.now - recorded)
            _print(effect, clock.now if getattr(arguments, "transcript", False) else None)
            seconds = recording.apply(effect)
            recorded = max(recorded, clock.now) + seconds
            return recorded - clock.now

        clock = VirtualClock(table, mix)
        clock.run(actor)


def _print(effect: Effect, at: float | None) -> None:
    if isinstance(effect, Say):
        print(effect.caption if at is None else f"{at:.2f}\t{effect.caption}")
