import pytest


@pytest.fixture
def rough_odds(monkeypatch):
    """For tests that try many decks and read none of their odds: bots play each a few times, not hundreds."""
    monkeypatch.setattr("narrator.bots.odds._EFFORT", 200)
