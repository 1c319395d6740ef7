"""What each phone is shown of its own seat. Its secrets come from that seat's Confidant alone."""

from collections.abc import Iterable
from dataclasses import replace

from narrator.channels.phone.briefing import Briefing
from narrator.channels.phone.poll import Poll
from narrator.dialogue.prompt import Prompt
from narrator.dialogue.stage import Stage
from narrator.messages import Text
from narrator.ports.effects import SeatTag
from narrator.ports.phones import Button, Handset

TAKE_OVER = "take-over"


class Drawing:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._game: Briefing | None = None
        self._secrets: dict[int, tuple[tuple[Text, ...], tuple[Text, ...]]] = {}  # seat -> card and results
        self._leanings: dict[int, tuple[int, int | None]] = {}  # seat -> a prompt put to the table, and its selection
        self._taken: dict[int, tuple[int, int]] = {}

    def follow(self, game: Briefing | None) -> None:
        self._game, self._secrets = game, {}

    def refresh(self, seats: Iterable[int]) -> None:
        if self._game:
            self._secrets = {seat: self._game.card_and_results(seat) for seat in seats}

    def lean(self, seat: int, button: Button) -> None:
        """One that is refused lights up like any other, and does not stand."""
        asked = self._stage.open
        if asked and asked.prompt.seat == seat:
            asked.leaning = None if button.refusal else button.value
        self._leanings[seat] = self._stage.stamp, button.value

    def took(self, seat: int, stamp: int, value: int) -> None:
        self._taken[seat] = stamp, value

    def public_question(self) -> Text:
        prompt = self._stage.prompt
        assert prompt is not None
        return prompt.on_phone or (self._game and self._game.question()) or prompt.question

    def latecomer(self, name: str, person: int, vacant: SeatTag | None) -> Handset:
        standing = self._stage.words("phone.standing.waiting")
        extras = self._take_over(vacant)
        return Handset(0, name, extras=extras, extras_prompt=self._stamp_for(extras), standing=standing, person=person)

    def seats(self, tags: Iterable[SeatTag], poll: Poll | None, vacant: SeatTag | None) -> list[Handset]:
        """`vacant` is a seat that is being moved to another phone."""
        progress, leanings = (poll.progress, poll.leanings) if poll else ((0, 0), {})
        handsets = []
        for tag in tags:
            handset = self._at_rest(tag, progress, vacant)
            if poll and (own := poll.questions.get(tag.seat)):
                handset = replace(
                    handset,
                    prompt=poll.stamp,
                    question=own.asked.question,
                    message=(*own.asked.message, *poll.news(tag.seat, leanings)),
                    buttons=own.buttons,
                    one_tap=len(own.buttons) == 1,
                    leaning=own.leaning,
                    chosen=own.chosen,
                    look_first=poll.look_first,
                )
            elif (prompt := self._stage.prompt) and prompt.by_phone and self._may_answer(tag, prompt):
                handset = self._asked(handset, prompt)
            handsets.append(handset)
        return handsets

    def _at_rest(self, tag: SeatTag, progress: tuple[int, int], vacant: SeatTag | None) -> Handset:
        words, seat, alive, silenced = self._stage.words, tag.seat, tag.alive, self._is_silenced(tag)
        may_move = not alive and vacant is not None and vacant.seat != seat
        extras = self._interruptions(seat) if alive else self._take_over(vacant if may_move else None)
        return Handset(
            seat,
            tag.name,
            alive,
            *self._secrets.get(seat, ((), ())),
            progress=progress,
            taken=self._taken.get(seat, (0, 0)),
            standing=words("phone.standing.silenced") if silenced else "" if alive else words("phone.standing.out"),
            extras=extras,
            extras_prompt=self._stamp_for(extras),
        )

    def _is_silenced(self, tag: SeatTag) -> bool:
        return tag.alive and self._game is not None and self._game.is_silenced(tag.seat)

    def _may_answer(self, tag: SeatTag, prompt: Prompt) -> bool:
        return (
            tag.seat == prompt.seat if prompt.seat else tag.alive and (prompt.self_only or not self._is_silenced(tag))
        )

    def _asked(self, handset: Handset, prompt: Prompt) -> Handset:
        stage, seat = self._stage, handset.seat
        labels = {value: option.label for value, option in prompt.options.items()}
        if prompt.self_only:
            labels = {seat: stage.words("phone.claim")} if seat in labels else {}
        elif prompt.default in labels and len(set(labels.values())) == 1:
            labels = {prompt.default: labels[prompt.default]}
        if not labels:
            return handset
        refusals = self._game.private_refusals(seat) if self._game and prompt.seat else {}
        stamp, leaning = self._leanings.get(seat, (0, None))
        own = self._game.private_question(seat) if self._game and prompt.seat else ""
        return replace(
            handset,
            prompt=stage.stamp,
            question=own or self.public_question(),
            message=(stage.words("phone.selection-stands"),)
            if prompt.seat and prompt.countdown and len(labels) > 1
            else (),
            buttons=tuple(Button.answer(value, label, refusals.get(value, "")) for value, label in labels.items()),
            one_tap=len(labels) == 1 and not prompt.self_only,
            leaning=leaning if stamp == stage.stamp else stage.open.leaning if stage.open else None,
        )

    def _stamp_for(self, extras: tuple[Button, ...]) -> int:
        return self._stage.stamp if extras else 0

    def _take_over(self, vacant: SeatTag | None) -> tuple[Button, ...]:
        if vacant is None:
            return ()
        label, about = (
            self._stage.words(key, name=vacant.name) for key in ("phone.take-over", "phone.about.take-over")
        )
        return (Button(vacant.seat, label, TAKE_OVER, about=about),)

    def _interruptions(self, seat: int) -> tuple[Button, ...]:
        stage, words, prompt = self._stage, self._stage.words, self._stage.prompt
        if not (self._game and prompt and stage.menu and not prompt.hushed):
            return ()
        return tuple(
            replace(button, about=words(key)) if (key := f"phone.about.{button.action}") in words else button
            for button in self._game.interruptions(seat)
        )
