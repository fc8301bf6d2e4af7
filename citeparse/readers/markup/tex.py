r"""The text that TeX source would print. Commands are replaced by their definitions; nothing else is ever run.

macros.tex defines the commands of the common packages and bibliography styles. A command that is defined nowhere is
dropped, and the text of its arguments stays.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.readers.markup.paragraphs import PLAIN, Style

VERBATIM = "\0"  # before a token whose characters have no special meaning
_TOKEN = re.compile(
    r"""(?P<link> \\ (?:url|path|nolinkurl|href|doi|doiurl|burl) ) \s* \{ (?P<address> [^{}]* ) \}
      | (?P<bare> https?:// (?: [^\s{}\\%~\#$\]] | %[0-9A-Fa-f]{2} | (?<=/)~ | \#(?!\d) )* )
      | \\verb \*? (?P<fence> [^\sa-zA-Z] ) (?P<code> [^\n]{0,500}? ) (?P=fence)
      | (?P<command> \\ (?: [a-zA-Z][a-zA-Z@]* | @[a-zA-Z@]+ ) ) [ \t]* (?: \n (?![ \t]*\n) [ \t]* )?
      | (?P<comment> % [^\n]* (?: \n (?![ \t]*\n) [ \t]* )? )
      | (?P<par> \n (?: [ \t]*\n )+ )
      | \\. | \#\d | [{}\[\]$~^_&*\n] | (?: [^\\%{}\[\]$~^_&*\#\nh] | h(?!ttps?:) ){1,200} | . """,
    re.VERBOSE | re.DOTALL,
)
_ACCENTS = dict(
    zip(
        "`'^~=u.\"rHvdckbt",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327\u0328\u0331\u0361",
        strict=True,
    )
)
_LIGATURES = {"---": "—", "--": "–", "``": "“", "''": "”", "`": "‘", "'": "’", "!`": "¡", "?`": "¿", ",,": "„"}
_LIGATURES['"---'] = "—"  # babel's, in Russian
_LIGATURES["~"] = " "
_LIGATURE = re.compile(
    r'~|(?<!\S)"---|'
    r"(?:https?://|www\.|10\.\d{4,9}/)[^\s`']+|---?|``?|''|(?<![\s\w])'(?!\w)|'(?=[\s,.;:]|$)|[!?]`(?!`)|(?<=\s),,(?=\w)"
)
_MAY_BE_LIGATURE = re.compile(r"[~`']|--|,,")
_SIGNS = frozenset("{}$&^_")
_PROGRAM = re.compile(r"\\(?:if|@|csname|expandafter|catcode|futurelet|[gex]?def$|let$|begingroup|fontdimen|spaceskip)")
_SIZE = r"\s*[-+]?[\d.]+(?:\s*(?:pt|e[mx]|[cm]m|mu|fil+)|in)?"
_AMOUNT = re.compile(rf"(?:\s*(?:=|width))?{_SIZE}(?:\s*(?:plus|minus|height|depth|width){_SIZE})*\s?")
_LONGEST_OPTION = 50_000  # tokens; natbib puts every author in one
_LONGEST_AMOUNT = 60
_TABLES = frozenset({"tabular", "tabular*", "tabularx", "longtable"})
_UNPRINTED = frozenset({"comment", "verbatim", "lstlisting", "minted", "filecontents", "filecontents*", "tikzpicture"})


class Macro(NamedTuple):
    """A command's definition. With a `default`, its first argument is optional."""

    arguments: int
    default: list[str] | None
    body: list[str]


class Mark(NamedTuple):
    r"""A point of structure, which a definition makes with `\MARK{name}{value}`."""

    name: str
    value: str


class Placed(str):
    """A token or a printed text that knows the stretch of the source from which it came."""

    stretch: tuple[int, int]


def _placed(text: str, start: int, end: int) -> Placed:
    placed = Placed(text)
    placed.stretch = start, end
    return placed


def _part(token: str, start: int, end: int, printed: str | None = None) -> str:
    """A part of a run of text, or what is printed for that part."""
    text = token[start:end] if printed is None else printed
    return _placed(text, token.stretch[0] + start, token.stretch[0] + end) if isinstance(token, Placed) else text


def tokens_of(source: str, *, placed: bool = False) -> list[str]:
    """Commands, special characters and runs of text, without comments."""
    tokens: list[str] = []
    for found in _TOKEN.finditer(source):
        if found["link"]:
            address = re.sub(r"\\(?=[_%#&~])|%?\s+", "", found["address"].replace(r"\doibase", "https://doi.org/"))
            inner = tokens_of(address) if re.search(r"\\|#\d$|^#\d|/#\d", address) else [VERBATIM + address]
            tokens += [_placed(found["link"], *found.span()) if placed else found["link"], "{", *inner, "}"]
        elif found["bare"]:
            tokens.append(VERBATIM + found["bare"].replace("''", "”"))
        elif found["fence"]:
            tokens.append(VERBATIM + found["code"])
        elif not found["comment"]:
            token = found["command"] or (r"\par" if found["par"] else found[0])
            tokens.append(_placed(token, *found.span()) if placed else token)
    return tokens


class Expander:
    """Reads one text, keeping the definitions that it meets. `style` is that of the text that it last gave."""

    def __init__(self, size: int, known: dict[str, Macro] | None = None) -> None:
        self._budget = limits.LATEX_EXPANSION * size + 100_000
        self._known = _known_macros() if known is None else known
        self._depth = 0
        self._ahead: list[str] = []  # the next token is last
        self._math = False
        self._tables = 0  # that are open
        self._outer_styles: list[Style] = []  # one for each open group
        self.style = PLAIN
        self.last_command = 0  # where it begins in the source
        self.macros: dict[str, Macro] = {}
        self.numbers: dict[str, str] = {}  # what a \ref to a label prints, where that is known

    def text(self, tokens: list[str]) -> str:
        """What these tokens print, on one line."""
        if not tokens:
            return ""
        pieces = self.expand(["{", *tokens, "}"])
        return " ".join("".join(piece if isinstance(piece, str) else " " for piece in pieces).split())

    def expand(self, tokens: list[str]) -> Iterator[str | Mark]:
        """What these tokens print, and the marks among it."""
        outer, self._ahead = self._ahead, tokens[::-1]
        self._depth += 1
        if self._depth > limits.LATEX_NESTING // 4:
            raise CiteparseError("latex-too-deep", limit=limits.LATEX_NESTING // 4)
        while self._ahead:
            token = self._ahead.pop()
            if token[0] == "\\":
                if type(token) is Placed and self._depth == 1:
                    self.last_command = token.stretch[0]
                if piece := self._command(token[1:]):
                    yield _placed(piece, *token.stretch) if isinstance(piece, str) and type(token) is Placed else piece
            elif token[0] == VERBATIM:
                yield token[1:]
            elif token not in _SIGNS or not self._obey(token):
                yield from _with_ligatures(token)
        self._depth -= 1
        self._ahead = outer

    def next_position(self) -> int | None:
        """Where the source that is still to be read begins."""
        return next((token.stretch[0] for token in reversed(self._ahead) if isinstance(token, Placed)), None)

    def argument(self) -> list[str]:
        """The next group without its braces, or else the next command or character."""
        self._skip_spaces()
        if not self._ahead or self._ahead[-1] == "}":
            return []
        token = self._ahead.pop()
        if token == "{":
            return self._until("}")
        if token[0] not in ("\\", VERBATIM) and len(token) > 1:
            self._ahead.append(_part(token, 1, len(token)))
            return [_part(token, 0, 1)]
        return [token]

    def _obey(self, sign: str) -> bool:
        """Whether a special character has a meaning here. If not, it is printed."""
        if sign == "{":
            self._outer_styles.append(self.style)
        elif sign == "}":
            self.style = self._outer_styles.pop() if self._outer_styles else PLAIN
        elif sign == "$":
            self._math = not self._math
        elif sign == "&" and self._tables:
            self._push([r"\CELL", "[", "]"])
        elif sign == "^" and self._math:
            self._push([r"\textsuperscript"])
        else:
            return sign == "_" and self._math
        return True

    def _command(self, name: str) -> str | Mark | None:
        if name == "\\" and self._tables:
            name = "CELL"
        if macro := self._known.get(name) or self.macros.get(name):
            self._substitute(macro)
        elif primitive := _PRIMITIVES.get(name):
            return primitive(self, name)
        elif "@" not in name:
            return _symbols().get(name) if name.isalpha() or name[1:] else " " if name.isspace() else name
        return None

    def _accent(self, name: str) -> str:
        letters = self.text(self.argument()).replace("ı", "i").replace("ȷ", "j")
        accented = unicodedata.normalize("NFC", letters[:1] + _ACCENTS[name] + letters[1:])
        if name in "'\"" and len(accented) > len(letters) > 0:  # no such letter: O\'Brien
            return name + letters
        return accented if letters else name * (name in "~^`")

    def _mark(self, _: str) -> Mark:
        kind, value = "".join(self.argument()), self.argument()
        self._math = self._math and kind != "paragraph"
        return Mark(kind, "".join(value).strip() if kind in ("reference", "bib", "label") else self.text(value))

    def _restyle(self, _: str) -> None:
        attribute, tokens = "".join(self.argument()), self.argument()
        value: Any = bool(tokens)
        if attribute == "address":
            value = self.text(tokens)
        elif attribute == "keys":
            value = tuple(filter(None, (key.strip(" \n*") for key in "".join(tokens).split(","))))
        if attribute in Style._fields:
            self.style = self.style._replace(**{attribute: value})

    def _choose(self, _: str) -> None:
        test, empty, full = self.argument(), self.argument(), self.argument()
        self._push(full if "".join(test).strip() else empty)

    def _skip_false(self, _: str) -> None:
        while self._ahead and self._ahead.pop() not in (r"\fi", r"\else"):
            pass

    def _skip_amount(self, name: str) -> str:
        """Its words may have been cut into several tokens."""
        text = ""
        while self._ahead and self._ahead[-1][0] not in "\\{}$\0" and len(text) <= _LONGEST_AMOUNT:
            text += self._ahead.pop()
        amount = _AMOUNT.match(text)
        self._push([rest] if (rest := text[amount.end() if amount else 0 :]) else [])
        return " " * (name == "hskip")

    def _substitute(self, macro: Macro) -> None:
        if macro.arguments and self._ahead[-1:] == ["*"]:
            self._ahead.pop()
        arguments = [] if macro.default is None else [macro.default if (given := self._option()) is None else given]
        arguments += [self.argument() for _ in range(macro.arguments - len(arguments))]
        values = {f"#{number}": value for number, value in enumerate(arguments, 1)}
        self._spend(sum(len(values.get(token, ())) for token in macro.body) // 2)  # before a huge list is made
        self._push([each for token in macro.body for each in values.get(token, [token])])

    def _environment(self, side: str) -> None:
        name = "".join(self.argument())
        if name in _TABLES:
            self._tables = max(0, self._tables + (1 if side == "begin" else -1))
        if side == "begin" and name in _UNPRINTED:
            while self._ahead and not (self._ahead.pop() == r"\end" and "".join(self.argument()) == name):
                pass
        else:
            self._push([f"\\{side}@{name}" if f"{side}@{name}" in self._known else r"\ENVIRONMENT"])

    def _define(self, definer: str) -> None:
        if self._ahead[-1:] == ["*"]:
            self._ahead.pop()
        name = "".join(self.argument()).strip()
        count, default = "", None
        if definer == "let":
            body = self.argument()
            body = self.argument() if body == ["="] else body
            if original := self._known.get("".join(body)[1:]) or self.macros.get("".join(body)[1:]):
                self.macros[name[1:]] = original
                return
            # It keeps the meaning that the other has now, whatever that one is later made to mean.
            body = tokens_of(_symbols().get("".join(body)[1:], "")) if "".join(body)[1:].isalpha() else body
        elif definer == "urldef":
            body = [*self.argument(), "{", *self.argument(), "}"]
        elif definer.endswith("def"):
            parameters = []
            while self._ahead and self._ahead[-1] not in ("{", r"\par"):
                parameters.append(self._ahead.pop().strip())
            body = self.argument()
            count = str(sum(map(bool, parameters))) if re.fullmatch(r"(?:#\d)*", "".join(parameters)) else "many"
        else:
            count, default, body = "".join(self._option() or []).strip(), self._option(), self.argument()
        simple = re.fullmatch(r"\d?", count) and name not in body and not any(map(_PROGRAM.match, body))
        if simple and not (definer == "providecommand" and name[1:] in self.macros) and name[1:] not in _ACCENTS:
            self.macros[name[1:]] = Macro(int(count or 0), default, [str(token) for token in body])

    def _option(self) -> list[str] | None:
        ahead = self._ahead
        blank = next((count for count in range(min(3, len(ahead))) if not ahead[-1 - count].isspace()), None)
        if blank is None or ahead[-1 - blank] != "[":
            return None
        if "]" not in islice(reversed(ahead), _LONGEST_OPTION):
            self._spend(_LONGEST_OPTION // 10)
            return None
        del ahead[-1 - blank :]
        return self._until("]")

    def _until(self, end: str) -> list[str]:
        tokens, depth = [], 0
        while self._ahead and ((token := self._ahead.pop()) != end or depth > 0):
            if token == r"\bibitem" and depth == 0 and self._known:  # a brace was left open in the entry before
                self._ahead.append(token)
                break
            depth += (token == "{") - (token == "}")
            if depth > limits.LATEX_NESTING:
                raise CiteparseError("latex-too-deep", limit=limits.LATEX_NESTING)
            tokens.append(token)
        self._spend(len(tokens))
        return tokens

    def _skip_spaces(self) -> None:
        while self._ahead and self._ahead[-1][0].isspace():
            token = self._ahead.pop()
            if rest := token.lstrip():
                self._ahead.append(_part(token, len(token) - len(rest), len(token)))

    def _push(self, tokens: list[str]) -> None:
        self._spend(1 + len(tokens) + sum(map(len, tokens)) // 16)
        self._ahead += reversed(tokens)

    def _spend(self, tokens: int) -> None:
        self._budget -= tokens
        if self._budget < 0:
            raise CiteparseError("latex-expands-too-far", limit=limits.LATEX_EXPANSION)


_PRIMITIVES: dict[str, Callable[[Expander, str], str | Mark | None]] = {
    "MARK": Expander._mark,
    "STYLE": Expander._restyle,
    "IFEMPTY": Expander._choose,
    "NUMBER": lambda expander, _: expander.numbers.get("".join(expander.argument())),
    "iffalse": Expander._skip_false,
    **dict.fromkeys(("begin", "end"), Expander._environment),
    **dict.fromkeys(_ACCENTS, Expander._accent),
    **dict.fromkeys(("newcommand", "renewcommand", "providecommand", "DeclareRobustCommand"), Expander._define),
    **dict.fromkeys(("def", "gdef", "edef", "xdef", "let", "urldef"), Expander._define),
    **dict.fromkeys(("penalty", "hskip", "vskip", "kern", "spacefactor"), Expander._skip_amount),
    **dict.fromkeys(("vrule", "hrule", "raise", "lower"), Expander._skip_amount),
}
"""The commands that no definition can express."""


def _with_ligatures(token: str) -> Iterator[str]:
    """What a run of text prints, in parts that each keep their place."""
    start = 0
    for found in _LIGATURE.finditer(token) if _MAY_BE_LIGATURE.search(token) else ():
        yield _part(token, start, found.start())
        yield _part(token, *found.span(), _LIGATURES.get(found[0]))
        start = found.end()
    yield _part(token, start, len(token)) if start else token


@cache
def _known_macros() -> dict[str, Macro]:
    source = Path(__file__).with_name("macros.tex").read_text(encoding="utf-8")
    expander = Expander(len(source), {})
    expander.text(tokens_of(source))
    return expander.macros


def is_known(name: str) -> bool:
    """Whether this is the name of a command with a known meaning."""
    return name in _known_macros() or name in _ACCENTS or name in _symbols()


@cache
def _symbols() -> dict[str, str]:
    from pylatexenc.latex2text import get_default_latex_context_db

    meanings = ((spec.macroname, spec.simplify_repl) for spec in get_default_latex_context_db().iter_macro_specs())
    return {name: text for name, text in meanings if isinstance(text, str) and not re.search(r"[%<\n].", text)}
