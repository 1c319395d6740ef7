"""Example games: name a cast, act, then check the survivors and the inboxes."""

from dataclasses import replace

from narrator.game.events import ToldOnWaking
from narrator.game.machine import Game
from narrator.game.questions import Call, Move, News, NightChoice
from narrator.records import Record, play
from tests.support.games import shipped


class Cast:
    """Each player is named after their role: "mafia", then "mafia2". Four plain players, "a" to "d", sit last."""

    def __init__(self, script, roles, plain="abcd", **options):
        self.script = shipped(script) if isinstance(script, str) else script
        cards = roles.split()
        self.names = [role + (str(n) if (n := cards[: i + 1].count(role)) > 1 else "") for i, role in enumerate(cards)]
        self.names += plain
        self.deck = cards + [self.script.deck.plain] * len(plain)
        self.options = replace(self.script.options, **options)
        self.game = Game(self.script, self.deck, self.options)

    def play(self, *rounds):
        """Plays rounds as a record writes them, from the deal."""
        playback = play(Record("test", self.script, tuple(self.names), tuple(self.deck), self.options, rounds))
        self.game, self.asked, self.teams = Game(self.script, self.deck, self.options), [], []
        for move in playback.moves:
            self.asked.append((self.game.world.round, self.game.question))
            if isinstance(question := self.game.question, NightChoice):
                self.teams.append((question, self.game.woken(question)))
            self.game.play(move)
        outcome = playback.outcome()
        self.result, self.winners, self.dead = outcome["result"], outcome["winners"], outcome["dead"]
        self.roles, self.silenced = outcome["roles"], outcome["silenced"]
        self.told = [answer for _, _, answer in outcome["told"]]
        return self

    def seat(self, name):
        return self.names.index(name) + 1

    def reach(self, turn, **choices):
        """Answers the night's turns by hand until this one is called, and returns its question."""
        while getattr(question := self.game.question, "turn", "") != turn:
            choice = choices.get(getattr(question, "turn", "").replace("-", "_"))
            self.game.play(Move(self.seat(choice) if isinstance(choice, str) else choice or question.nothing))
        return question

    def calls(self, night):
        return [
            question.role if isinstance(question, News) else question.turn
            for n, question in self.asked
            if n == night and isinstance(question, Call)
        ]

    def topics(self, *wanted):
        return [question.topic for _, question in self.asked if question.topic in wanted]

    def inbox(self, name):
        """What this player alone was told after the deal of their own card."""
        seat = self.seat(name)
        return [self._line(event) for event in self.game.world.events if seat in event.audience.seats][1:]

    def heard(self, *kinds):
        """What the whole table was told, of these kinds."""
        return [self._line(event) for event in self.game.world.events if event.audience.public and event.kind in kinds]

    def _line(self, event):
        if isinstance(event, ToldOnWaking):
            return event.answer
        role, names = getattr(event, "role", ""), (self.names[seat - 1] for seat in event.named)
        details = (getattr(event, field, "") for field in ("answer", "cause", "why", "result", "vote"))
        return " ".join(filter(None, (event.kind, *names, role and f"as {role}", *details)))


def night(**choices):
    """A round whose day, if it comes, executes nobody."""
    return {"night": choices}


def day(*moves, **keys):
    return {"day": list(moves), **keys}


def accuse(name, hands):
    return {"accuse": name, "hands": hands}


def vote(**hands):
    return {"vote": hands}
