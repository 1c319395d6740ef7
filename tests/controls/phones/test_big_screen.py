"""The big screen in Chromium, shown tables of every size."""

from contextlib import closing
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from narrator.controls.phones import PhoneServer
from narrator.dialogue.loop import Inbox
from narrator.ports.effects import Backdrop, SeatTag
from narrator.ports.phones import Book, Caption, Chapter, RoleCard, Scene, Score, ShowPhones, Unmasked
from tests.support.browser import Phone, chromium

pytestmark = pytest.mark.slow

LONG = [
    "Christopher",
    "Bartholomew",
    "Maria del Carmen",
    "Anne-Charlotte",
    "Oluwadamilola",
    "Wolfgang",
    "Jo",
    "Владислава",
]
ROLES = ["Townsperson", "Mafioso", "Detective", "Doctor", "Serial Killer", "Bodyguard", "Tree Stump", "Vigilante"]
TALE = "The baker found the door open, the oven cold and a trail of flour that led all the way down to the river. " * 2

# Every word's own box, against the screen, whatever holds it, every other word, and the portraits.
FAULTS = """() => {
    const faults = [], words = [], walk = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const within = (a, b) =>
        a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
    const touch = (a, b) =>
        a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    while (walk.nextNode()) {
        const node = walk.currentNode, parent = node.parentNode;
        for (const word of parent.closest(".unseen, .number") ? [] : node.data.matchAll(/[^\\s-]+/g)) {
            const range = new Range();
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            const [whole, ...more] = range.getClientRects();
            if (!whole) continue;
            const box = new DOMRect(whole.x, whole.y + whole.height / 6, whole.width, whole.height * 2 / 3);
            if (more.length && word[0].length < 20) faults.push(`${word} is broken`);
            for (let holder = parent; holder; holder = holder.parentElement) {
                const holds = holder.matches("li, .box, #middle, main, footer, body");
                if (holds && !within(box, holder.getBoundingClientRect())) {
                    faults.push(`${word} is outside ${holder.id || holder.className || holder.tagName}`);
                }
            }
            words.push([word[0], box]);
        }
    }
    const boxes = (which) => [...document.querySelectorAll(which)]
        .map((it) => [it.id || it.className, it.getBoundingClientRect()]);
    for (const all of [[...words, ...boxes(".face, #qr")], boxes(".seat, .unmasked, #middle, .box, footer")]) {
        all.forEach(([name, box], place) => all.slice(0, place).forEach(([other, its]) => {
            if (touch(box, its)) faults.push(`${name} covers ${other}`);
        }));
    }
    if (document.documentElement.scrollHeight > innerHeight) faults.push("it scrolls");
    return faults;
}"""
SMALLEST = "all => Math.min(...all.map((it) => parseFloat(getComputedStyle(it).fontSize))) / innerHeight * 720"


def scenes(names):
    """The lobby, a vote that has been read out, and the end."""
    seats = tuple(SeatTag(seat, name, seat % 7 != 3) for seat, name in enumerate(names, 1))
    tally = f"{names[0]} got {len(names)} votes, from {', '.join(names)}."
    book = Book(
        "Classic Mafia",
        "The town hunts the Mafia by day.",
        tuple(RoleCard(role, role, "town", "", "", 2) for role in ROLES),
        (Chapter("Night 1", (f"{names[2]} died in the night.",) * 3), Chapter("Day 1", (tally,))),
        f"{len(names) // 2 + 1} votes put a player out.",
    )
    votes = tuple((tag.seat, names[tag.seat * 3 % len(names)], True) for tag in seats if tag.alive)
    vote = Scene(f"Execute {names[0]}?", (1,), (len(names) - 1, len(names)), (2, 4), votes, host=1, away=(2,))
    captions = (Caption(1, TALE), Caption(2, "Time to vote."), Caption(3, tally))
    end = replace(
        book,
        winner="The town wins",
        cast=tuple(Unmasked(tag.name, ROLES[tag.seat % 8], "town", tag.seat % 3 > 0, tag.alive) for tag in seats),
        scores=tuple(Score(name, 10, 12) for name in names),
    )
    lobby = ShowPhones(Backdrop(seats=seats), "open", (), {}, scene=Scene(host=1, phoneless=(4,)), book=book)
    day = Backdrop("Day 1", seats=seats, deadline=0)
    yield "Classic Mafia", lobby
    yield "Day 1", replace(lobby, view=day, joining="closed", day=True, scene=vote, captions=captions)
    yield "The town wins", replace(lobby, book=end)


@pytest.fixture(scope="module")
def screen():
    with chromium() as browser, closing(PhoneServer(Inbox(), host="127.0.0.1", port_number=0)) as server:
        screen = Phone(browser, f"{server.address}/screen", reduced_motion="reduce")
        yield server, screen.page
        assert not screen.errors


def each_view(screen, names):
    server, page = screen
    for heading, shown in scenes(names):
        server.apply(shown)
        expect(page.get_by_role("heading", name=heading).first).to_be_visible()
        expect(page.locator("#seats li")).to_have_count(len(names))
        expect(page.locator("#invitation")).to_be_visible(visible=shown.joining == "open")
        for height in (1080, 720):
            page.set_viewport_size({"width": height * 16 // 9, "height": height})
            page.evaluate("dispatchEvent(new Event('resize'))")
            yield heading, page


@pytest.mark.parametrize("count", [6, 10, 15, 30])
def test_long_names_read_from_the_sofa_and_nothing_overlaps_or_is_clipped(screen, count):
    for heading, page in each_view(screen, [LONG[seat % 8] for seat in range(count)]):
        assert page.evaluate(FAULTS) == [], heading
        assert page.locator(".label .name:visible").count() == count
        assert page.locator(".label .name:visible").evaluate_all(SMALLEST) >= 16, heading
        if heading == "Day 1":
            assert page.locator(".round").count() == (count <= 10)
            assert page.locator(".vote").evaluate_all(SMALLEST) >= 15
            expect(page.locator("#role-list li:visible")).to_have_count(len(ROLES))
            expect(page.locator("#chapters")).to_contain_text(f"got {count} votes", use_inner_text=True)


def test_every_score_comes_round(screen):
    server, page = screen
    names = [f"{LONG[seat % 8]} {seat}" for seat in range(30)]
    *_, (_, end) = scenes(names)
    page.set_viewport_size({"width": 1280, "height": 720})
    server.apply(replace(end, book=replace(end.book, season=end.book.scores[::-1])))
    expect(page.locator("#season li").first).to_contain_text(names[-1])
    seen = {"scores": set(), "season": set()}
    for _ in range(10):
        for which, found in seen.items():
            found.update(page.locator(f"#{which} .name").all_text_contents())
        assert page.evaluate(FAULTS) == []
        page.get_by_role("button", name="More scores").dispatch_event("click")
    assert seen == {"scores": set(names), "season": set(names)}


def test_the_longest_names_that_are_allowed_cover_nothing(screen):
    names = ["Wolfeschlegelsteinhausenbergerdorffwelch", "Maria del Carmen Fernandez de la Vega II", *LONG * 4][:30]
    for heading, page in each_view(screen, names):
        assert page.evaluate(FAULTS) == [], heading
