"""`citeparse index`."""

import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from citeparse.cli.console import Advance, count, progress_bar, say, tell

if TYPE_CHECKING:
    from citeparse.catalogue.indexing import Indexed

_SECONDS_BETWEEN_LINES = 10


def index(
    sources: Annotated[
        list[str],
        typer.Argument(
            metavar="SOURCE...",
            help="Files of records, dumps of Crossref, OpenAlex, DBLP, PubMed or Retraction Watch, or folders of them.",
        ),
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="CATALOGUE", readable=False, help="The file to make or add to.")
    ],
) -> None:
    """Make a catalogue for --catalogue, or add to one. After an interruption, the same command goes on.

    Example: citeparse index library.bib dblp.xml.gz retraction_watch.csv -o works.catalogue
    """
    from citeparse.catalogue import indexing

    try:
        with progress_bar("Indexing", None) as advance:
            done = indexing.index(sources, output, tell, _Reporter(advance).show)
    except (KeyboardInterrupt, SystemExit):
        say("Stopped. Run the same command to go on.")
        raise
    say(f"{_summary(done)} {output} holds {count(done.total, 'record')}.")
    if done.unread or (done.bad and not (done.added or done.retractions or done.done_before)):
        raise typer.Exit(1)


def _summary(done: "Indexed") -> str:
    sentences = {
        f"Passed over {count(done.done_before, 'record')} that an earlier run had read.": done.done_before,
        f"Read {count(done.added, 'record')}.": done.added or not (done.done_before or done.retractions),
        f"Applied {count(done.deleted, 'deletion')}.": done.deleted,
        f"Noted {count(done.retractions, 'retraction')}, counting reinstatements.": done.retractions,
        f"Left out {count(done.bad, 'bad record')}.": done.bad,
        f"{count(done.unread, 'file')} could not be read to the end.": done.unread,
    }
    return " ".join(sentence for sentence, applies in sentences.items() if applies)


class _Reporter:
    """Shows progress on the bar or, where there is no terminal to draw one, in a line now and then."""

    def __init__(self, advance: Advance) -> None:
        self._advance, self._shown, self._said_at = advance, 0, time.monotonic()

    def show(self, now: "Indexed") -> None:
        status = count(now.added, "record") + (", sorting" if now.bytes_read >= now.size else "")
        self._advance(now.bytes_read - self._shown, status=status, total=now.size)
        self._shown = now.bytes_read
        if time.monotonic() - self._said_at > _SECONDS_BETWEEN_LINES and not sys.stderr.isatty():
            self._said_at = time.monotonic()
            say(f"{now.bytes_read / now.size:.0%}: {status}")
