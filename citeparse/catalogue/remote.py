"""Searching a catalogue file in the processes of `--jobs`, or on the workers of a cluster."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import Any

from citeparse.bibliography.identity import Profile
from citeparse.catalogue.file import CatalogueFile
from citeparse.catalogue.verdicts import Verdict, verdicts
from citeparse.messages import Notice
from citeparse.processes.workers import Workers

_FEWEST_SENT = 200  # fewer are matched sooner than they could be sent

Searchers = Workers[Callable[[], Any], Any]
"""Workers that call what they are sent."""


@dataclass(frozen=True)
class Search:
    """A task for a worker."""

    path: Path
    name: str
    stamp: str
    profiles: Sequence[Profile]

    def __call__(self) -> list[Verdict | Notice] | None:
        """None on a machine that does not have this very catalogue."""
        if not self.path.is_file():
            return None
        with closing(CatalogueFile(self.path, self.name)) as catalogue:
            return verdicts(catalogue, self.profiles) if catalogue.stamp == self.stamp else None


def shared_verdicts(
    catalogue: CatalogueFile, profiles: Sequence[Profile], workers: Searchers
) -> list[Verdict | Notice]:
    """As `verdicts`. What a worker cannot search is searched here."""
    if len(profiles) < _FEWEST_SENT:
        return verdicts(catalogue, profiles)
    size = max(ceil(len(profiles) / max(workers.capacity() - 1, 1)), _FEWEST_SENT)
    shares = [profiles[start : start + size] for start in range(0, len(profiles), size)]
    waits = [workers.submit(Search(catalogue.path, catalogue.name, catalogue.stamp, share)) for share in shares]
    return [each for share, wait in zip(shares, waits, strict=True) for each in wait() or verdicts(catalogue, share)]
