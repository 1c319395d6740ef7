"""A call that every living seat answers on its own channel, so that nobody need sleep."""

from collections.abc import Mapping

from narrator.channels.requests import Keyed, Offer, Round, Tapped
from narrator.dialogue.prompt import Option, Secret
from narrator.dialogue.stage import Routine
from narrator.game.questions import PASS, YES, Call, Move, News, NightChoice, NightTarget, TurnCall, Volunteers
from narrator.messages import Message, Text, sentences
from narrator.play import padding
from narrator.play.live import LiveGame
from narrator.play.night import offers, picks
from narrator.play.night.tidings import Tidings


def explanations(live: LiveGame, question: Call) -> list[Text]:
    return live.channels.main.explain("waking")


def put(live: LiveGame, question: News | TurnCall, wake: Text) -> Routine[None]:
    live.stage.say("" if isinstance(question, NightChoice) and question.part else wake)
    asking = _Asking(live, question, wake)
    if not live.unheard:
        yield from live.channels.ask(asking)
    choices = dict.fromkeys(question.team.holders, PASS) | asking.choices()  # silence is a pass
    live.commit(Move(question.combine(choices)))
    if (
        isinstance(question, NightChoice)
        and question.results
        and live.plan.script.turns[question.turn].ability.findings
    ):
        yield from live.channels.ask(_results(live, question, asking))


class _Asking(Round):
    def __init__(self, live: LiveGame, question: News | TurnCall, wake: Text) -> None:
        super().__init__(purpose="call", seats=live.living, lots=live.lots, pace=live.pace, heading=wake)
        name = f"{question.role} news" if isinstance(question, News) else question.turn
        self.note = live.tonight(question.step if isinstance(question, NightChoice) else name, "seat")
        self.live, self.words, self._question = live, live.words, question

    def made(self, seat: int, index: int) -> int | None:
        choice: int | None = self.note.under(seat).value
        return choice

    def keep(self, seat: int, index: int, choice: int) -> None:
        self.note.under(seat).keep(choice)

    def go_on(self, secret: Secret) -> Keyed:
        return Keyed(Offer({YES: Option(self.words("go-on"))}, {}), secret, YES)

    def without_keys(self, line: Text) -> Text:
        return (
            self.words("phone.blocked") if isinstance(line, Message) and line.key == "secret.blocked-blocked" else line
        )

    def choices(self) -> dict[int, int]:
        return {seat: made for seat in self._question.team.holders if (made := self.made(seat, 0)) is not None}

    def tapped(self, seat: int, index: int) -> Tapped:
        question, words = self._question, self.words
        if isinstance(question, NightChoice):
            return offers.buttons(self.live, question, seat)._replace(message=self._messages(seat))
        asked = words("night.news") if isinstance(question, News) else words.meet(question.turn)
        line = asked if seat in question.team.holders else words("night.not-yours-meeting")
        return Tapped(line, {YES: words("go-on")}, self._messages(seat))

    def keyed(self, seat: int, index: int) -> Keyed:
        live, words, question, tapped = self.live, self.words, self._question, self.tapped(seat, index)
        holds, seconds = seat in question.team.holders, live.channels.keypad.seconds_for([self._longest()], hurry=1)
        if not isinstance(question, NightChoice):
            asked = sentences(tapped.question if holds else words("phone.pad.not-yours"), words("phone.pad.meeting"))
            return self.go_on(Secret((seat,), (*tapped.message, asked), seconds))
        filler = words("phone.pad.player" if isinstance(question, NightTarget) else "phone.pad.either")
        own = words.ask(question.turn, question.part, on_lap=isinstance(question, Volunteers))
        so_far = picks.briefly(words, question, self.choices(), spelt_out=False) if holds else ""
        lines = (*tapped.message, so_far, own if holds else sentences(words("phone.pad.not-yours"), filler))
        choices = {key: Option(label, (), label) for key, label in tapped.buttons.items() if key not in tapped.refusals}
        return Keyed(Offer(choices, dict(tapped.refusals)), Secret((seat,), tuple(filter(None, lines)), seconds))

    def team_news(self, seat: int, index: int, leanings: Mapping[int, int]) -> tuple[Text, ...]:
        if seat not in self._question.team.holders:
            return ()
        return picks.as_they_change(self.words, self._question, seat, self.choices(), leanings)

    def _messages(self, seat: int) -> tuple[Text, ...]:
        mind, question = self.live.confidant(seat), self._question
        if seat not in question.team.holders:
            return tuple(mind.new_role())
        if isinstance(question, News):
            return (*(mind.new_role() or [self.words("secret.no-change")]), *mind.company())
        return (*mind.new_role(), *mind.company(), *map(self.without_keys, mind.tonight(question.turn)))

    def _longest(self) -> Text:
        live, words, question = self.live, self.words, self._question
        team = words("secret.team", names=padding.longest_list(live, live.public.most_mafia))
        notice = "" if isinstance(question, News) else padding.longest_notice(live, words.script.turns[question.turn])
        return sentences(team, words("secret.blocked-blocked"), notice, words("night.not-yours"))


def _results(live: LiveGame, question: NightChoice, asked: _Asking) -> Tidings:
    def told(seat: int) -> list[Text]:
        found = live.confidant(seat).tonight(question.turn)
        return [asked.without_keys(found[-1]) if found else live.words("night.noted")]

    longest = padding.longest_finding(live, [live.plan.script.turns[question.turn]])
    return Tidings(live, asked.note.under("result"), asked.heading, told, longest)
