"""LaTeX within one pasted reference, which may as well be plain text that has a backslash."""

import re

from citeparse.errors import CiteparseError
from citeparse.readers.markup.tex import VERBATIM, Expander, Mark, is_known, tokens_of

# A command with an argument, in a group or in mathematics; an accent; an escaped sign; or TeX's quotation marks.
_SIGN = re.compile(
    r"""\\ ([a-zA-Z]+) \*? \ ? [{\[] | [{$] \\ ([a-zA-Z]+) | \$ [^$\\]{0,40} \\ ([a-zA-Z]+) [^$]{0,80} \$
      | (?<!\S) \\ ([a-zA-Z]{2,}) (?![^\s,.~])
      | \\ [`'"^~] \{? \\? [a-zA-Z] | \\ [&_%$\#] | `` [^`]{1,500} ''""",
    re.VERBOSE,
)
_KEPT = frozenset(
    {"input", "include", "subfile", "bibliography", "usepackage", "documentclass", "cite", "label", "ref"}
)
_ADDRESS = re.compile(r"(?<![{\w/:])(?:https?://|www\.|10\.\d{4,9}/)[^\s{}]+")
_PRICE = re.compile(r"(?<!\\)\$(?=\d[\d,.]*(?:[\s,.;:)]|$))")


def without_commands(text: str) -> str:
    """What the text would print, if it has a known command. An unknown one that takes nothing stays as it is."""
    if re.search(r'\\"(?![\w{\\])', text):  # quotation marks as a program escapes them, and no accents
        text = text.replace('\\"', '"')
    names = [sign[sign.lastindex] if sign.lastindex else None for sign in _SIGN.finditer(text)]
    if not _KEPT.isdisjoint(names) or not any(name is None or is_known(name) for name in names):
        return text
    source = _ADDRESS.sub(lambda address: rf"\url{{{address[0]}}}", _PRICE.sub(r"\\$", text))
    source = re.sub(r"(?<!\\)([%#])", r"\\\1", source)
    if len(re.findall(r"(?<!\\)\$", source)) % 2:
        source = re.sub(r"(?<!\\)\$", r"\\$", source)
    tokens = tokens_of(source)
    for index, token in enumerate(tokens):
        bare = token[0] == "\\" and token[1:].isalpha() and tokens[index + 1 : index + 2] != ["{"]
        if bare and not is_known(token[1:]):
            tokens[index] = VERBATIM + token + " " * (f"{token} " in text)
    try:
        pieces = list(Expander(len(source)).expand(tokens))
    except CiteparseError:  # past a limit, so it is no ordinary reference, and is better shown as it is
        return text
    return "".join(map(_printed, pieces))


def _printed(piece: str | Mark) -> str:
    if isinstance(piece, str):
        return piece
    return f" {piece.value} " if piece.name in ("doi", "item") else " "
