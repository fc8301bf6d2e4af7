"""The Python interface to checking."""

from typing import Any

from citeparse.bundled import Location
from citeparse.checking.checker import check_documents
from citeparse.checking.report import Report
from citeparse.parsing.parser import Parser


def check(*paths: Location, parser: Parser | None = None, data: bytes | None = None, **options: Any) -> list[Report]:
    """A report on each file, as `citeparse check` makes it. The works are looked up if the parser has a catalogue.

    `data` and the other options are those of `Parser.parse_file`.
    """
    parser = parser or Parser()
    options.setdefault("notify", lambda message: None)  # what may have been lost is in the report
    documents = parser.documents(paths, data, body=True, embedded=False, **options)
    return list(check_documents(documents, parser.lexicon))
