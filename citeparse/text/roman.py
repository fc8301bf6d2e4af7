"""Writing Roman numerals."""

_LETTERS = {
    "m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40, "x": 10, "ix": 9, "v": 5, "iv": 4,
    "i": 1,
}  # fmt: skip


def roman(number: int) -> str:
    """In small letters. The caller bounds the number, since each thousand is one more letter.

    >>> roman(49), roman(1994)
    ('xlix', 'mcmxciv')
    """
    text = ""
    for letters, value in _LETTERS.items():
        times, number = divmod(number, value)
        text += letters * times
    return text
