"""Parsing batches on a Dask cluster. The scheduler runs a lost worker's batches again, so none is lost or repeated."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from uuid import uuid4

from citeparse.errors import CiteparseError
from citeparse.network.model_file import ModelFile
from citeparse.network.tagger import Inference
from citeparse.parsing.batch import BatchParser, Parse
from citeparse.parsing.pipeline import Pending, Workers
from citeparse.text.cleaning import clean

try:
    from distributed import Client, KilledWorker, WorkerPlugin, get_worker
    from distributed.comm.addressing import resolve_address
except ImportError:
    raise CiteparseError("--cluster needs Dask; install it with: pip install 'dask[distributed]'") from None

_CONNECT_SECONDS = 5


class _Model(WorkerPlugin):
    """The scheduler hands a plugin to every worker, even one that joins later, so they need share no files."""

    def __init__(self, model: ModelFile, inference: Inference) -> None:
        self._model, self._inference = model, inference
        self._parsers: dict[int, BatchParser] = {}

    def parse(self, texts: list[str]) -> list[Parse]:
        thread = threading.get_ident()
        if thread not in self._parsers:
            self._parsers[thread] = BatchParser(self._model, self._inference)
        return self._parsers[thread](texts)


@contextmanager
def on_cluster(
    address: str, model: ModelFile, inference: Inference, notify: Callable[[str], None]
) -> Iterator[Workers]:
    """The workers of the scheduler at this address. It and they need the same version of citeparse installed."""
    try:
        resolve_address(address)  # a client that is given a malformed address cannot even be closed
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise CiteparseError(
            f"{address}: no Dask scheduler answers there; give the address that it printed, such as tcp://HOST:8786"
        ) from None
    name = f"citeparse-{uuid4().hex}"

    def submit(texts: list[str]) -> Pending:
        # One string, since Dask would search a list, item by item, for other tasks.
        with _reported(address):
            future = client.submit(_parse, name, "\n".join(texts), pure=False)

        def wait() -> list[Parse]:
            with _reported(address):
                parses: list[Parse] = future.result()
            return parses

        return wait

    def capacity() -> int:
        with _reported(address):
            return 2 * sum(client.nthreads().values()) + 1

    with client:
        with _reported(address):
            client.register_plugin(_Model(model, inference), name=name)
        try:
            if capacity() == 1:
                notify(f"The scheduler at {address} has no workers yet; waiting for one.")
            yield Workers(submit, capacity)
        finally:
            with suppress(Exception):  # the scheduler may be what failed
                client.unregister_worker_plugin(name)


@contextmanager
def _reported(address: str) -> Iterator[None]:
    try:
        yield
    except KilledWorker:
        raise CiteparseError(f"{address}: workers keep dying on the same batch; give them more memory") from None
    except (OSError, CancelledError):
        raise CiteparseError(f"{address}: the connection to the scheduler was lost; check it and run again") from None
    except CiteparseError:
        raise
    except Exception as error:  # Dask passes on a remote failure to import as a bare Exception
        raise CiteparseError(
            f"{address}: {clean(str(error))}; install this version of citeparse on the scheduler and every worker"
        ) from None


def _parse(name: str, lines: str) -> list[Parse]:
    plugin = get_worker().plugins[name]
    assert isinstance(plugin, _Model)
    return plugin.parse(lines.splitlines())
