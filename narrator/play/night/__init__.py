"""The kinds of night, by the names that a plan gives them. Each is a schedule over channels."""

from narrator.play.night import called, lap

NIGHTS = {"called": called.hold, "lap": lap.hold, "together": lap.hold_together}
