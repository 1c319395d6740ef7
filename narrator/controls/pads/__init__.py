"""Number pads, read straight from the kernel, so that they need no terminal."""
