"""The menu between games is short to hear, and every item is still one entry away."""

import pytest

from narrator.setup.setup_menu import COMMON, HEADINGS, NUMBERS, UNDER
from tests.support.evenings import Machine, ready


def read_out(room):
    return [line["count"] for line in room.stage.prompt.menu]


@pytest.fixture
def room():
    return ready(Machine(microphone=True)).key("+")


def test_the_first_list_is_the_common_items_and_then_the_headings(room):
    assert read_out(room) == [99, 1, 2, 3, 91, 92, 93, 94, 95]


def test_every_item_on_offer_is_read_out_once_and_can_be_chosen_from_every_list(room):
    offered, heard = room.stage.prompt.options, read_out(room)
    for heading in HEADINGS:
        assert room.key(f"{heading}\n").stage.prompt.options == offered
        assert 0 < len(read_out(room)) <= 8
        heard += read_out(room)
    assert sorted(heard) == sorted(set(offered) - {0})
    assert len(offered) > 20


def test_no_number_or_item_is_in_two_places():
    numbers = [*HEADINGS, *(number for items in (COMMON, *UNDER.values()) for number in items.values())]
    assert len(set(numbers)) == len(numbers) == len(NUMBERS) + len(HEADINGS)


def test_zero_goes_back_one_list_at_a_time(room):
    first = read_out(room)
    assert read_out(room.key("93\n", "0\n")) == first
    assert room.key("0\n").stage.prompt.purpose == "start"


@pytest.mark.parametrize("keys", [["11\n"], ["93\n", "11\n"], ["91\n", "11\n"]])
def test_an_item_is_keyed_with_or_without_its_heading(room, keys):
    assert "setup.which.rating" in room.key(*keys).asked


@pytest.mark.parametrize("phrases", [["the rating"], ["eleven"], ["sound and stories", "the rating"]])
def test_an_item_is_said_with_or_without_its_heading(room, phrases):
    for phrase in phrases:
        room.say(phrase)
    assert "setup.which.rating" in room.asked
