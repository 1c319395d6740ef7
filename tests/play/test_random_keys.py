"""Whatever is pressed, unplugged or cut off, in every script and at every table, the game holds."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, Phase, assume, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from narrator.play.menu import NUMBERS
from narrator.ports.inputs import Found, Lost, Quit
from narrator.records import play, read_record, write_record
from narrator.storage.journal import Journal
from narrator.storage.shelf import for_deck, offered, stocked
from tests.support.crossings import crossed
from tests.support.fumbling import ALL_TABLES, answer_somehow, finish_somehow, keys_for, open_taps, plan_at, room_at
from tests.support.games import fit_for_cards, shipped
from tests.support.tables import SCRIPTS, with_guests
from tests.support.twins import noticed, public

pytestmark = pytest.mark.usefixtures("quick_disk", "quick_loading")

SHELF = "shelf"  # the classic game, with some of the extra roles
SEEDS = st.integers(0, 2**16)
KEYS = st.text("0123456789\n\n\n\b*/+- ", min_size=1, max_size=6)
PARTS = st.sampled_from(["speaker", "earphone", "microphone", "pad", "screen"])
OPTIONS = st.lists(
    st.sampled_from(["secret_ballot", "dying_breath", "reveal=none", "discussion=1", "last_words=false"]), unique=True
)
# The first example that Hypothesis tries is always the simplest.
BRIEFLY = settings(
    max_examples=2, stateful_step_count=30, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
)
DEEPLY = settings(BRIEFLY, max_examples=20, stateful_step_count=50)


def traits(script, table):
    night, secrets, without = ALL_TABLES[table]
    # Tables with phones are one channel here, but each of them meets the classic game.
    return script, night, secrets if without is None else table if script == "classic" else "phones"


def plan_for(table, script, seats, deal, options, people=()):
    """With `people`, the other seats are guests'."""
    if people:
        return with_guests(plan_for(table, script, seats, deal, options), *people)
    if script != SHELF:
        return plan_at(table, script, seats, seed=deal, options=[*options, *["mayor"] * (script == "werewolf")])
    classic = shipped("classic")
    extras = fit_for_cards(stocked(classic), offered(classic)) if "cards" in table else offered(classic)
    deck = ["mafia", "detective", *Random(f"{table} {deal}").sample(sorted(extras), 4)]
    deck += ["mason"] * ("mason" in deck)
    deck += ["townsperson"] * (seats + 1 - len(deck))
    return plan_at(table, for_deck(classic, deck), deck, seed=deal, options=options)


def outcome(game):
    return game.world.result, game.world.living, game.world.roles


class Mischief(RuleBasedStateMachine):
    def __init__(self, script, table, simplest_too=True, people=()):
        super().__init__()
        self.people = people
        self.script, self.table, self.simplest_too, self.room = script, table, simplest_too, None
        self.folder = TemporaryDirectory()
        self.path = Path(self.folder.name, "game.jsonl")

    @initialize(deal=SEEDS, options=OPTIONS, seats=st.integers(7, 9))
    def sit_down(self, deal, options, seats):
        assume(deal or self.simplest_too)
        self.journal = Journal.create(plan_for(self.table, self.script, seats, deal, options, self.people), self.path)
        self.room = room_at(self.table, self.journal).settle()

    @rule(chance=SEEDS, steps=st.integers(1, 25))
    def play_on(self, chance, steps):
        chance = Random(chance)
        for _ in range(steps):
            answer_somehow(self.room, chance)

    @rule(keys=KEYS, seconds=st.sampled_from([0, 0.3, 2, 9, 70]))
    def mash(self, keys, seconds):
        self.room.press(keys).wait(seconds)

    @rule(item=st.sampled_from(sorted(NUMBERS.values())), then=st.integers(0, 9))
    def use_the_menu(self, item, then):
        self.room.press("+").settle().key(f"{item}\n", f"{then}\n", "\n")

    @rule()
    def undo(self):
        self.room.press("+").settle().key(f"{NUMBERS['undo']}\n")

    @rule(seat=st.integers(1, 9))
    def leave(self, seat):
        self.room.press("+").settle().key(f"{NUMBERS['leave']}\n", f"{seat}\n", "\n")

    @rule(part=PARTS, keys=KEYS)
    def lose_a_device(self, part, keys):
        self.room.clock.send(Lost(part))
        self.room.press(keys).wait(5).clock.send(Found(part))

    @rule()
    def cut_the_power(self):
        if self.journal.ending != "finished":
            self.room.clock.send(Quit())
            self.journal.close()
            self.journal = Journal.reopen(self.path)
            self.room = room_at(self.table, self.journal, resumed=True).settle()

    def teardown(self):
        with self.folder:
            if self.room:
                self._check_the_end()

    def _check_the_end(self):
        try:
            while finish_somehow(self.room) and self.journal.ending != "finished":
                assert self.journal.ending == "set aside"
                self.cut_the_power()
        finally:
            self.journal.close()
        saved, played = Journal.read(self.path), outcome(self.room.live.game)
        assert played[0] != "playing"
        assert outcome(saved.replay()) == played
        plan, record = saved.plan, self.path.with_suffix(".toml")
        record.write_text(write_record(plan.script, plan.names, saved.roles, plan.options, saved.moves))
        assert outcome(play(read_record(record)).game) == played


class Twins(RuleBasedStateMachine):
    """Two tables, with the same deck dealt differently, get the same keys for as long as they hear the same events."""

    def __init__(self, script, table, compared, people=()):
        super().__init__()
        self.people = people
        self.script, self.table, self.compared, self.rooms = script, table, compared, []
        self.alike_until = 0.0

    @initialize(deal=SEEDS, seats=st.integers(7, 9), options=OPTIONS)
    def sit_down(self, deal, seats, options):
        plan = replace(plan_for(self.table, self.script, seats, deal, options, self.people), assigned=True)
        other = replace(plan, roles=(*plan.roles[1:], plan.roles[0]))
        self.rooms = [room_at(self.table, Journal(each)).settle() for each in (plan, other)]

    def alike(self):
        """Until the game is over: after a draw the public events may still agree, but the retelling names the roles."""
        one, other = (public(room.live.game.world.events) for room in self.rooms)
        live = self.rooms[0].live
        guests_talk = live.guests and live.board.phase == "day"  # from what they know, as people do
        return one == other and live.game.question is not None and not guests_talk

    def both(self, act):
        if self.alike():
            self.alike_until = self.rooms[0].clock.now
            for room in self.rooms:
                act(room)

    @rule(chance=SEEDS, steps=st.integers(5, 25))
    def play_on(self, chance, steps):
        chance = Random(chance)
        for _ in range(steps):
            self.both(lambda room: room.settle().wait(0.6))
            self.both(self._entry(chance))

    def _entry(self, chance):
        """One that both tables take: a seat that is refused in private must key again, which anyone can hear."""
        one, other = (room.stage.prompt for room in self.rooms)
        if taps := [tap for tap in open_taps(self.rooms[0]) if self._tap_in(self.rooms[1], tap)]:
            tap = chance.choice(taps)
            return lambda room: room.clock.send(self._tap_in(room, tap))
        if one and other and one.default is not None:
            return lambda room: room.press("\n")
        values = sorted(one.options.keys() & other.options.keys()) if one and other else []
        value = chance.choice(values) if values else None
        return lambda room: (room.press(keys_for(room, value)) if values else room).wait(3)

    def _tap_in(self, room, tap):
        return next((own for own in open_taps(room) if (own.phone, own.value) == (tap.phone, tap.value)), None)

    @rule(keys=st.sampled_from(["*", "/", "-", "+", "\b"]), seconds=st.sampled_from([0, 2, 9]))
    def ask_for_something(self, keys, seconds):
        self.both(lambda room: room.press(keys).wait(seconds))

    @rule(part=PARTS)
    def lose_a_device(self, part):
        self.both(lambda room: room.clock.send(Lost(part)) or room.wait(5).clock.send(Found(part)))

    def teardown(self):
        if self.rooms:
            one, other = ([seen for seen in noticed(room) if seen[0] < self.alike_until - 0.01] for room in self.rooms)
            assert one == other
            self.compared.append(len(one))


@crossed(script=[*SCRIPTS, SHELF], table=ALL_TABLES, traits=traits, pairs=False, quick=2)
@pytest.mark.daily(6)
def test_nothing_raises_and_the_game_can_be_finished_resumed_and_exported(script, table):
    """The simplest example takes the same steps everywhere, so only the classic game plays it here."""
    simplest_too = script == "classic"
    machine = seed(f"{script} {table}")(lambda: Mischief(script, table, simplest_too))
    run_state_machine_as_test(machine, settings=settings(BRIEFLY, max_examples=1 + simplest_too))


@crossed(script=[*SCRIPTS, SHELF], table=ALL_TABLES, traits=traits, quick=3)
@pytest.mark.daily(15)
def test_the_same_keys_with_other_hidden_roles_give_the_same_public_side(script, table):
    compared = []
    run_state_machine_as_test(seed(f"{script} {table}")(lambda: Twins(script, table, compared)), settings=BRIEFLY)
    assert max(compared) > 50


WITHOUT_CARDS = [table for table in ALL_TABLES if not table.startswith("cards")]


@crossed(script=[*SCRIPTS, SHELF], table=WITHOUT_CARDS, people=[(2,), (1, 2, 3)], pairs=False, quick=1)
def test_a_game_with_guests_can_be_finished_resumed_and_exported(script, table, people):
    machine = seed(f"{script} {table} {people}")(lambda: Mischief(script, table, False, people))
    run_state_machine_as_test(machine, settings=settings(BRIEFLY, max_examples=1, stateful_step_count=20))


@crossed(script=[*SCRIPTS, SHELF], table=WITHOUT_CARDS, pairs=False, quick=1)
def test_the_deal_and_the_night_do_not_show_which_roles_guests_hold(script, table):
    compared = []
    machine = seed(f"{script} {table}")(lambda: Twins(script, table, compared, people=(1, 2, 3)))
    run_state_machine_as_test(machine, settings=settings(BRIEFLY, stateful_step_count=8))
    assert max(compared) > 50


@pytest.mark.thorough
@pytest.mark.parametrize("table", ALL_TABLES)
@pytest.mark.parametrize("script", [*SCRIPTS, SHELF])
@pytest.mark.parametrize("machine", [Mischief, partial(Twins, compared=[])], ids=["mischief", "twins"])
def test_both_hold_at_depth(machine, script, table):
    run_state_machine_as_test(seed(f"deep {script} {table}")(lambda: machine(script, table)), settings=DEEPLY)
