"""Checking that definitions fit together: each name is defined, no class rests on itself, and patterns compile."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

from citeparse import limits
from citeparse.messages import Notice
from citeparse.rules.classes import BUILT_IN
from citeparse.rules.expressions import KEYWORDS, parse
from citeparse.rules.mistakes import InvalidValue, Problem
from citeparse.rules.patterns import Patterns
from citeparse.rules.schema import RuleFile
from citeparse.rules.scope import Shadowed, is_bundled
from citeparse.rules.uses import Use
from citeparse.rules.yaml_file import KeyPath, YamlFile
from citeparse.suggestions import suggestion, unknown_name

_LONGEST_CHAIN = 20
_SUGGESTIONS = 100  # finding the nearest name is slow
_CYCLES_REPORTED = 100


@dataclass
class Definitions:
    """What some files define, and where. The last document is the one that included the others."""

    documents: list[YamlFile] = field(default_factory=list)
    files: set[Path] = field(default_factory=set)
    # A faulty definition is kept as None, so that its uses are not reported as a second mistake.
    sections: dict[str, dict[str, Any]] = field(default_factory=lambda: {"tags": {}, "classes": {}, "rules": {}})
    # Likewise for a section that could not be read, or that a missing file may have added to.
    incomplete: set[str] = field(default_factory=set)
    origins: dict[tuple[str, str], tuple[YamlFile, KeyPath]] = field(default_factory=dict)
    uses: list[tuple[YamlFile, Use]] = field(default_factory=list)
    replacing_nothing: list[str] = field(default_factory=list)
    shadowed: list[Shadowed] = field(default_factory=list)

    def rule_file(self) -> RuleFile:
        tags, classes, rules = self.sections.values()
        return RuleFile(tags=tags, classes=classes, rules=list(rules.values()))

    def problem(self, section: str, name: str, notice: Notice, within: KeyPath = ()) -> Problem:
        """A notice at the line of a definition, or of a place within it."""
        document, place = self.origins[section, name]
        return Problem(document.name, document.line((*place, *within)), notice.at(name))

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
        top.report(("tags",), Notice("too-few-tags"))
    if not found.sections["rules"] and "rules" not in found.incomplete:
        top.report(("rules",), Notice("no-rules-defined"))
    _check_names(found)
    _check_patterns(found, _dependency_order(found))


def _check_names(found: Definitions) -> None:
    known = {"tags": {*found.sections["tags"]}, "classes": {*found.sections["classes"], *BUILT_IN}}
    unknown = 0
    for document, use in found.uses:
        kind, section = ("tag", "tags") if use.kind == "tag" else ("class", "classes")
        for name in use.names():
            if name not in known[section] and section not in found.incomplete and known[section]:
                unknown += 1
                document.report(use.place, unknown_name(kind, name, known[section] if unknown <= _SUGGESTIONS else ()))
        if kind == "tag" and any(part.operands and part.head not in KEYWORDS for part in parse(use.source).walk()):
            document.report(use.place, Notice("function-of-tags"))


def _dependency_order(found: Definitions) -> list[str]:
    """The classes in topological order, without those that depend on a cycle or on too long a chain."""
    needs = found.needs()
    depths: dict[str, int] = {}

    def report(name: str, notice: Notice) -> None:
        found.origins["classes", name][0].problems.append(found.problem("classes", name, notice))

    for _ in range(_CYCLES_REPORTED):
        try:
            order = list(TopologicalSorter(needs).static_order())
            break
        except CycleError as error:
            circle = error.args[1][::-1]
            report(circle[0], Notice("class-cycle", cycle=" -> ".join(circle)))
            for name in circle:
                needs[name], depths[name] = [], _LONGEST_CHAIN + 1
    else:
        return []
    for name in order:
        if name not in depths:
            depths[name] = 1 + max((depths[other] for other in needs[name]), default=0)
            if depths[name] == _LONGEST_CHAIN + 1:
                report(name, Notice("class-chain-too-long", limit=_LONGEST_CHAIN))
    return [name for name in order if depths[name] <= _LONGEST_CHAIN]


def _check_patterns(found: Definitions, order: list[str]) -> None:
    classes = {name: item for name in order if (item := found.sections["classes"][name])}
    patterns, sound = Patterns(classes), {*classes, *BUILT_IN}
    ranks = {("classes", name): rank for rank, name in enumerate(order)}
    pending = [(document, use) for document, use in found.uses if use.kind == "pattern"]
    pending.sort(key=lambda pair: ranks.get((str(pair[1].place[0]), str(pair[1].place[1])), len(ranks)))

    def blame(document: YamlFile, use: Use, notice: Notice | None) -> None:
        if notice:
            document.report(use.place, notice)
        if use.place[0] == "classes":
            sound.discard(str(use.place[1]))

    def usable() -> Iterator[tuple[YamlFile, Use]]:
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
        except InvalidValue as error:
            blame(document, use, error.notice)
        if total > limits.PATTERN_CHARACTERS_IN_ALL:
            document.report(use.place, Notice("patterns-too-long", limit=limits.PATTERN_CHARACTERS_IN_ALL))
            return
    for document, use in usable():
        try:
            groups = list(patterns.compile(use.source).groupindex)
        except InvalidValue as error:
            blame(document, use, error.notice)
            continue
        if use.place[0] == "rules" and "tags" not in found.incomplete:
            _check_groups(document, use.place, groups, [tag.replace("-", "_") for tag in found.sections["tags"]])


def _check_groups(document: YamlFile, place: KeyPath, groups: list[str], tags: list[str]) -> None:
    if not groups:
        document.report(place, Notice("phrase-without-groups"))
    for name in groups:
        if name not in tags:
            document.report(place, Notice("group-is-no-tag", name=name, suggestion=suggestion(name, tags)))
