"""The ways in which a seat is told a secret and gives a secret answer."""
