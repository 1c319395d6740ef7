"""The kinds of night, by the names that a plan gives them."""

from narrator.play.night import called, lap, together

NIGHTS = {"called": called.hold, "lap": lap.hold, "together": together.hold}
