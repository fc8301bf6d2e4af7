"""The numbers that a word processor or a browser prints before list items and notes."""

from citeparse.text.roman import roman

_LARGEST = 4000


def numeral(number: int, style: str) -> str:
    """The number in the style whose first numeral is given: 1, a, A, i, I or *.

    >>> [numeral(4, style) for style in "1aI*"], numeral(28, "a")
    (['4', 'd', 'IV', '§'], 'bb')
    """
    if style not in ("a", "A", "i", "I", "*") or not 0 < number < _LARGEST:
        return str(number)
    if style in "iI":
        text = roman(number)
    else:
        symbols = "*†‡§" if style == "*" else "abcdefghijklmnopqrstuvwxyz"
        rounds, place = divmod(number - 1, len(symbols))
        text = symbols[place] * (rounds + 1)
    return text.upper() if style.isupper() else text


def whole_number(text: str | None, default: int) -> int:
    """The number in an attribute, which may be absent or malformed."""
    return int(text) if text and text.isdecimal() and len(text) < 10 else default
