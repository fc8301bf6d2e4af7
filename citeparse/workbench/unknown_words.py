"""The frequent words that no rule knows: candidates for its word lists."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import regex

from citeparse.rules.classes import Classes, Matches
from citeparse.rules.linking import Definitions
from citeparse.text.tokens import Tokens
from citeparse.workbench.linting import used_classes

_LISTED = 40
_SPELT_OUT = regex.compile(
    r"""  (?: \\[pP]\{\w+\} | \\. | \{[\w-]+\} | \(\?P?<\w+> | \(\?[a-z]+ ) (*SKIP)(*FAIL)  # names, escapes and flags
        | \p{Han} | \p{L}+""",
    regex.VERBOSE,
)
_NOT_A_WORD = regex.compile(r"\p{LC}|\P{L}.*")  # an initial, a number or a mark


class UnknownWord(NamedTuple):
    word: str
    times: int
    tag: str  # the one that it is given most often
    percent: float  # of its occurrences, with that tag


def unknown_words(
    found: Definitions, classes: Classes, references: Sequence[Tokens], taggings: Sequence[Sequence[str]]
) -> list[UnknownWord]:
    """A word is known if a list that some rule uses matches it there, or if a pattern spells it out."""
    used = used_classes(found)
    listed = Matches(classes, references).where(" or ".join(["not any", *(used & classes.entries.keys())]))
    spelt = {
        word.casefold()
        for _, use in found.uses
        if use.kind == "pattern" and (use.place[0] == "rules" or use.place[1] in used)
        for word in _SPELT_OUT.findall(use.source)
    }
    words = (word.casefold() for tokens in references for word in tokens.words)
    tags: dict[str, Counter[str]] = defaultdict(Counter)
    for word, tag, known in zip(words, (tag for tagging in taggings for tag in tagging), listed, strict=True):
        if not (known or word in spelt or _NOT_A_WORD.fullmatch(word)):
            tags[word][tag] += 1
    unknown = [
        UnknownWord(word, counts.total(), tag, 100 * times / counts.total())
        for word, counts in tags.items()
        for tag, times in counts.most_common(1)
        if counts.total() > 1
    ]
    return sorted(unknown, key=lambda one: (-one.times, one.word))[:_LISTED]
