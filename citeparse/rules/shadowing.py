"""Letting a user's file take a name that a bundled file has, since bundled files gain names with each release.

The bundled definition moves to a name of its own, and the bundled rules follow it, so both keep their meaning.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from citeparse.bundled import ROOT
from citeparse.rules.document import Document
from citeparse.rules.expressions import NAME
from citeparse.rules.patterns import renamed_mentions
from citeparse.rules.schema import SECTIONS
from citeparse.rules.uses import Use, entries, uses

_BUNDLED = (ROOT / "rules").resolve()
_PREFIX = "bundled-"
# The tags of subjects that general took up after users had written their own rules for them, by bundled file.
_SUBJECTS = {"law.yaml": {"court", "reporter", "code", "section", "docket", "pinpoint"}}
_GROUP = re.compile(r"(?<=\(\?<)\w+(?=>)|(?<=\(\?P<)\w+(?=>)")


def is_bundled(document: Document) -> bool:
    return Path(document.name).resolve().is_relative_to(_BUNDLED)


def give_way(documents: Sequence[Document]) -> list[tuple[str, str]]:
    """Rename what bundled documents define and the others define differently. Returns each section and name."""
    readable = [document for document in documents if isinstance(document.content, dict)]
    bundled = [document for document in readable if is_bundled(document)]
    theirs = {(section, name): entry for document in bundled for section, _, name, entry in _definitions(document)}
    taken = {
        (section, name): _PREFIX + name
        for document in readable
        if not is_bundled(document)
        for section, _, name, entry in _definitions(document)
        if (section, name) in theirs and (_clash(section, theirs[section, name], entry) or _is_subject(section, name))
    }
    for document in bundled if taken else ():
        if any(("tags", tag) in taken for tag in _SUBJECTS.get(Path(document.name).name, ())):
            _switch_off(document)
        _rename(document, taken)
    return list(taken)


def _definitions(document: Document) -> Iterator[tuple[str, str | int, str, dict[str, Any]]]:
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


def _is_subject(section: str, name: str) -> bool:
    return section == "tags" and any(name in tags for tags in _SUBJECTS.values())


def _switch_off(document: Document) -> None:
    """Leave a subject to the user's rules. The penalties stay, to keep the bundled tags out of other references."""
    for _, _, rule in entries(document.content, "rules"):
        rule["weight"] = min(float(rule["weight"]), 0.0)
        rule.pop("examples", None)


def _rename(document: Document, taken: dict[tuple[str, str], str]) -> None:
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
