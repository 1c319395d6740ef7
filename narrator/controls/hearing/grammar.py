"""A network of words, and a walk through it that can say whether a transcript is a phrase, or may yet become one.

hassil parses the patterns. Its own matcher needs a whole sentence, and Whisper's search asks after every token.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple, TypeVar

from hassil import parse_sentence
from hassil.expression import Alternative, Expression, ListReference, RuleReference, Sequence, TextChunk

from narrator.controls.hearing.spelling import SpokenLanguage, plain

BY_SOUND = 1000  # the cost of a name in a spelling that we had not met. A filler costs its letters
_GAP = "|"  # a space between digits, the only one that counts
_MOST_FILLER = 40
_LONGEST_NAME = 16
_Item = TypeVar("_Item")


class Fillers:
    """Unlike other words they must stand apart, so that Justin is not "just in"."""

    def __init__(self, *lists: Iterable[str]) -> None:
        self.whole = {f" {plain(filler)} " for fillers in lists for filler in fillers}
        self.begun = {filler[:end] for filler in self.whole for end in range(len(filler))}


@cache
def _fillers(spoken: SpokenLanguage) -> dict[str, Fillers]:
    words, lists = spoken.words, spoken.words["fillers"]
    return {
        "anywhere": Fillers(lists["anywhere"]),
        "before": Fillers(lists["anywhere"], lists["before"], words["greetings"], words["wake"]),
        "after": Fillers(lists["anywhere"], lists["after"], words["wake"]),
    }


class Node:
    """A place between two words."""

    def __init__(self, meaning: str | None = None, fillers: str = "anywhere") -> None:
        self.meaning, self.fillers = meaning, fillers  # whoever passes through takes on the meaning
        self.edges: dict[str, list[Node]] = defaultdict(list)
        self.outlines: dict[str, list[Node]] = defaultdict(list)  # of the names that may come next
        self.begun: set[str] = set()
        self.skips: list[Node] = []
        self.slots: list[tuple[str, Node]] = []  # a key of `Walk.subjects`, and where to go on afterwards
        self.leads_up = False  # what has been said so far is the start of an answer, and little else

    def link(self, forms: Iterable[str], target: "Node") -> None:
        for form in (form.replace(" ", _GAP) for form in forms):
            self.edges[form].append(target)
            self.begun.update(form[:end] for end in range(len(form)))
            if not form:
                self.skips.append(target)


END = Node(fillers="after")
ANYTHING = Node()  # the end of a phrase after which the speaker may talk on
RETURN = Node()  # the end of a slot


class Pattern(NamedTuple):
    start: Node
    words: frozenset[str]


@cache
def ways_to_say(spoken: SpokenLanguage, key: str) -> Pattern:
    start, used = Node(), set[str]()

    def add(part: Expression, first: Node, last: Node) -> None:
        match part:
            case Alternative(items=items):
                for item in items:
                    add(item, first, last)
            case Sequence(items=items):
                items = [item for item in items if not isinstance(item, TextChunk) or item.text.strip()]
                for item, before, after in _chain(items, first, last):
                    add(item, before, after)
            case TextChunk(text=text):
                used.update(text.lower().split())
                for word, before, after in _chain(text.split(), first, last):
                    before.link(spoken.written_forms(word), after)
            case RuleReference(rule_name=name):
                add(_parsed(spoken.ways["parts"][name]), first, last)
            case ListReference(list_name="anything"):
                first.skips.append(ANYTHING)
            case ListReference(list_name="it"):
                first.slots.append((key, last))
            case _:
                raise ValueError(f"ways.toml: {key} has {part}")

    for pattern in spoken.ways["ways"].get(key, ()):
        add(_parsed(pattern), start, END)
    return Pattern(start, frozenset(used))


def _chain(items: list[_Item], first: Node, last: Node) -> Iterator[tuple[_Item, Node, Node]]:
    if not items:
        first.skips.append(last)
        return iter(())
    nodes = [first, *(Node() for _ in items[1:]), last]
    return zip(items, nodes, nodes[1:], strict=False)


@cache
def _parsed(pattern: str) -> Expression:
    return parse_sentence(pattern).expression


class Place(NamedTuple):
    node: Node
    partial: str = ""  # of the next word. That of a filler starts with a space
    meaning: str | None = None
    back: Node | None = None


Places = dict[Place, int]  # each with its least cost


class Walk:
    """Texts are plain words. Spaces count only round fillers, since "no body" is "nobody"."""

    def __init__(
        self,
        spoken: SpokenLanguage,
        starts: Mapping[Node, int],
        subjects: Mapping[str, Node],
        *,
        by_sound: bool = False,
    ) -> None:
        self._subjects, self._by_sound = subjects, by_sound
        self._fillers, self._outline_of = _fillers(spoken), spoken.outline_of
        # Opening fillers are walked once, and not once for every place at which a phrase may start.
        self._door, self._starts = Node(fillers="before"), starts
        first: Places = {}
        self._arrive(Place(self._door), 0, first)
        self._known = {"": self._step(first, " ")}

    def after(self, text: str) -> Places:
        known = len(text)
        while text[:known] not in self._known:
            known -= 1
        places = self._known[text[:known]]
        for end in range(known + 1, len(text) + 1):
            if not places:
                break
            # "1 2" is not 12.
            apart = end > 2 and text[end - 2] == " " and text[end - 3].isdigit() and text[end - 1].isdigit()
            places = self._known[text[:end]] = self._step(self._step(places, _GAP) if apart else places, text[end - 1])
        return places

    def meanings(self, text: str) -> set[str]:
        """Those of the most literal reading."""
        ends = [
            (cost, at.meaning)
            for at, cost in self.after(f"{text} ").items()
            if at.node in (END, ANYTHING) and not at.partial
        ]
        least = min((cost for cost, _ in ends), default=0)
        return {meaning for cost, meaning in ends if cost == least and meaning is not None}

    def forget(self) -> None:
        self._known = {"": self._known[""]}

    def _step(self, places: Places, letter: str) -> Places:
        reached: Places = {}
        for place, cost in places.items():
            node, partial, meaning, back = place
            longer = partial + letter
            if node is ANYTHING:
                _keep(place, cost, reached)
            elif longer[0] == " " and partial:
                if longer in self._fillers[node.fillers].whole and cost % BY_SOUND < _MOST_FILLER:
                    self._arrive(Place(node, "", meaning, back), cost + len(longer), reached)
                    _keep(Place(node, " ", meaning, back), cost + len(longer), reached)
                if longer in self._fillers[node.fillers].begun:
                    _keep(Place(node, longer, meaning, back), cost, reached)
            elif letter == " ":
                _keep(place, cost, reached)
                if not partial:
                    _keep(Place(node, " ", meaning, back), cost, reached)
            else:
                for target in node.edges.get(longer, ()):
                    self._arrive(Place(target, "", meaning, back), cost, reached)
                naming = self._by_sound and node.outlines and len(longer) <= _LONGEST_NAME
                for target in node.outlines.get(self._outline_of(longer), ()) if naming else ():
                    self._arrive(Place(target, "", meaning, back), cost + BY_SOUND, reached)
                if naming or longer in node.begun:
                    _keep(Place(node, longer, meaning, back), cost, reached)
        return reached

    def _arrive(self, place: Place, cost: int, reached: Places) -> None:
        node, _, meaning, back = place
        if node is RETURN:
            return self._arrive(Place(back or END, "", meaning), cost, reached)
        meaning = meaning if node.meaning is None else node.meaning
        if not _keep(Place(node, "", meaning, back), cost, reached):
            return None
        for start, extra in self._starts.items() if node is self._door else ():
            self._arrive(Place(start), cost + extra, reached)
        for target in node.skips:
            self._arrive(Place(target, "", meaning, back), cost, reached)
        for key, onward in node.slots:
            if key in self._subjects:
                self._arrive(Place(self._subjects[key], "", meaning, onward), cost, reached)
        return None


def _keep(place: Place, cost: int, reached: Places) -> bool:
    if better := cost < reached.get(place, cost + 1):
        reached[place] = cost
    return better
