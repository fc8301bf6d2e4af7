"""Reading a rule file with all that it includes, and finding every mistake in them at once."""

import unicodedata
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from citeparse import limits
from citeparse.bundled import Location, find_rules
from citeparse.errors import CiteparseError
from citeparse.messages import Notice
from citeparse.rules.classes import BUILT_IN
from citeparse.rules.expressions import KEYWORDS
from citeparse.rules.linking import Definitions, link
from citeparse.rules.mistakes import refuse
from citeparse.rules.schema import FORMAT_VERSION, SECTIONS, Rule, RuleFile, TagDefinition, TokenClass
from citeparse.rules.scope import is_bundled, separate_scopes
from citeparse.rules.uses import entries, uses
from citeparse.rules.yaml_file import KeyPath, YamlFile, parse_yaml
from citeparse.text.cleaning import clean
from citeparse.text.tokens import tokenize

Item = TypeVar("Item", bound=BaseModel)
_OF_A_MODEL = "the model's rules"
_MOST = {"tags": limits.TAGS, "classes": limits.CLASSES, "rules": limits.RULES}


def read_rules(source: Location, base: RuleFile | None = None) -> RuleFile:
    """A rule file and its includes as one definition, added to `base` if that is given."""
    return read_definitions(source, base).rule_file()


def read_definitions(source: Location, base: RuleFile | None = None) -> Definitions:
    """Likewise, with the file and line of everything in it."""
    loader = _Loader()
    loader.read(find_rules(source), ())
    inherited = YamlFile(_OF_A_MODEL, dump_rules(base)) if base else None
    loader.found.shadowed = separate_scopes(loader.waiting, inherited)
    if inherited:
        loader.add(inherited, inherited=True)
    for document in loader.waiting:
        loader.add(document)
    return loader.finish()


def dump_rules(definition: RuleFile) -> dict[str, Any]:
    """The definition as plain values, for a model file."""
    return {"version": FORMAT_VERSION, **definition.model_dump(by_alias=True, exclude_defaults=True)}


def restore_rules(content: Any, name: str = _OF_A_MODEL) -> RuleFile:
    """The definition that `dump_rules` gave, checked like any other."""
    loader = _Loader()
    loader.add(YamlFile(name, content))
    return loader.finish().rule_file()


class _Loader:
    def __init__(self) -> None:
        self.found = Definitions()
        self.bytes = 0
        self.waiting: list[YamlFile] = []
        self.inherited: set[tuple[str, str]] = set()

    def read(self, path: Path, including: tuple[Path, ...]) -> None:
        self.found.files.add(path.resolve())
        if len(self.found.files) > limits.RULE_FILE_INCLUDES + 1:
            raise CiteparseError("too-many-includes", limit=limits.RULE_FILE_INCLUDES).at(path)
        document = parse_yaml(self.text(path), path)
        names = document.content.get("include", []) if isinstance(document.content, dict) else []
        for index, name in enumerate(names if isinstance(names, list) else [names]):
            if isinstance(name, str) and name:
                for other in _included(path, name):
                    self.include(document, ("include", index), other, name, (*including, path.resolve()))
        self.waiting.append(document)

    def text(self, path: Path) -> str:
        try:
            with path.open("rb") as file:
                data = file.read(limits.RULE_FILE_BYTES + 1)
            self.bytes += len(data)
            if self.bytes > limits.RULE_FILE_BYTES:
                raise CiteparseError("rules-too-large", limit=limits.RULE_FILE_BYTES).at(path)
            # References are put in NFC and lose their no-break spaces, so patterns must too, or they would not match.
            return unicodedata.normalize("NFC", data.decode("utf-8-sig")).replace("\N{NO-BREAK SPACE}", " ")
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            raise CiteparseError("rules-not-utf8").at(f"{path}:{line}") from None
        except OSError as error:
            raise CiteparseError("rules-unreadable", cause=error.strerror).at(path) from None

    def include(self, document: YamlFile, place: KeyPath, path: Path, name: str, including: tuple[Path, ...]) -> None:
        try:
            path = path if path.is_file() else find_rules(name)
        except (CiteparseError, OSError) as error:
            unreadable = (
                Notice("rules-unreadable", cause=error.strerror) if isinstance(error, OSError) else error.notice
            )
            document.report(place, unreadable)
            self.found.incomplete.update(SECTIONS)
            return
        if path.resolve() in including:
            document.report(place, Notice("includes-itself", name=name))
        elif path.resolve() not in self.found.files:
            self.read(path, including)

    def add(self, document: YamlFile, inherited: bool = False) -> None:
        """Take in a file's definitions. Those inherited from a model may be defined again by a later file."""
        self.found.documents.append(document)
        if not isinstance(document.content, dict):
            raise CiteparseError("rules-not-a-mapping" if document.content else "rules-empty").at(document.name)
        if (version := str(document.content.get("version"))).isdecimal() and int(version[:9]) > FORMAT_VERSION:
            raise CiteparseError("rules-too-new", version=version).at(document.name)
        content = document.content = {key: value for key, value in document.content.items() if value != {}}
        for section, most in _MOST.items():
            if len({*self.found.sections[section], *(name for _, name, _ in entries(content, section))}) > most:
                document.report((section,), Notice("too-many-definitions", limit=most))
                refuse(document.problems)
        document.validate(RuleFile)
        misspelt = not content.keys() <= RuleFile.model_fields.keys()
        for section, model in SECTIONS.items():
            defined = list(entries(content, section))
            if not defined and content.get(section, misspelt):
                self.found.incomplete.add(section)
            for key, name, entry in defined:
                self.found.uses += [(document, use) for use in uses(model, entry, (section, key))]
                self.define(document, (section, key), name, _valid(model, entry))
                (self.inherited.add if inherited else self.inherited.discard)((section, name))

    def define(self, document: YamlFile, place: KeyPath, name: str, item: Any) -> None:
        section = str(place[0])
        old = self.found.sections[section].get(name)
        other, at = self.found.origins.get((section, name), (document, place))
        allowed = old == item or (section, name) in self.inherited
        if section != "rules" and name in (*KEYWORDS, *BUILT_IN):
            document.report(place, Notice("reserved-name"))
        if isinstance(item, TagDefinition) and old and is_bundled(document) != is_bundled(other):
            allowed, item = True, old if is_bundled(document) and (section, name) not in self.inherited else item
        if isinstance(item, TokenClass) and item.words is not None:
            words = [clean(entry) for entry in item.words]
            for index, entry in enumerate(words):
                if not tokenize(entry).words:
                    document.report((*place, "words", index), Notice("entry-without-word", entry=entry))
            if old and old.words is not None:
                words, allowed = old.words + words, True
            item = TokenClass(words=[entry for entry in dict.fromkeys(words) if entry])
        elif isinstance(item, Rule) and item.replace:
            allowed |= other is not document
            if (section, name) not in self.found.origins:
                self.found.replacing_nothing.append(name)
        if old and item and not allowed:
            code = "included-rule-defined-again" if section == "rules" and other is not document else "defined-twice"
            document.report(place, Notice(code, name=name, file=other.name, line=other.line(at)))
        self.found.sections[section][name] = item
        self.found.origins[section, name] = document, place

    def finish(self) -> Definitions:
        link(self.found)
        refuse([problem for document in self.found.documents for problem in document.problems])
        return self.found


def _included(path: Path, name: str) -> list[Path]:
    """The files that a line of `include` names. A `*` in a file's name stands for anything."""
    named = path.parent / name
    if "*" not in named.name or "**" in named.name:
        return [named]
    return sorted(set(named.parent.glob(named.name)) - {path}) or [named]


def _valid(model: type[Item], content: Any) -> Item | None:
    try:
        return model.model_validate(content)
    except ValidationError:
        return None  # validating the whole file has reported why
