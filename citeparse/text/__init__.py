"""The text of one reference: cleaning it, and cutting it into words."""
