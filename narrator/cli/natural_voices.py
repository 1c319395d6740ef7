"""A command's natural voices: what to offer, and getting them, under a table's eyes or on a terminal."""

import argparse
import os
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from threading import Thread
from typing import cast, get_args

from narrator.audio import kokoro, piper
from narrator.audio.choice import Choice, Wanted
from narrator.audio.installing import Installation
from narrator.errors import NarratorError, refusal
from narrator.faults import start_thread
from narrator.language import Language, english
from narrator.messages import Text, message
from narrator.telling import voice as casting
from narrator.telling.voice import Voice

_SECONDS_BEFORE_CATCHING_UP = 5.0  # the library for downloads is slow to load, and would hold up the first word


def engine_of(arguments: argparse.Namespace) -> Wanted:
    named = getattr(arguments, "engine", None) or os.environ.get("NARRATOR_ENGINE", "").strip().lower() or "best"
    if named not in get_args(Wanted):
        raise NarratorError(f'NARRATOR_ENGINE is "{named[:40]}". Make it kokoro, piper or plain, or unset it.')
    if named not in ("best", "plain") and not getattr(arguments, "no_sound", False) and not piper.installed():
        raise refusal("natural.not-installed")
    return cast(Wanted, named)


def usual_engine(arguments: argparse.Namespace) -> Wanted:
    """For a command with no set-up: a host who has turned the natural voice off does not get it here."""
    from narrator.storage.settings import readable_settings

    wanted = engine_of(arguments)
    return "plain" if wanted == "best" and not readable_settings().natural else wanted


class NaturalVoices:
    """Set-up's Voices. What takes time is done on a thread of its own."""

    def __init__(self, wanted: Wanted, *, live: bool = True) -> None:
        self.choice = Choice(wanted, live=live)
        self.was_asked_for = wanted not in ("best", "plain")
        self._may_offer = wanted != "plain"
        agreed = self.choice.record.download
        self._agreed = (agreed or None) if self.was_asked_for else agreed  # a flag overrules an earlier no
        self._voices: Sequence[Voice] = [Voice()]
        self._language = english()
        self._begun: set[object] = set()  # each voice is tried once in an evening
        self._is_awaited = False
        self._job: tuple[Installation, Thread] | None = None

    @property
    def is_natural(self) -> bool:
        return self._rank() > 0

    @property
    def is_busy(self) -> bool:
        return self._job is not None and self._job[1].is_alive()

    @property
    def percent(self) -> int | None:
        job = self._job[0] if self._job else None
        return 100 * job.arrived // job.size if job and 0 < job.arrived < 0.99 * job.size else None

    def follow(self, voice: Voice, language: Language) -> int:
        self._voices, self._language = [voice], language
        before = self._rank()
        self.choice.settle()
        return self._rank() - before

    def offer(self) -> int:
        if not self._may_offer or self._agreed is not None:
            return 0
        megabytes = self._installation().megabytes
        self._may_offer = not megabytes or _is_online()
        return megabytes * self._may_offer

    def put_off(self) -> None:
        self._may_offer = False

    def answer(self, yes: bool) -> None:
        self._agreed = self._is_awaited = yes
        if not self.was_asked_for:  # a flag speaks for one command, and for its own engine
            self.choice.record.download = yes
            self.choice.record.save()
        if yes and self.choice.wanted == "plain":
            self.choice.wanted = "best"

    def keep_plain(self, plain: bool) -> None:
        self.choice.keeps_plain = plain

    def go_without(self) -> None:
        self.choice.wanted, self.was_asked_for = "plain", False
        self.answer(False)

    def insist(self) -> None:
        self.was_asked_for = False
        self._begun.clear()
        self.choice.record.refused.clear()
        self.answer(True)
        self.choice.wanted = "natural"

    def start(self) -> int | None:
        is_awaited, self._is_awaited = self._is_awaited, False
        if self.is_busy:
            return self._job[0].megabytes if self._job and is_awaited else None
        if self.choice.wanted == "plain" or (*self._voices, self._language) in self._begun:
            return None
        job = self._installation()
        download = bool(job.size and self._agreed)
        if download or job.has_work:
            self._begun.add((*self._voices, self._language))
        # With a good voice at hand, what is left over from another evening is caught up with unseen.
        unseen = self.is_natural and not is_awaited
        download = download and (is_awaited or unseen or _is_online())
        if not (download or job.has_work):
            return None

        def work() -> None:
            time.sleep(_SECONDS_BEFORE_CATCHING_UP * unseen)
            job.run(download=download)

        self._job = job, start_thread("voices", work, failed=lambda _: None)  # a game can go on without
        return None if unseen else job.megabytes * download

    def finish(self) -> list[Text]:
        self.choice.settle()
        return self._troubles(self._job[0]) if self._job else []

    def lack(self) -> Text:
        return message("natural.not-at-hand") if self.was_asked_for and not (self.is_natural or self.is_busy) else ""

    def get_on_a_terminal(self, voices: Sequence[Voice], language: Language) -> None:
        """For a command with no set-up. All that it says goes to standard error, apart from the captions."""
        self._voices, self._language = voices, language
        if self.choice.wanted == "plain" or not piper.installed():
            return
        if megabytes := self.offer():
            self.answer(self.was_asked_for or not os.isatty(0) or self._agrees(megabytes))
        job = self._installation()
        download = bool(job.size and self._agreed and (megabytes or _is_online()))
        try:
            if download:
                self._tell(message("natural.notice", count=job.megabytes))
            run_with_a_bar(job, download=download)
        except KeyboardInterrupt:
            self.answer(False)
        self.choice.settle()
        for problem in self._troubles(job) or filter(None, [self.lack()]):
            self._tell(problem)

    def _troubles(self, job: Installation) -> list[Text]:
        """A host can do nothing about the hub's refusals, so they come to one sentence."""
        curable = [problem for problem in job.problems if problem not in job.refusals]
        if curable or not job.refusals or self._rank() > 1:
            return curable
        return [message("natural.next-best" if self.is_natural else "natural.unavailable")]

    def _agrees(self, megabytes: int) -> bool:
        self._tell(message("natural.ask", count=megabytes))
        with suppress(UnicodeError):
            answer = sys.stdin.readline()
            return bool(answer) and answer.strip().lower() in ("", "1", "y", *self._language.answers.get("say.yes", ()))
        return False

    def _tell(self, text: Text) -> None:
        with suppress(OSError):
            print(self._language.render(text), file=sys.stderr, flush=True)

    def _installation(self) -> Installation:
        return Installation(self.choice, self._voices, self._language)

    def _rank(self) -> int:
        model = self.choice.model_for(casting.cast(self._voices[0], self._language))
        return bool(model) + (model == kokoro.NAME)


def _is_online() -> bool:
    from narrator.downloads import within_reach

    return within_reach()


def run_with_a_bar(job: Installation, *, download: bool) -> None:
    if not (download and job.size):
        job.run(download=False)
        return
    from narrator.downloads import progress_bar

    with progress_bar(total=job.size, unit="B", unit_scale=True, leave=False) as bar:
        job.run(download=True, watch=bar.update)
