"""The pools of workers that read documents, parse batches and search catalogues, on this machine."""

import operator
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from citeparse.network.model_file import ModelFile
from citeparse.network.tagger import Inference
from citeparse.parsing.batch import BatchParser
from citeparse.parsing.pipeline import Parsers
from citeparse.processes.children import Children
from citeparse.processes.workers import Workers, at_once, in_turn
from citeparse.reading.readers import Found, Job, reading_children

if TYPE_CHECKING:
    from citeparse.processes.fork import Fork


class Pools(NamedTuple):
    readers: Workers[Job, Found]
    parsers: Parsers
    searchers: Workers[Callable[[], Any], Any] | None = None  # of catalogues: they call what they are sent


@contextmanager
def on_this_machine(model: ModelFile, inference: Inference, jobs: int, reader: "Fork | None" = None) -> Iterator[Pools]:
    """Up to `jobs` processes for each kind of work, started when there is work. One job parses in this process.

    `reader` is a process that is ready to be the first that reads documents.
    """
    with closing(reading_children(model.lexicon)) as children:
        if reader:
            children.adopt(reader)
        if jobs == 1:
            yield Pools(in_turn(children), in_turn(BatchParser(model, inference)))
            return
        parsing = Children(partial(BatchParser, model, inference))
        searching: Children[Callable[[], Any], Any] = Children(partial(partial, operator.call))
        with (
            at_once(children, jobs) as readers,
            at_once(parsing, jobs) as parsers,
            at_once(searching, jobs) as searchers,
        ):
            yield Pools(readers, parsers, searchers)
