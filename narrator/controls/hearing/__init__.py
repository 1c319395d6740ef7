"""Voice input. `names` is light to import; `microphone` loads the rest on a thread of its own."""
