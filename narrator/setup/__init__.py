"""An evening: what is being played, as data, and the spoken questions and menu that edit it."""
