"""Reading a rule file with all that it includes, and finding every mistake in them at once."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from citeparse import limits
from citeparse.bundled import Location, find_rules
from citeparse.errors import CiteparseError
from citeparse.rules.classes import BUILT_IN
from citeparse.rules.document import Document, Place, parse_yaml, refuse
from citeparse.rules.expressions import KEYWORDS, parse
from citeparse.rules.patterns import Patterns, mentions
from citeparse.rules.schema import FORMAT_VERSION, Rule, RuleFile, TagDefinition, TokenClass
from citeparse.rules.uses import Use, uses
from citeparse.suggestions import suggest
from citeparse.text.cleaning import clean
from citeparse.text.reading import read_text
from citeparse.text.tokens import tokenize

Item = TypeVar("Item", bound=BaseModel)
_SECTIONS: dict[str, type[BaseModel]] = {"tags": TagDefinition, "classes": TokenClass, "rules": Rule}
_LONGEST_CHAIN = 20


def read_rules(source: Location, base: RuleFile | None = None) -> RuleFile:
    """A rule file and its includes as one definition, added to `base` if that is given."""
    loader = _Loader()
    if base:
        loader.add(Document("the model's rules", dump_rules(base)), settled=True)
    path = find_rules(source)
    loader.read(path, ())
    return loader.finish()


def dump_rules(definition: RuleFile) -> dict[str, Any]:
    """The definition as plain values, for a model file."""
    return {"version": FORMAT_VERSION, **definition.model_dump(by_alias=True, exclude_defaults=True)}


def restore_rules(content: Any, name: str) -> RuleFile:
    """The definition that `dump_rules` gave, checked like any other."""
    loader = _Loader()
    loader.add(Document(name, content))
    return loader.finish()


class _Loader:
    def __init__(self) -> None:
        self.documents: list[Document] = []
        self.files: set[Path] = set()
        self.bytes = 0
        # A faulty definition is kept as None, so that its uses are not reported as a second mistake.
        self.defined: dict[str, dict[str, Any]] = {section: {} for section in _SECTIONS}
        self.origins: dict[tuple[str, str], tuple[Document, Place]] = {}
        self.settled: set[tuple[str, str]] = set()
        self.uses: list[tuple[Document, Use]] = []

    def read(self, path: Path, including: tuple[Path, ...]) -> None:
        self.files.add(path.resolve())
        self.bytes += path.stat().st_size
        if self.bytes > limits.RULE_FILE_BYTES:
            raise CiteparseError(f"{path}: a rule file and its includes may hold {limits.RULE_FILE_BYTES:,} bytes")
        if len(self.files) > limits.RULE_FILE_INCLUDES + 1:
            raise CiteparseError(f"{path}: a rule file may include {limits.RULE_FILE_INCLUDES} files in all")
        document = parse_yaml(read_text(path), path)
        if not isinstance(document.content, dict):
            raise CiteparseError(f"{path}: holds no rules; a rule file has the keys tags, classes and rules")
        names = document.content.get("include", [])
        for index, name in enumerate(names if isinstance(names, list) else [names]):
            if isinstance(name, str):
                self.include(document, ("include", index), path.parent / name, name, (*including, path.resolve()))
        self.add(document)

    def include(self, document: Document, place: Place, path: Path, name: str, including: tuple[Path, ...]) -> None:
        try:
            path = path if path.is_file() else find_rules(name)
        except (CiteparseError, OSError, ValueError) as error:
            document.report(place, str(error))
            return
        if path.resolve() in including:
            document.report(place, f"{name} includes itself, directly or through other files; remove this line")
        elif path.resolve() not in self.files:
            self.read(path, including)

    def add(self, document: Document, settled: bool = False) -> None:
        """Take in a file's definitions. Settled ones, from a model, give way to a file's own."""
        self.documents.append(document)
        if not isinstance(document.content, dict):
            raise CiteparseError(f"{document.name}: holds no rules")
        if (version := str(document.content.get("version"))).isdecimal() and int(version[:9]) > FORMAT_VERSION:
            raise CiteparseError(f"{document.name}: rule format {version} is newer than this citeparse; upgrade it")
        document.content = {key: value for key, value in document.content.items() if value != {}}
        document.validate(RuleFile)
        for section, model in _SECTIONS.items():
            for key, name, content in _entries(document.content, section):
                self.uses += [(document, use) for use in uses(model, content, (section, key))]
                self.define(document, (section, key), name, _valid(model, content))
                (self.settled.add if settled else self.settled.discard)((section, name))

    def define(self, document: Document, place: Place, name: str, item: Any) -> None:
        section = str(place[0])
        known = self.defined[section]
        old = known.get(name)
        if section != "rules" and name in (*KEYWORDS, *BUILT_IN):
            document.report(place, "this name is reserved; choose another")
        if isinstance(item, TokenClass) and item.words is not None:
            for index, entry in enumerate(item.words):
                if not tokenize(entry).words:
                    document.report((*place, "words", index), f"{entry!r} holds no word; use followed_by for marks")
            words = [*(old and old.words or []), *map(clean, item.words)]
            old, item = (None if old and old.words else old), TokenClass(words=list(dict.fromkeys(words)))
        replaces = isinstance(item, Rule) and item.replace and self.origins.get((section, name), [0])[0] is not document
        if old and item and old != item and not replaces and (section, name) not in self.settled:
            other, at = self.origins[section, name]
            remedy = "rename one" + (", or add 'replace: true'" if section == "rules" and other is not document else "")
            document.report(place, f"{name!r} is already defined at {other.name}:{other.line(at)}; {remedy}")
        known[name] = item
        self.origins[section, name] = document, place

    def finish(self) -> RuleFile:
        tags, classes, rules = (self.defined[section] for section in _SECTIONS)
        top = self.documents[-1]
        if not 2 <= len(tags) <= limits.TAGS:
            top.report(("tags",), f"there are {len(tags)}; define from 2 to {limits.TAGS}, like 'title: {{csl: title}}'")
        if not 1 <= len(rules) <= limits.RULES:
            top.report(("rules",), f"there are {len(rules)}; write from 1 to {limits.RULES:,}")
        self.check_names()
        if self.check_dependencies():
            self.check_patterns()
        refuse([problem for document in self.documents for problem in document.problems])
        return RuleFile(tags=tags, classes=classes, rules=list(rules.values()))

    def check_names(self) -> None:
        known = {"tag": list(self.defined["tags"]), "class": [*self.defined["classes"], *BUILT_IN]}
        for document, use in self.uses:
            kind = "tag" if use.kind == "tag" else "class"
            for name in use.names():
                if name not in known[kind]:
                    document.report(use.place, f"there is no {kind} {name!r}; {suggest(name, known[kind])}")
            if kind == "tag" and any(part.operands and part.head not in KEYWORDS for part in parse(use.source).walk()):
                document.report(use.place, "functions are for classes; choose tags with 'or' and 'not'")

    def check_dependencies(self) -> bool:
        """Whether classes are built from each other without circles or endless chains."""
        needs: dict[str, list[str]] = {}
        for _, use in self.uses:
            if use.place[0] == "classes":
                needs[str(use.place[1])] = use.names()
        depths: dict[str, int] = {}
        try:
            for name in TopologicalSorter(needs).static_order():
                depths[name] = 1 + max((depths[other] for other in needs.get(name, [])), default=0)
                if depths[name] > _LONGEST_CHAIN:
                    self.report("classes", name, f"rests on a chain of over {_LONGEST_CHAIN} classes; shorten it")
                    return False
        except CycleError as error:
            circle = error.args[1]
            self.report("classes", circle[0], f"is defined by itself ({' <- '.join(circle)}); break the circle")
            return False
        return True

    def check_patterns(self) -> None:
        classes = {name: item for name, item in self.defined["classes"].items() if item}
        patterns = Patterns(classes)
        for document, use in self.uses:
            if use.kind != "pattern" or not all(name in classes or name in BUILT_IN for name in mentions(use.source)):
                continue
            try:
                groups = list(patterns.compile(use.source).groupindex)
            except ValueError as error:
                document.report(use.place, str(error))
                continue
            if use.place[0] == "rules":
                tags = [tag.replace("-", "_") for tag in self.defined["tags"]]
                for name in (name for name in groups if name not in tags):
                    document.report(use.place, f"the group {name!r} names no tag; {suggest(name, tags)}")
                if not groups:
                    document.report(use.place, "names no tag; mark each field as a group, like (?<volume>\\d+)")

    def report(self, section: str, name: str, message: str) -> None:
        document, place = self.origins[section, name]
        document.report(place, message)


def _entries(content: dict[str, Any], section: str) -> Iterator[tuple[str | int, str, Any]]:
    """The key, name and content of each definition in a section, however ill-formed the rest is."""
    entries = content.get(section)
    if section != "rules" and isinstance(entries, dict):
        yield from ((name, name, entry) for name, entry in entries.items())
    elif section == "rules" and isinstance(entries, list):
        for index, entry in enumerate(entries):
            yield index, str(entry.get("name", index) if isinstance(entry, dict) else index), entry


def _valid(model: type[Item], content: Any) -> Item | None:
    try:
        return model.model_validate(content)
    except ValidationError:
        return None  # validating the whole file has reported why
