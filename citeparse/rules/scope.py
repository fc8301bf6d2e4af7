"""The scope of names: a user's file may take any name that a bundled file has, and each keeps its own meaning.

The bundled definition is renamed to `bundled-NAME`, and the bundled rules follow it. Two tags of one name that fill one
variable are one tag, unless the bundled one is local: defined in a file on one subject, beside the rules for it.

Such a file's rewards would outweigh a user's rules on the same subject, so they are switched off if the user has some.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from citeparse.bundled import ROOT
from citeparse.rules.expressions import NAME
from citeparse.rules.patterns import renamed_mentions
from citeparse.rules.schema import SECTIONS
from citeparse.rules.uses import Use, entries, uses
from citeparse.rules.yaml_file import YamlFile

_BUNDLED = (ROOT / "rules").resolve()
_PREFIX = "bundled-"
_GROUP = re.compile(r"(?<=\(\?<)\w+(?=>)|(?<=\(\?P<)\w+(?=>)")

_Entries = dict[tuple[str, str], dict[str, Any]]  # definitions by section and name


class Shadowed(NamedTuple):
    """A bundled name that a user's file has taken, and the bundled file whose rewards that switches off, if any."""

    section: str
    name: str
    switched_off: str | None


def is_bundled(document: YamlFile) -> bool:
    return Path(document.name).resolve().is_relative_to(_BUNDLED)


def unscoped(name: str) -> str:
    """The name that a definition had before a user's file took it."""
    return name.removeprefix(_PREFIX)


def separate_scopes(documents: Sequence[YamlFile], inherited: YamlFile | None = None) -> list[Shadowed]:
    """Rename the bundled definitions whose names the other files take. `inherited` is the rules of a model."""
    readable = [document for document in documents if isinstance(document.content, dict)]
    bundled = [document for document in readable if is_bundled(document)]
    theirs, own = _by_name(*bundled), _by_name(*(document for document in readable if not is_bundled(document)))
    taken = {key: _PREFIX + key[1] for key in own if key in theirs and _clash(key[0], theirs[key], own[key])}
    switched_off: dict[tuple[str, str], str] = {}
    for document in bundled:
        local = _local_tags(document)
        shared = [key for key in local if key in own]
        taken |= {key: _PREFIX + key[1] for key in shared}
        if _same_subject(local, {key: own[key] for key in shared}):
            _switch_off(document)
            switched_off |= dict.fromkeys(shared, Path(document.name).name)
    for document in bundled if taken else ():
        _rename(document, taken)
    if inherited and taken:
        _rename_inherited_tags(inherited, theirs, taken)
    return [Shadowed(*key, switched_off.get(key)) for key in taken]


def _by_name(*documents: YamlFile) -> _Entries:
    return {(section, name): entry for document in documents for section, _, name, entry in _definitions(document)}


def _definitions(document: YamlFile) -> Iterator[tuple[str, str | int, str, dict[str, Any]]]:
    for section in SECTIONS:
        for key, name, entry in entries(document.content, section):
            if isinstance(entry, dict):
                yield section, key, name, entry


def _clash(section: str, bundled: dict[str, Any], own: dict[str, Any]) -> bool:
    if section == "tags":  # two tags of one name that fill one variable are one field
        return bool(bundled.get("csl", "note") != own.get("csl", "note"))
    if section == "classes":
        return bundled != own and not ("words" in bundled and "words" in own)
    return bundled != own and "replace" not in own


def _local_tags(document: YamlFile) -> _Entries:
    """The tags of a bundled file on one subject: one that has rules, and lies in the folder of a larger set."""
    if "rules" not in document.content or Path(document.name).resolve().parent == _BUNDLED:
        return {}
    return {key: entry for key, entry in _by_name(document).items() if key[0] == "tags"}


def _same_subject(local: _Entries, namesakes: _Entries) -> bool:
    """Whether a user's tags are for the subject of the local tags whose names they have.

    One name in common can be chance, as with the section of a newspaper and that of a law. It is not chance if the tag
    suggests one of the subject's item types, or if two such tags fill the same variables as the local ones.
    """
    types = [tag["type"] for tag in local.values() if "type" in tag]
    alike = [key for key, tag in namesakes.items() if not _clash("tags", local[key], tag)]
    return len(alike) > 1 or any(tag.get("type") in types for tag in namesakes.values())


def _rename_inherited_tags(inherited: YamlFile, bundled: _Entries, taken: dict[tuple[str, str], str]) -> None:
    """What a model has learnt of a bundled tag stays with that tag, and the user's tag of its name is a new one."""
    tags = inherited.content["tags"]
    learnt = {
        (section, name): new
        for (section, name), new in taken.items()
        if section == "tags" and tags.get(name) == bundled[section, name] and new not in tags
    }
    _rename(inherited, learnt)


def _switch_off(document: YamlFile) -> None:
    """Leave a subject to the user's rules. The penalties stay, to keep the bundled tags out of other references."""
    for _, _, rule in entries(document.content, "rules"):
        rule["weight"] = min(float(rule["weight"]), 0.0)
        rule.pop("examples", None)


def _rename(document: YamlFile, taken: dict[tuple[str, str], str]) -> None:
    tags, classes = ({old: new for (of, old), new in taken.items() if of == section} for section in ("tags", "classes"))
    content = document.content
    for section, key, name, entry in _definitions(document):
        for use in list(uses(SECTIONS[section], entry)):
            _follow(entry, use, tags, classes)
        if "words" in entry:
            entry["words"] = [renamed_mentions(word, classes) for word in entry["words"]]
        if section == "rules":
            content[section][key]["name"] = taken.get((section, name), name)
    for section, names in (("tags", tags), ("classes", classes)):
        if section in content:
            content[section] = {names.get(name, name): entry for name, entry in content[section].items()}


def _follow(entry: Any, use: Use, tags: dict[str, str], classes: dict[str, str]) -> None:
    """Write the new names into one use."""
    *path, last = use.place
    for step in path:
        entry = entry[step]
    if path[-1:] == ["expect"]:
        entry[tags.get(use.source, last)] = entry.pop(last)
    elif use.kind == "pattern":
        groups = {old.replace("-", "_"): new.replace("-", "_") for old, new in tags.items()}
        entry[last] = _GROUP.sub(lambda found: groups.get(found[0], found[0]), renamed_mentions(use.source, classes))
    else:
        names = tags if use.kind == "tag" else classes
        entry[last] = re.sub(NAME, lambda found: names.get(found[0], found[0]), use.source)
