"""EndNote's tagged format (.enw), which Google Scholar offers too. It is RIS with other names."""

import re
from collections.abc import Iterable, Iterator

from citeparse.readers.endnote_fields import TYPES
from citeparse.readers.records import ris
from citeparse.readers.records.entry import Piece
from citeparse.readers.records.tagged import tagged_entries

_FIELD = re.compile(r"\ufeff?%(\S)(?: |$)")
_PAIRS = """
    0TY AAU BT2 CCY DPY EED FID GLA IPB JJF KKW LCN MAN NIS PSP RDO ST3 TTI UUR VVL WDP XAB YA3 ZN1
    6NV 7ET 8DA 9M3 @SN !ST ?A4 [Y2 ~DB
"""  # each is EndNote's character, and the tag in RIS
_TAGS = {pair[0]: pair[1:] for pair in _PAIRS.split()}


def read(pieces: Iterable[str]) -> Iterator[Piece]:
    for entry in tagged_entries(pieces, _FIELD, "0"):
        named = ((_TAGS.get(tag, ""), value) for tag, value in entry.fields)
        fields = [(tag, TYPES.get(value, "GEN") if tag == "TY" else value) for tag, value in named]
        yield ris.converted(entry._replace(fields=fields))._replace(fields=[])
