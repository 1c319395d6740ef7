"""What is kept on disk: saved games, settings, rosters and scripts."""
