# What the sound devices and the number pads report. Each line names the cause, and the cure if there is one.

equipment_no-output = There is no sound output. Plug in a speaker, or check the sound settings.
equipment_speaker-gone = The speaker has stopped. Check its plug and its power.
equipment_earphone-took-over = The earphone has become the main sound output. Plug in or choose the speaker.
equipment_earphone-gone = The earphone is unplugged, or has become the main sound output. Plug it back in beside the speaker.
equipment_earphone-mute = The earphone's speech engine does not work. Run narrator doctor for the cure.
equipment_eyes-free-off = Eyes-free play is off, since it needs an earphone.
equipment_no-speech = The speech engine does not work, so read the captions. Run narrator doctor for the cure.
equipment_natural-stopped = The natural voice has stopped working, so the plain voice speaks instead.
equipment_natural-not-installed = The natural voice needs the piper extra, which is not installed, so the plain voice speaks instead.
equipment_natural-not-downloaded = The natural voice is not downloaded, so the plain voice speaks instead. Run narrator fetch to get it.
equipment_download-stopped = The download was stopped. The keys still work.
equipment_no-pad = No number pad is plugged in. Plug one in.
equipment_pad-unplugged = The number pad was unplugged. Plug it back in.
equipment_pad-no-library = Number pads cannot be read, because the evdev package is missing. Install it with pip.
equipment_pad-forbidden = This user may not read the number pad. Add the user to the input group, and log in again.
equipment_pad-busy = Another program is holding the number pad. Stop that program.
equipment_pad-key-down = A key on the number pad is held down. Let go of it.
equipment_not-a-pad = The device that was named is not a number pad. The doctor command lists those that are.
equipment_may-not-shut-down = I am not allowed to shut this machine down. Shut it down another way. Installing the narrator's service gives me that right.
