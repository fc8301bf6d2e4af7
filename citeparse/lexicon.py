"""What words mean: the `words` classes of rules/lexicon.yaml and of a model's own rules, by name."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from citeparse.bundled import ROOT

WORD = re.compile(r"[^\W_]+|&")


def fold(text: str) -> str:
    """The form in which text and entries are compared, since case and punctuation do not matter.

    >>> fold("Hrsg. v."), fold("trad. de l’anglais")
    ('hrsg v', 'trad de l anglais')
    """
    return text.casefold() if text.isalpha() else " ".join(WORD.findall(text.casefold()))


def written_out(lists: Mapping[str, Sequence[str]], name: str) -> tuple[str, ...]:
    """A list's entries, with each that names another list in braces replaced by that list's.

    >>> written_out({"month": ["Spring", "{may}"], "may": ["May", "Mai"]}, "month")
    ('Spring', 'May', 'Mai')
    """
    entries: list[str] = []
    names = [name]
    for current in names:
        others = [entry for entry in lists[current] if "{" in entry and entry[1:-1] in lists]
        entries += [entry for entry in lists[current] if entry not in others] if others else lists[current]
        names += [entry[1:-1] for entry in others if entry[1:-1] not in names]
    return tuple(entries)


class Lexicon:
    """Word lists by class name. It never changes, and is hashed by identity, so what is built from it can be cached.

    >>> lexicon = Lexicon({"undated_word": ["n d", "Undated"]})
    >>> fold("N.D.") in lexicon.folded("undated_word"), bool(re.fullmatch(lexicon.pattern("undated_word"), "n. d"))
    (True, True)
    """

    def __init__(self, classes: Mapping[str, Iterable[str]]) -> None:
        self.classes = {name: tuple(entries) for name, entries in classes.items()}
        self._lists: dict[str, tuple[str, ...]] = {}
        self._folded: dict[tuple[str, ...], frozenset[str]] = {}
        self._patterns: dict[tuple[str, ...], str] = {}

    def __getitem__(self, name: str) -> tuple[str, ...]:
        """A class's entries as they were typed. A model that is older than the class takes the bundled one."""
        if name not in self._lists:
            self._lists[name] = written_out(self.classes if name in self.classes else bundled_lexicon().classes, name)
        return self._lists[name]

    def folded(self, *names: str) -> frozenset[str]:
        """The entries of these classes, each as `fold` gives it."""
        if (found := self._folded.get(names)) is None:
            found = self._folded[names] = frozenset(fold(entry) for name in names for entry in self[name])
        return found

    def pattern(self, *names: str) -> str:
        """A group for `re` that matches an entry of these classes, in any case, with any marks between its words.

        The longest entries come first. The caller says what may stand before and after.
        """
        if names not in self._patterns:
            entries = {tuple(WORD.findall(entry.lower())) for name in names for entry in self[name]} - {()}
            ordered = sorted(entries, key=lambda entry: (-len(" ".join(entry)), entry))
            self._patterns[names] = "(?i:{})".format("|".join(r"\W{1,3}".join(entry) for entry in ordered) or "(?!)")
        return self._patterns[names]

    def extended(self, rules: Mapping[str, Any] | None) -> "Lexicon":
        """This lexicon with the `words` classes of a rule file, which is given as plain values."""
        classes = dict(self.classes)
        for name, definition in (rules or {}).get("classes", {}).items():
            if "words" in definition:
                classes[name] = tuple(dict.fromkeys([*classes.get(name, ()), *definition["words"]]))
        return Lexicon(classes)


@cache
def bundled_lexicon() -> Lexicon:
    """The lexicon of rules/. Reading it takes time, so use the model's wherever there is a model."""
    import yaml

    loader, folder = getattr(yaml, "CBaseLoader", yaml.BaseLoader), ROOT / "rules"
    lexicon = Lexicon({})
    for name in yaml.load((folder / "lexicon.yaml").read_bytes(), loader)["include"]:
        for path in sorted(folder.glob(name)):
            lexicon = lexicon.extended(yaml.load(path.read_bytes(), loader))
    return lexicon
