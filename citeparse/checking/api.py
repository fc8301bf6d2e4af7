"""The Python interface to checking."""

from typing import Any

from citeparse.bundled import Location
from citeparse.checking.checker import check_documents
from citeparse.checking.report import Report
from citeparse.checking.writing import rendered
from citeparse.parsing.parser import Parser


class PrintableReport(Report):
    def text(self) -> str:
        """The report as the command prints it."""
        return b"".join(rendered([self], "text", "python")).decode()

    def html(self) -> str:
        """The report as one page that needs no other file."""
        return b"".join(rendered([self], "html", "python")).decode()


def check(
    *paths: Location, parser: Parser | None = None, data: bytes | None = None, **options: Any
) -> list[PrintableReport]:
    """A report on each file, as `citeparse check` makes it. The works are looked up if the parser has a catalogue.

    `data` and the other options are those of `Parser.parse_file`.
    """
    parser = parser or Parser()
    options.setdefault("notify", lambda message: None)  # what may have been lost is in the report
    documents = parser.documents(paths, data, body=True, embedded=False, **options)
    reports = check_documents(documents, parser.lexicon, looking_up=bool(parser.catalogues))
    return [PrintableReport(**vars(report)) for report in reports]
