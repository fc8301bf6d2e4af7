"""The losses that training can lower."""
