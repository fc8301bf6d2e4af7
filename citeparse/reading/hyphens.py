"""Telling the hyphen of a compound (self-|aware) from one that only the line's end put there (classi-|fied)."""

import math
import re
from collections.abc import Sequence

_FIRST_PARTS = frozenset(
    """acid age agent all amino anti beta black blood brain breast broad case cell class closed co cost cross data
    decision deep double drug dual early eight end energy evidence far fast field fine finite first five follow four
    free full gamma gas gene good half health heat heavy high higher human ill image insulin ion knowledge land
    large laser late left life light line liquid long low lower machine man mass meta mid mixed model multi near nearest
    next nine non object old one open order part patient peer phase point post power problem protein pseudo quasi real
    right risk rule scale sea second self semi seven sex short side single site six small socio soil solid space
    spatio spin state step ten thin third three time tumor twenty two type ultra up user water web well white whole wide
    wild word work world year zero""".split()  # noqa: SIM905
)
_SECOND_PARTS = frozenset(
    """activated adaptive aided analysis art assisted associated aware based binding blind body bound care cell centered
    centred century chain class containing control controlled coupled deficient density dependent derived dimensional
    directed domain doped driven effect effective efficient element energy enhanced established field flow free
    frequency friendly functional generation grade group income independent induced infected intensive layer learning
    length level like limited linear linked making mass mediated model negative neutral onset order organizing
    oriented performance phase point positive power pressure producing quality range rate regulated related resistant
    resolution resolved response rich risk scale sectional selective sensitive series shaped site source space specific
    speed stage state step style supervised system temperature term throughput time tolerant treated type up user
    valued varying wave way weight wide world year""".split()  # noqa: SIM905
)
_WORD_END = re.compile(
    r"""(?: ed | ing | ion | ment | [a-z]{3}(?:ic|al|ar|or) | y | ght | ck | ll | ss | [lnr][dkt] | st | sh | ch
          | [aeiou][^aeiou]e | [^aeiou][clgs]e | [^aeiou]s | um | in | x | w ) $""",
    re.VERBOSE,
)
_SYLLABLE_END = re.compile(r"(?: [^aeiou][aiu] | ^(?:con|com|pro|per|dis|de|re|in|im|ex|en|ap|ac|an|un|be) ) $", re.X)
_SUFFIX = re.compile(
    r"""(?: [a-z]{0,3} (?: tions? | sions? | ity | ities | ical | ically | ogy | ogies | ics? | ous | ives? )
          | [a-z]? (?: ings? | ments? | ness | [ae]nces? | [ae]nts? | als? | ers? | ors? | ed | ly | ures? | ism | sis
                     | ated? | ized? | able | ble | ies | ry | ty | ia | ian | ung | ungen | ship | ful | less | ware )
    ) $""",
    re.VERBOSE,
)
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_LETTERS = re.compile(r"[^\W\d_]*")
_NO_VOWEL = re.compile(r"[b-df-hj-np-tv-xz]+")
_BROKEN_WORD = re.compile(r"\b[^\W\d_]+[-‐]\n(?![A-Z][a-z])[^\W\d_]+")


class Hyphens:
    """Judges line-end hyphens by the look of the two parts and by the rest of their list."""

    def __init__(self, lines: Sequence[str], *, in_columns: bool) -> None:
        text, broken = _BROKEN_WORD.subn(" ", "\n".join(lines))
        words = _WORD.findall(text.lower())
        self._compounds = {word for word in words if "-" in word}
        self._words = {part for word in words for part in word.split("-")}
        self._odds = _odds_of_typesetting(broken, sum("-" in word for word in words), len(lines), in_columns)

    def is_soft(self, before: str, after: str) -> bool:
        """Whether these two pieces of text, with a hyphen and a line's end between them, meet inside one word."""
        left, right = _LETTERS.findall(before[::-1])[0][::-1], _LETTERS.findall(after)[0]
        capitals = len(left) > 2 and left.isupper() and right.isupper()
        if not (capitals or (left[-1:].islower() and right.islower())) or min(len(left), len(right)) < 2:
            return False
        left, right = left.lower(), right.lower()
        if f"{left}-{right}" in self._compounds:
            return False
        if left + right in self._words:
            return True
        # Log odds, with weights from a logistic regression on compounds and on words broken by TeX's patterns.
        odds = (
            2.1
            - 2.8 * (left in _FIRST_PARTS)
            - 3.9 * (right in _SECOND_PARTS)
            - 0.7 * (len(right) > 3 and right in self._words)
            - 1.1 * (len(left) > 3 and bool(_WORD_END.search(left)))
            + 1.2 * bool(_SYLLABLE_END.search(left))
            + 2.3 * bool(_SUFFIX.match(right))
            - 0.2 * min(len(left), 7)
            - 0.1 * min(len(right), 8)
            - 3.0 * ("-" in before + after)  # typesetters break a compound at its own hyphens
            - 4.0 * bool(_NO_VOWEL.fullmatch(left) or _NO_VOWEL.fullmatch(right))
        )
        return odds + self._odds > 0


def _odds_of_typesetting(broken: int, compounds: int, lines: int, in_columns: bool) -> float:
    """The log odds that a typesetter made a given break. Without one, only compounds that meet the margin break."""
    by_chance, by_typesetter = 0.1 * compounds + 0.01 * lines + 0.01, 0.06 * lines
    evidence = broken * math.log1p(by_typesetter / by_chance) - by_typesetter
    evidence -= 3 * in_columns  # programs that wrap at a fixed column seldom hyphenate
    typeset = (1 + math.tanh(evidence / 2)) / 2
    return min(1.0, math.log(0.5 * typeset * max(by_typesetter, broken - by_chance) / by_chance + 0.07))
