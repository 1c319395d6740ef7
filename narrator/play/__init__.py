"""Runs one game for people: the deal, the nights, the days, votes and the menu."""
