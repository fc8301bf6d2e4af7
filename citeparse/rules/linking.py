"""Checking that definitions fit together: each name is defined, no class rests on itself, and patterns compile."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

from citeparse import limits
from citeparse.rules.classes import BUILT_IN
from citeparse.rules.document import Document, Place, Problem
from citeparse.rules.expressions import KEYWORDS, parse
from citeparse.rules.patterns import Patterns
from citeparse.rules.schema import RuleFile
from citeparse.rules.shadowing import is_bundled
from citeparse.rules.uses import Use
from citeparse.suggestions import suggest

_LONGEST_CHAIN = 20
_SUGGESTIONS = 100  # finding the nearest name is slow


@dataclass
class Definitions:
    """What some files define, and where. The last document is the one that included the others."""

    documents: list[Document] = field(default_factory=list)
    files: set[Path] = field(default_factory=set)
    # A faulty definition is kept as None, so that its uses are not reported as a second mistake.
    sections: dict[str, dict[str, Any]] = field(default_factory=lambda: {"tags": {}, "classes": {}, "rules": {}})
    # Likewise for a section that could not be read, or that a missing file may have added to.
    incomplete: set[str] = field(default_factory=set)
    origins: dict[tuple[str, str], tuple[Document, Place]] = field(default_factory=dict)
    uses: list[tuple[Document, Use]] = field(default_factory=list)
    replacing_nothing: list[str] = field(default_factory=list)
    # The section and name of each of the user's definitions to which a bundled one gave way.
    shadowing: list[tuple[str, str]] = field(default_factory=list)

    def rule_file(self) -> RuleFile:
        tags, classes, rules = self.sections.values()
        return RuleFile(tags=tags, classes=classes, rules=list(rules.values()))

    def problem(self, section: str, name: str, message: str, within: Place = ()) -> Problem:
        """A message at the line of a definition, or of a place within it."""
        document, place = self.origins[section, name]
        return Problem(document.name, document.line((*place, *within)), f"{name}: {message}")

    def is_borrowed(self, section: str, name: str) -> bool:
        """Whether a user's file has this from a bundled one, which is not theirs to mend."""
        return is_bundled(self.origins[section, name][0]) and not is_bundled(self.documents[-1])

    def needs(self) -> dict[str, list[str]]:
        """For each class, those that its latest definition names."""
        needs: dict[str, list[str]] = {name: [] for name in self.sections["classes"]}
        for document, use in self.uses:
            if use.place[0] == "classes" and self.origins["classes", str(use.place[1])][0] is document:
                needs[str(use.place[1])] += [name for name in use.names() if name in needs]
        return needs


def link(found: Definitions) -> None:
    """Report each mistake to the document that holds it."""
    top = found.documents[-1]
    if len(found.sections["tags"]) < 2 and "tags" not in found.incomplete:
        top.report(("tags",), "define at least 2, like 'title: {csl: title}'")
    if not found.sections["rules"] and "rules" not in found.incomplete:
        top.report(("rules",), "there are none; write at least one")
    _check_names(found)
    _check_patterns(found, _sound_order(found))


def _check_names(found: Definitions) -> None:
    known = {"tags": {*found.sections["tags"]}, "classes": {*found.sections["classes"], *BUILT_IN}}
    unknown = 0
    for document, use in found.uses:
        kind, section = ("tag", "tags") if use.kind == "tag" else ("class", "classes")
        for name in use.names():
            if name not in known[section] and section not in found.incomplete and known[section]:
                unknown += 1
                remedy = suggest(name, known[section] if unknown <= _SUGGESTIONS else ())
                document.report(use.place, f"there is no {kind} {name!r}; {remedy}")
        if kind == "tag" and any(part.operands and part.head not in KEYWORDS for part in parse(use.source).walk()):
            document.report(use.place, "functions are for classes; choose tags with 'or' and 'not'")


def _sound_order(found: Definitions) -> list[str]:
    """The classes, each after those that it names, less those on or above a circle or an endless chain."""
    needs = found.needs()
    depths: dict[str, int] = {}

    def report(name: str, message: str) -> None:
        found.origins["classes", name][0].problems.append(found.problem("classes", name, message))

    for _ in range(_SUGGESTIONS):
        try:
            order = list(TopologicalSorter(needs).static_order())
            break
        except CycleError as error:
            circle = error.args[1][::-1]
            report(circle[0], f"is defined by itself ({' -> '.join(circle)}); break the circle")
            for name in circle:
                needs[name], depths[name] = [], _LONGEST_CHAIN + 1
    else:
        return []
    for name in order:
        if name not in depths:
            depths[name] = 1 + max((depths[other] for other in needs[name]), default=0)
            if depths[name] == _LONGEST_CHAIN + 1:
                report(name, f"rests on a chain of over {_LONGEST_CHAIN} classes; shorten it")
    return [name for name in order if depths[name] <= _LONGEST_CHAIN]


def _check_patterns(found: Definitions, order: list[str]) -> None:
    classes = {name: item for name in order if (item := found.sections["classes"][name])}
    patterns, sound = Patterns(classes), {*classes, *BUILT_IN}
    ranks = {("classes", name): rank for rank, name in enumerate(order)}
    pending = [(document, use) for document, use in found.uses if use.kind == "pattern"]
    pending.sort(key=lambda pair: ranks.get((str(pair[1].place[0]), str(pair[1].place[1])), len(ranks)))

    def blame(document: Document, use: Use, message: str | None) -> None:
        if message:
            document.report(use.place, message)
        if use.place[0] == "classes":
            sound.discard(str(use.place[1]))

    def usable() -> Iterator[tuple[Document, Use]]:
        """A pattern that names a faulty class is passed over, or the one fault would be reported for both."""
        for document, use in pending:
            if sound.issuperset(use.names()):
                yield document, use
            else:
                blame(document, use, None)

    # Sizes come first, because compiling is slow.
    sizes: dict[str, int] = {}
    total = 0
    for document, use in usable():
        try:
            total += 0 if use.source in sizes else sizes.setdefault(use.source, patterns.size(use.source))
        except ValueError as error:
            blame(document, use, str(error))
        if total > limits.PATTERN_CHARACTERS_IN_ALL:
            message = (
                f"with their classes written out, the patterns pass {limits.PATTERN_CHARACTERS_IN_ALL:,} characters"
            )
            document.report(use.place, f"{message} in all; test long word lists in conditions instead")
            return
    for document, use in usable():
        try:
            groups = list(patterns.compile(use.source).groupindex)
        except ValueError as error:
            blame(document, use, str(error))
            continue
        if use.place[0] == "rules" and "tags" not in found.incomplete:
            _check_groups(document, use.place, groups, [tag.replace("-", "_") for tag in found.sections["tags"]])


def _check_groups(document: Document, place: Place, groups: list[str], tags: list[str]) -> None:
    if not groups:
        document.report(place, "names no tag; mark each field as a group, like (?<volume>\\d+)")
    for name in groups:
        if name not in tags:
            document.report(place, f"the group {name!r} names no tag; {suggest(name, tags)}")
