"""All that relates the entries of a bibliography to each other. `resolve` is the way in."""
