"""The codes of Zotero's fields, as `Citation.toJSON` and `Bibliography.serialize` in its integration.js write them.

Zotero looks an item up by its `uris`. Where no library has it, it uses the embedded `itemData`, and takes items with
the same address for one work. A document with no preferences makes it ask for a style, so none are written.
"""

import hashlib
import io
import json
from typing import Any

from citeparse.formats import csl
from citeparse.manuscripts.citations import OF_THE_LIST, Citation, fingerprint
from citeparse.reference import Reference

BIBLIOGRAPHY = ' ADDIN ZOTERO_BIBL {"uncited":[],"omitted":[],"custom":[]} CSL_BIBLIOGRAPHY '

_SCHEMA = "https://github.com/citation-style-language/schema/raw/master/csl-citation.json"
_KEY_CHARACTERS, _KEY_LENGTH = "23456789ABCDEFGHIJKLMNPQRSTUVWXYZ", 8

Item = dict[str, Any]


def item_of(entry: Reference) -> Item:
    """An item with its record embedded. Its address depends on the record alone."""
    csl.write([entry], written := io.BytesIO())
    (record,) = json.loads(written.getvalue())
    record = {name: value for name, value in record.items() if name not in OF_THE_LIST}
    key = _key(fingerprint(record))
    return {"id": record["id"], "uris": [f"http://zotero.org/users/local/citeparse/items/{key}"], "itemData": record}


def citation_code(citation: Citation, items: list[Item], text: str | None) -> str:
    """With its `text`, Zotero can tell whether the citation is later changed by hand."""
    cited = []
    for cite, item in zip(citation.cites, items, strict=True):
        options = {"locator": cite.locator, "label": cite.label, "prefix": cite.prefix, "suffix": cite.suffix}
        cited.append(item | {name: value for name, value in options.items() if value})
        if citation.form == "year":
            cited[-1]["suppress-author"] = True
    properties: dict[str, Any] = {"noteIndex": 0} | ({} if text is None else {"plainCitation": text})
    if len(cited) > 1 and any(cite.prefix or cite.suffix for cite in citation.cites):
        properties["unsorted"] = True  # or "see" would move with its work
    line, start, _ = citation.first
    code = {
        "citationID": _key(f"{line.number} {start} {line.text}"),
        "properties": properties,
        "citationItems": cited,
        "schema": _SCHEMA,
    }
    return f" ADDIN ZOTERO_ITEM CSL_CITATION {json.dumps(code, separators=(',', ':'))} "


def _key(text: str) -> str:
    digest = hashlib.sha256(text.encode()).digest()
    return "".join(_KEY_CHARACTERS[byte % len(_KEY_CHARACTERS)] for byte in digest[:_KEY_LENGTH])
