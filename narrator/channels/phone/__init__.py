"""A phone for each seat."""
