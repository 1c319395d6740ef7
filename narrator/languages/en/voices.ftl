# The caption of words that someone other than the narrator says. Only the words are spoken.
spoken-by = { $name }: { $text }

## Getting a natural voice. $count is a number of megabytes, unless it is a percentage

setup_natural = I can sound much more like a person. That takes one download of a voice from the website Hugging Face, of up to { $count } megabytes. Press Enter to fetch it, or key zero to keep this voice.
natural_fetching = I am downloading a natural voice, of up to { $count } megabytes. Wait for it, or press Enter to start without it.
natural_progress = Downloading the voice: { $count } percent.
# The screen's heading meanwhile.
natural_heading = Voice { $count }%
natural_measuring = Finding the best voice for this machine.
natural_ready = This is my natural voice.
natural_later = I will change to it between games, once it is here.
natural_too-slow = This machine is too slow for a natural voice, so I will keep this one.
natural_stepped-down = This machine fell behind, so I have changed to a simpler voice.
# On a terminal, before a demo. Enter agrees, and 0 declines.
natural_ask = A natural voice takes one download of up to { $count } MB from huggingface.co. Press Enter to fetch it, or type 0 to do without:
natural_notice = Downloading a natural voice from huggingface.co, up to { $count } MB. Ctrl-C does without it, and so does --robotic.
# Never heard. It is timed, to learn how fast the machine is: an ordinary sentence of about 60 letters.
natural_trial = Nobody saw the baker leave, and nobody heard the door close.

## When it cannot be had

natural_next-best = The best voice could not be downloaded, so I will use this one.
natural_not-at-hand = The voice that you asked for is not installed, or does not speak this language, so I will use the robotic one. Run "narrator fetch" with a network, or choose another engine.
natural_unavailable = A natural voice could not be downloaded, so I will keep this one.
equipment_natural-stopped = A natural voice has stopped working, so a simpler one speaks instead.
natural_not-installed = A natural voice needs the library piper-tts, which is not installed. It needs a 64-bit Python, 3.13 at best.
natural_bad-name = "{ $text }" is not the name of a Piper voice. They look like "en_US-john-medium".
natural_mute = { $model } does not speak. Delete { $path }, and run "narrator fetch".
natural_cannot-prepare = The voice in { $path } could not be made ready. It needs 700 megabytes of memory, and 330 free on the disk.
