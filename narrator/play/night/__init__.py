"""The kinds of night. Each is a schedule over channels."""
