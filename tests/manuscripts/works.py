"""Three works, and a way to convert a manuscript that lists them, with no model."""

from citeparse.document import Document
from citeparse.lexicon import bundled_lexicon
from citeparse.manuscripts.conversion import convert
from citeparse.reference import Parse, Reference

ENTRIES = [
    "Abara, K. L. (2004). Sediment transport in braided rivers. Journal of Fluvial Studies, 18(2), 101–119.",
    "Brandt, I. (1987). The salt roads of Europe. Leeds: Moorland Press.",
    "Eze, D., Ito, K., & Suárez, I. (2019). Timing floods from ferry logs. Water History Review, 7(1), 44–52.",
]
RECORDS = [
    {"id": key, "type": "book", "title": title, "issued": {"date-parts": [[year]]}}
    | {"author": [{"family": family, "given": "A."} for family in families.split()]}
    for key, families, year, title in [
        ("abara", "Abara", 2004, "Sediment transport in braided rivers"),
        ("brandt", "Brandt", 1987, "The salt roads of Europe"),
        ("eze", "Eze Ito Suárez", 2019, "Timing floods from ferry logs"),
    ]
]


def converted(manuscript, corrected=None):
    """What became of it. A line that begins as one of the entries does, but for its number, is taken for that one."""
    document = Document("a", [])
    for line, *_ in manuscript.lines.values():
        found = [index for index, entry in enumerate(ENTRIES) if entry[:12] in line.text[:20]]
        if found:
            text = line.text + ENTRIES[found[0]].partition(line.text[-20:])[2]
            record = RECORDS[found[0]] | ({"id": line.key} if line.key else {})
            if any(each.record["id"] == record["id"] for each in document.references):
                record["id"] += "-again"
            place = {"position": line.number, "listed": True, "key": line.key}
            document.references.append(Reference(text, [], record, parse=Parse([], record, 1.0), **place))
        elif not any(line.text in entry for entry in ENTRIES):
            document.body.append(line)
    return convert(manuscript, document, bundled_lexicon(), corrected)


def codes(conversion):
    return [notice.code for notice in conversion.notices]
