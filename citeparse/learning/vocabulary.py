"""Choosing the features that a model will know."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from citeparse.network.features import FONT_NAMES, NO_LISTS, Vocabulary, gap_names, word_names
from citeparse.text.tokens import Tokens, tokenize

_FEWEST = {"w": 3, "p": 6, "s": 6}  # a rarer word, prefix or suffix only lets the network learn a reference by heart
_MOST = {"w": 24_000, "p": 4_000, "s": 4_000}  # each row costs time in every step, and whenever the model is loaded
_FEWEST_OF_A_KIND = 2

WordLists = Mapping[str, Iterable[Sequence[str]]]


def extended(
    old: Vocabulary, references: Iterable[Tokens], lists: WordLists, values: Iterable[tuple[str, str]] = ()
) -> Vocabulary:
    """A vocabulary with the recurring features of more text, and with these word lists if there are any.

    `values` are a library's, each after its variable. A word of theirs that is too rare for a row of its own shares
    one with the others that are mostly found in the same variable.
    """
    words: Counter[str] = Counter()
    gaps: Counter[str] = Counter()
    fonts: set[str] = set()
    for tokens in references:
        fonts.update(FONT_NAMES if any(tokens.fonts) else ())
        words.update(set(tokens.words))
        gaps.update(tokens.gaps)
    by_variable: dict[str, Counter[str]] = defaultdict(Counter)
    for (variable, text), count in Counter(values).items():
        by_variable[variable].update(tokenize(text).words * min(count, 2))
    for counted in by_variable.values():
        words.update(counted)
    memberships: dict[str, set[str]] = defaultdict(set)
    for name, entries in lists.items():
        for entry in entries:
            for word in entry:
                memberships[word].add(("l" if len(entry) == 1 else "m") + name)
    own = _recurring(words, gaps).union(old.names, fonts, *memberships.values())
    kinds = _kinds(by_variable, own, old.kinds)
    names = [*old.names, *sorted((own | kinds.keys()).difference(old.names))]
    rows = {name: row for row, name in enumerate(names, 1)}
    listed = {  # whole entries ("l") come before parts of longer ones ("m")
        word: [*(rows[name] for name in sorted(found)), *NO_LISTS][: len(NO_LISTS)]
        for word, found in sorted(memberships.items())
    }
    return Vocabulary(names, listed or old.lists, kinds)


def _recurring(words: Counter[str], gaps: Counter[str]) -> set[str]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for found, names_of in ((words, word_names), (gaps, gap_names)):
        for text, count in found.items():
            for name in filter(None, names_of(text)):
                counts[name[0]][name] += count
    return {
        name
        for letter, counted in counts.items()
        for name, count in sorted(counted.items(), key=lambda pair: (-pair[1], pair[0]))[: _MOST.get(letter)]
        if count >= _FEWEST.get(letter, 2)
    }


def _kinds(by_variable: Mapping[str, Counter[str]], own: set[str], old: Mapping[str, str]) -> dict[str, str]:
    uses: dict[str, Counter[str]] = defaultdict(Counter)
    for variable, counted in by_variable.items():
        for word, count in counted.items():
            if word.isalpha() and (name := word_names(word)[0]) not in own:
                uses[name[1:]]["k" + variable] += count
    kinds = defaultdict(list, {name: words.split() for name, words in old.items()})
    placed = set().union(*kinds.values())
    for word, counted in sorted(uses.items()):
        kind, count = counted.most_common(1)[0]
        if count >= _FEWEST_OF_A_KIND and 3 * count >= 2 * counted.total() and word not in placed:
            kinds[kind].append(word)
    return {name: " ".join(words) for name, words in kinds.items()}
