r"""Lists of names in BibTeX.

BibTeX makes initials and labels from a name's first bytes, and so cuts a UTF-8 letter or a command such as `\&` in
half. It keeps whole only a "special character": a group that opens with a backslash and is inside no other group.
"""

import re
import unicodedata

from citeparse.formats.latex import escape
from citeparse.formats.variables import Name, family_of, text_of

# Anything else could be taken for the syntax of a list of names, and is put in braces.
_SIMPLE_FAMILY = re.compile(r"(?!.*\b(?i:and|others)\b)(?:[a-z]+ )*[^\W_](?:[^\W_]|['-])*(?<!-)")
_SIMPLE_GIVEN = re.compile(r"(?!.*\band\b)[^\W_](?:[^\W_]|[.' -])*", re.I)
_LABEL_LETTERS = 3
_LATIN = re.compile("[\u00a0-\u02ff\u1e00-\u1eff\u2010-\u2027]")
_OTHER_SCRIPT = re.compile("[^\x00-\u02ff\u1e00-\u1eff\u2010-\u2027]")
_INITIAL_IN_OTHER_SCRIPT = re.compile(f"(?<![^ -]){_OTHER_SCRIPT.pattern}")
# Only commands that pandoc knows: it drops any other, such as \DJ, with its letter.
_MARKS = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327\u0328\u0331"
_ACCENTS = dict(zip(_MARKS, "`'^~=u.\"rHvdckb", strict=True))
_LETTERS = {"Ł": "L", "ł": "l", "Ø": "O", "ø": "o", "Æ": "AE", "æ": "ae", "Œ": "OE", "œ": "oe", "ß": "ss", "ı": "i"}


def name_list(names: list[Name], shortened: bool) -> str:
    r"""The names, with `and` between them.

    >>> print(name_list([{"family": "Suárez", "given": "Ž."}, {"literal": "AT&T Labs"}], True))
    Su{\'{a}}rez, {\v{Z}}. and {AT}{\&}{T Labs} and others
    """
    return " and ".join([*map(_name, names), "others"] if shortened else map(_name, names))


def with_accent_commands(latex: str) -> str:
    """Each Latin letter outside ASCII as a special character."""
    return latex if latex.isascii() else _LATIN.sub(lambda found: _special(found[0]), latex)


def _name(name: Name) -> str:
    if "literal" in name:
        return _one_word(_plain(name["literal"]))
    family, given, suffix = map(_plain, (family_of(name), name.get("given", ""), name.get("suffix", "")))
    parts = [_part(family, _SIMPLE_FAMILY)]
    if suffix:
        parts.append(_part(suffix, _SIMPLE_GIVEN))
    if suffix or given:
        parts.append(_part(given, _SIMPLE_GIVEN, by_initials=True))
    return ", ".join(parts)


def _plain(text: str) -> str:
    return text_of(text).replace("’", "'")  # which LaTeX prints as ’


def _part(text: str, simple: re.Pattern[str], by_initials: bool = False) -> str:
    if not simple.fullmatch(text) or (not by_initials and _OTHER_SCRIPT.search(text)):
        return _one_word(text)
    latex = with_accent_commands(escape(text))
    return latex if latex.isascii() else _INITIAL_IN_OTHER_SCRIPT.sub(r"{\\relax{}\g<0>}", latex)


def _one_word(text: str) -> str:
    """In braces. A special character among the letters that make a label stands between two such groups."""
    if escape(text).startswith("\\"):  # the whole group is one special character, and biber would fail on its parts
        return _group(text)
    if _OTHER_SCRIPT.search(text[:_LABEL_LETTERS]):  # one special character, so that a search still finds the name
        return f"{{\\relax{{}}{escape(text)}}}"
    groups, start = [], 0
    for index, character in enumerate(text[:_LABEL_LETTERS]):
        if _LATIN.match(character) or escape(character) != character:
            if start < index:
                groups.append(_group(text[start:index]))
            groups.append(_special(character))
            start = index + 1
    if start < len(text) or not groups:
        groups.append(_group(text[start:]))
    return "".join(groups)


def _group(text: str) -> str:
    return "{" + _LATIN.sub(lambda found: _command(found[0]) or found[0], escape(text)) + "}"


def _special(character: str) -> str:
    if character.isascii():
        return f"{{{escape(character)}}}"
    return _command(character) or f"{{\\relax{{}}{character}}}"


def _command(letter: str) -> str | None:
    if letter in _LETTERS:
        return f"{{\\{_LETTERS[letter]}}}"
    parts = unicodedata.normalize("NFD", letter)
    if parts[-1] not in _ACCENTS or not parts[0].isalpha():
        return None
    return f"{{\\{_ACCENTS[parts[-1]]}{{{unicodedata.normalize('NFC', parts[:-1])}}}}}"
