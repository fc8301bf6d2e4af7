"""The Python interface to tagging."""

from collections.abc import Iterable, Iterator

from citeparse.bundled import Location, find_model
from citeparse.network.model_file import read_model
from citeparse.network.tagger import Inference
from citeparse.parsing.batch import BatchParser
from citeparse.parsing.pipeline import in_this_process, parse_entries
from citeparse.reading.document import Entry, Place
from citeparse.reading.splitting import split_lines
from citeparse.reference import Reference


class Parser:
    """Parses references with a model, given by its path or its bundled name. Give each thread its own parser.

    >>> Parser().parse("Okafor, N. (2019). Tidal clocks. Marine Notes, 12(3), 45-67.").record["title"]
    'Tidal clocks'
    """

    def __init__(self, model: Location = "general", *, inference: Inference = "infnet") -> None:
        self._workers = in_this_process(BatchParser(read_model(find_model(model)), inference))

    def parse(self, text: str) -> Reference:
        """Parse one reference. If it is too long or cannot be parsed, the result has an `error`."""
        return next(self.parse_many([text]))

    def parse_many(self, texts: Iterable[str]) -> Iterator[Reference]:
        """Parse a list of references lazily, in batches, which is much faster than one at a time.

        The texts are one bibliography: ids are unique, "ibid." refers to the text before, and `line` counts from 1.
        """
        if isinstance(texts, str):
            raise TypeError("parse_many takes a list of references; use parse for one")
        # A blank text, unlike a blank line of a file, keeps its place.
        entries = (next(split_lines([(line, text)]), Entry("", Place(line))) for line, text in enumerate(texts, 1))
        return parse_entries(entries, self._workers)
