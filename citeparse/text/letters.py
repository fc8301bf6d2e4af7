"""The Latin letters that Unicode does not decompose into a plain letter and an accent."""

PLAIN_LETTERS = {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ı": "i"}
"""How each is written in ASCII. Ids and the keys of catalogue files are made with it, so it must not change."""
