"""Talks with people: the loop, the queue of speech, prompts and the key grammar. It knows nothing of Mafia."""
