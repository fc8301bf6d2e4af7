"""From files to references, and from a reference to its tokens."""
