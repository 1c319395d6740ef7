"""What a table can hold: role cards, and a sheet of the keys."""
