"""What is being played, as plain data. The spoken menu and the host's page both edit it through these methods.

A method that refuses raises NarratorError, and changes nothing. Seats count from 1.
"""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import Random, SystemRandom
from typing import Any, get_args, get_type_hints

from narrator.channels.seating import check_carried
from narrator.errors import NarratorError
from narrator.game.as_played import as_played
from narrator.game.decks import check_deck, default_deck, parse_deck, shuffled
from narrator.game.decks.defaults import filled
from narrator.game.options import Options
from narrator.game.script import Role, Script
from narrator.game.script_reader import options_from_flags, options_named
from narrator.game.seats import check_names
from narrator.language import Language, english, seat_name
from narrator.messages import Name, message
from narrator.storage import shelf
from narrator.storage.evening import SavedEvening
from narrator.storage.plan import Familiarity, NightKind, Plan, Secrets
from narrator.storage.roster import Player
from narrator.storage.scripts import themes_kept_for_other_games
from narrator.storage.settings import Settings
from narrator.telling.characters import characters
from narrator.telling.stories import Person, theme_names
from narrator.telling.words import with_names_in
from narrator.text import fold, slug

DISCUSSION_MINUTES = range(61)


@dataclass
class Lineup:
    script: Script  # with no extra roles from the shelf, whatever the deck holds
    options: Options
    players: list[Player] = field(default_factory=list)
    chosen_deck: list[str] = field(default_factory=list)
    assigned: bool = False  # the chosen deck is in seat order
    seed: int | None = None
    games: int = 0
    guests_asked_for: int = 0  # by a flag, so they join whoever turns out to be playing
    evening: SavedEvening | None = field(default=None, init=False, repr=False, compare=False)  # has the players
    language: Language = field(default_factory=english, compare=False)  # the table's, in which roles may be typed
    has_sound: Callable[[], bool] = field(default=lambda: True, repr=False, compare=False)  # a page's counts too
    read_aloud: bool = False  # with no sound, someone will read the calls to players whose eyes are shut
    calls_guests: bool = field(default=False, compare=False)  # the table wants a called night even with guests
    chosen_options: set[str] = field(default_factory=set, compare=False)  # the rest follow the table's size
    _stocked: tuple[Script, Script] | None = field(default=None, repr=False, compare=False)

    @property
    def ready(self) -> bool:
        """Whether there are enough players for a deck, and not too many."""
        return len(self.players) in self.script.table_sizes and bool(self.people)

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if not player.guest]

    @property
    def guests(self) -> dict[int, str]:
        return {seat: player.guest for seat, player in enumerate(self.players, 1) if player.guest}

    @property
    def alone(self) -> bool:
        return len(self.people) == 1 and bool(self.guests)

    @property
    def deck(self) -> list[str]:
        """As the table changes size, a chosen deck gains or loses plain cards for as long as it can."""
        seats, plain = len(self.players), self.script.deck.plain
        if self.chosen_deck and len(self.chosen_deck) == seats:
            return self.chosen_deck
        if self.chosen_deck:
            with suppress(NarratorError):
                fitted = filled(self.stocked, [card for card in self.chosen_deck if card != plain], seats)
                check_deck(self.stocked, fitted, seats)
                return fitted
        return default_deck(self.script, seats)

    @property
    def stocked(self) -> Script:
        """The script with every role that its deck could have."""
        if self._stocked is None or self._stocked[0] is not self.script:
            self._stocked = self.script, shelf.stocked(self.script)
        return self._stocked[1]

    @property
    def script_to_play(self) -> Script:
        return self.script_with()

    def script_with(self, *more_roles: str) -> Script:
        """The script under the table's options, with those extra roles that the deck does have."""
        deck = self.deck
        script = shelf.for_deck(self.script, [*deck, *more_roles])
        return as_played(script if self._may_be_secret else shelf.dealt_openly(script, deck), self.options)

    @property
    def decks(self) -> tuple[tuple[str, ...], ...]:
        """Those that may be dealt. If there are several, `deck` is just the first, whichever is drawn."""
        return self.script.deck.possible(self.deck) if self._may_be_secret else (tuple(self.deck),)

    @property
    def cards_in_play(self) -> list[str]:
        return self.script.deck.in_play(self.deck) if len(self.decks) > 1 else self.deck

    @property
    def _may_be_secret(self) -> bool:
        return self.assigned or not self.chosen_deck

    @property
    def names(self) -> list[str]:
        return _names(self.players)

    def seat(self, players: Sequence[Player]) -> None:
        players = _without_seat_names(players)
        check_names(_names(players))
        self.assigned &= len(players) == len(self.chosen_deck)
        if self.evening:
            self.evening.seat(players)
        else:
            self.players = players
        self._fit_options()

    def belong_to(self, evening: SavedEvening) -> None:
        """From now on the players are those whom it has seated, and every change to them is one of its events."""

        def follow() -> None:
            self.players = list(evening.now.players)
            self._fit_options()

        self.evening = evening
        evening.watchers.append(follow)
        evening.seat(self.players)

    def resize(self, count: int, staying: Container[int]) -> None:
        """Seats come and go at the end of the table, those with no name first, and never one of `staying`."""
        seats = dict(enumerate(self.players, 1))
        spare = sorted(
            (seat for seat in seats if seat not in staying), key=lambda seat: (bool(seats[seat].name), -seat)
        )
        dropped = spare[: max(len(seats) - count, 0)]
        self.seat([*(seats[seat] for seat in seats if seat not in dropped), *[Player("")] * (count - len(seats))])

    def add_player(self, player: Player, seat: int = 0) -> None:
        """In that seat, with everyone from there on moving up one; or else in a new last seat."""
        place = self._place(seat, spare=1) if seat else len(self.players)
        self.seat([*self.players[:place], player, *self.players[place:]])

    @property
    def most_guests(self) -> int:
        return min(len(self.guests) + len(self._guests_to_invite()), max(self.script.max_players - len(self.people), 0))

    def invite(self, count: int) -> None:
        """Makes it that many guests. Those who are here stay, the latest leaving first, and new ones sit last."""
        if count > (most := self.most_guests):
            raise NarratorError(message("seats.too-many-guests", count=most))
        leaving, coming = list(self.guests)[count:], self._guests_to_invite()
        self.chance("guests").shuffle(coming)
        staying = (player for seat, player in enumerate(self.players, 1) if seat not in leaving)
        self.seat([*staying, *coming[: max(count - len(self.guests), 0)]])

    def give_seat_to(self, seat: int, character: str) -> None:
        if guest := next((each for each in self._guests_to_invite() if each.guest == character), None):
            self.seat([*self.players[: seat - 1], guest, *self.players[seat:]])

    def rename_guests(self, before: Language) -> None:
        """After a change of language, whose voice and recogniser could not manage the names of the other."""
        old, new = characters(before), characters(self.language)
        for seat, guest in self.guests.items():
            player, taken = self.players[seat - 1], set(map(fold, self.names))
            if guest in old and guest in new and player.name in (old[guest].name, old[guest].spare_name):
                names = (new[guest].name, new[guest].spare_name)
                if free := [name for name in names if name == player.name or fold(name) not in taken]:
                    self.rename_player(seat, replace(player, name=free[0], pronouns=new[guest].pronouns))

    def _guests_to_invite(self) -> list[Player]:
        taken, found = set(map(fold, self.names)), []
        for each in characters(self.language).values():
            names = [name for name in (each.name, each.spare_name) if fold(name) not in taken]
            if names and each.id not in self.guests.values():
                found.append(Player(names[0], each.pronouns, guest=each.id))
        return found

    def remove_player(self, seat: int) -> None:
        place = self._place(seat)
        self.seat([*self.players[:place], *self.players[place + 1 :]])

    def rename_player(self, seat: int, player: Player) -> None:
        place = self._place(seat)
        player = replace(player, person=player.person or self.players[place].person)
        self.seat([*self.players[:place], player, *self.players[place + 1 :]])

    def swap_players(self, one: int, other: int) -> None:
        order = list(range(len(self.players)))
        first, second = self._place(one), self._place(other)
        order[first], order[second] = second, first
        self._reorder(order)

    def move_player(self, seat: int, to: int) -> None:
        order = list(range(len(self.players)))
        order.insert(self._place(to), order.pop(self._place(seat)))
        self._reorder(order)

    def choose_script(self, script: Script) -> None:
        if script.id != self.script.id:
            self.script, self.options, self.chosen_deck, self.assigned = script, script.options, [], False
            self.chosen_options = set()
            self._fit_options()

    def revise_script(self, script: Script) -> bool:
        """Takes the same game as its file now has it, and keeps what the table chose. Returns whether it differs."""
        old, deck = self.script, self.chosen_deck
        chosen = {
            name: value
            for name in script.option_names
            if (value := getattr(self.options, name)) != getattr(old.options_for(len(self.players)), name)
        }
        # A saved game's script has its roles from the shelf fitted in.
        fitted = shelf.for_deck(script, old.roles)
        if old in (script, fitted):
            return False
        if old == shelf.dealt_openly(fitted, deck):
            self.script = script
            return False
        self.script, self.options = script, replace(script.options_for(len(self.players)), **chosen)
        try:
            check_deck(self.stocked, deck, len(deck))
        except NarratorError:
            self.chosen_deck, self.assigned = [], False
        return True

    def roles_on_offer(self) -> Mapping[str, Role]:
        return self.stocked.roles

    def choose_deck(self, text: str, rating: str) -> None:
        self.set_deck(self._parse_deck(text, len(self.players) or None, rating), rating)
        if slug(text) == "default" and len(self.players) in self.script.deck.one_of:
            self.chosen_deck = []

    def _parse_deck(self, text: str, seats: int | None, rating: str) -> list[str]:
        render = self.language.render
        return parse_deck(self._as_typed(), text, seats, rating=rating, called=lambda written: render(Name(written)))

    def _as_typed(self) -> Script:
        return with_names_in(self.language, self.stocked)

    def set_count(self, role: str, count: int, rating: str) -> None:
        """The plain role fills whatever seats are left."""
        counts, plain = Counter(self.decks[0]), self.script.deck.plain
        details = self.roles_on_offer().get(role)
        counts[role] = counts[(details and details.paired_with) or role] = count
        self.choose_deck(",".join(f"{each}={n}" for each, n in counts.items() if n and each != plain) or plain, rating)

    def set_deck(self, roles: list[str], rating: str, *, assigned: bool = False) -> None:
        check_deck(self.stocked, roles, len(self.players) or len(roles), rating=rating)
        if not self.players:
            self.seat([Player("")] * len(roles))
        self.chosen_deck, self.assigned = roles, assigned
        self._fit_options()

    def assign(self, text: str, rating: str) -> None:
        roles: list[str] = []
        script = self._as_typed()
        for word in filter(str.strip, text.split(",")):
            if not (named := script.roles_named(word)):
                self._parse_deck(word.partition("=")[0], None, rating)  # words the refusal of an unknown role
                raise NarratorError(message("setup.not-one-role", text=word.strip()))
            roles.append(next((role for role in named if role not in roles), named[0]))
        self.set_deck(roles, rating, assigned=True)

    def option_values(self, name: str) -> tuple[Any, ...]:
        kind = get_type_hints(Options)[name]
        return (True, False) if kind is bool else get_args(kind) or tuple(DISCUSSION_MINUTES)

    def set_option(self, name: str, value: Any) -> None:
        if name not in self.script.option_names or value not in (values := self.option_values(name)):
            raise NarratorError(message("setup.not-on-offer"))
        self.options = replace(self.options, **{name: values[values.index(value)]})
        self.chosen_options.add(name)

    @property
    def house_rules(self) -> dict[str, Any]:
        """The options that the table has chosen for itself."""
        return {name: getattr(self.options, name) for name in sorted(self.chosen_options)}

    def set_house_rules(self, rules: Mapping[str, Any]) -> None:
        rules = {name: value for name, value in rules.items() if name in self.script.option_names}
        self.options, self.chosen_options = replace(self.script.options, **rules), set(rules)
        self._fit_options()

    def set_options(self, written: Sequence[str]) -> None:
        self.options, self.chosen_options = options_from_flags(self.script, written), options_named(written)
        self._fit_options()

    def follow(self, plan: Plan) -> None:
        """Takes on a saved game's rules and deck, for the rematch."""
        self.script, self.options, self.assigned = plan.script.as_written, plan.options, False
        self.chosen_options = _differing(plan.options, plan.script.options_for(len(plan.people)))
        usual = len(plan.decks) > 1 or plan.chosen_deck == sorted(default_deck(plan.script, len(plan.roles)))
        self.chosen_deck = [] if usual else plan.chosen_deck

    def chance(self, purpose: str) -> Random:
        """A stream of its own for each purpose, so that the stories cannot depend on the deal."""
        return SystemRandom() if self.seed is None else Random(f"{self.seed} {self.games} {purpose}")

    @property
    def heard(self) -> bool:
        return self.read_aloud or self.has_sound()

    def night(self, settings: Settings, *, phones: bool) -> NightKind:
        """The night that was asked for, or the nearest that this table can hold."""
        if phones:
            return "together" if settings.night == "together" else "called"
        # In a called night, the silence of the keys would show which turns are guests'.
        shows_guests = self.guests and not self.alone and not self.calls_guests
        called = settings.night == "called" and self.heard and not settings.eyes_free and not shows_guests
        return "called" if called else "lap"

    def draft(self, settings: Settings, secrets: Secrets, *, phones: bool = False) -> Plan:
        """The next game before anything is left to chance, for asking what it would be like."""
        return Plan(
            script=self.script_to_play,
            options=self.options,
            people=tuple(Person(name, player.pronouns) for name, player in zip(self.names, self.players, strict=True)),
            roles=tuple(self.deck),
            theme=settings.theme,
            story_seed=0,
            night="called" if self.alone else self.night(settings, phones=phones),
            secrets=secrets,
            earphone=settings.earphone if secrets == "earphone" else "",
            phones=phones,
            eyes_free=settings.eyes_free,
            pace=settings.pace,
            rating=settings.rating,
            voice=settings.voice,
            hosting=settings.hosting,
            assigned=self.assigned,
            guests=self.guests,
            spare=as_played(self.script, self.options).spare_cards(self.deck),
            language=self.language.code,
        )

    def plan(
        self,
        settings: Settings,
        secrets: Secrets,
        *,
        phones: bool = False,
        told: Iterable[str] = (),
        themes: Sequence[str] = (),
        familiarity: Familiarity = "new",
    ) -> Plan:
        """Deals the next game. `themes` are those that may be drawn, if not all of them."""
        draft = self.draft(settings, secrets, phones=phones)
        check_carried(draft)
        self.games += 1
        roles, spare, stories = list(draft.roles), draft.spare, self.chance("stories")
        if not self.assigned:
            decks = draft.script.deck.possible(roles)
            roles = list(self.chance("deck").choice(decks)) if len(decks) > 1 else roles
            roles, spare = shuffled(draft.script, roles, self.chance("deal"))
        theme = settings.theme or self.script.theme
        if not theme:
            theme = stories.choice(
                sorted(set(themes or theme_names(self.language)) - themes_kept_for_other_games(self.script))
            )
        return replace(
            draft,
            roles=tuple(roles),
            spare=spare,
            theme=theme,
            story_seed=stories.getrandbits(32),
            stories_told=tuple(sorted(told)),
            familiarity=familiarity,
        )

    def _fit_options(self) -> None:
        script, usual = self.script, self.script.options_for(len(self.players))
        by_size = {name for each in script.options_from.values() for name in _differing(each, script.options)}
        self.options = replace(self.options, **{name: getattr(usual, name) for name in by_size - self.chosen_options})

    def _place(self, seat: int, spare: int = 0) -> int:
        if not 1 <= seat <= len(self.players) + spare:
            raise NarratorError(message("setup.no-such-seat", count=len(self.players) + spare))
        return seat - 1

    def _reorder(self, order: Sequence[int]) -> None:
        """A role that was assigned goes with its player."""
        self.seat([self.players[place] for place in order])
        if self.assigned:
            self.chosen_deck = [self.chosen_deck[place] for place in order]


def _differing(one: Options, other: Options) -> set[str]:
    return {name for name, value in vars(one).items() if value != getattr(other, name)}


def _without_seat_names(players: Sequence[Player]) -> list[Player]:
    """A player with no name goes by their seat, in a saved game too. Whoever else was called that gives it up."""
    kept = [
        Player("", person=player.person) if player.name == seat_name(seat) else player
        for seat, player in enumerate(players, 1)
    ]
    taken = {fold(seat_name(seat)) for seat, player in enumerate(kept, 1) if not player.name}
    freed = [Player("", person=player.person) if fold(player.name) in taken else player for player in kept]
    return kept if freed == kept else _without_seat_names(freed)


def _names(players: Sequence[Player]) -> list[str]:
    return [player.name or seat_name(seat) for seat, player in enumerate(players, 1)]
