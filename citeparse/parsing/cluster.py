"""Reading documents, parsing batches and searching catalogues on a Dask cluster, which reruns lost tasks."""

import threading
import warnings
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import closing, contextmanager, suppress
from functools import partial
from typing import Any, TypeVar
from uuid import uuid4

from citeparse.document import Notify
from citeparse.errors import CiteparseError
from citeparse.messages import Notice
from citeparse.network.model_file import ModelFile
from citeparse.network.tagger import Inference
from citeparse.parsing.batch import BatchParser, Text
from citeparse.parsing.local import Pools
from citeparse.processes.workers import Workers, WorkersLost
from citeparse.reading.readers import Found, Job, outcome, reading_children
from citeparse.reference import Parse
from citeparse.text.cleaning import clean

try:
    from distributed import Client, KilledWorker, WorkerPlugin, get_worker
    from distributed.comm.addressing import resolve_address
    from distributed.versions import VersionMismatchWarning
except ImportError:
    raise CiteparseError("needs-dask") from None

Result = TypeVar("Result")

_CONNECT_SECONDS = 5


class _Model(WorkerPlugin):
    """The scheduler hands a plugin to every worker, even one that joins later, so they need share no files."""

    def __init__(self, model: ModelFile, inference: Inference) -> None:
        self._model, self._inference = model, inference
        self._parser: BatchParser | None = None

    def setup(self, worker: Any) -> None:
        self.readers, self._lock = reading_children(self._model.lexicon), threading.Lock()

    def teardown(self, worker: Any) -> None:
        self.readers.close()

    def parser(self) -> BatchParser:
        with self._lock:
            self._parser = self._parser or BatchParser(self._model, self._inference)
            return self._parser


@contextmanager
def on_cluster(address: str, model: ModelFile, inference: Inference, notify: Notify) -> Iterator[Pools]:
    """The workers of the scheduler at this address. It and they need the same versions of citeparse and Dask."""
    client, name = _connect(address), f"citeparse-{uuid4().hex}"

    def submit(task: Callable[[str], Result]) -> Callable[[], Result]:
        with _reported(address):
            future = client.submit(task, name, pure=False)

        def wait() -> Result:
            with _reported(address):
                result: Result = future.result()
            return result

        return wait

    def capacity() -> int:
        with _reported(address):
            return 2 * sum(client.nthreads().values()) + 1

    try:
        with _reported(address):
            client.register_plugin(_Model(model, inference), name=name)
        if capacity() == 1:
            notify(Notice("no-workers-yet", address=address))
        # Dask would search an argument that is a list or a tuple, item by item, for other tasks.
        yield Pools(
            Workers(lambda job: submit(partial(_read, job=job)), capacity),
            Workers(lambda texts: submit(partial(_parse, texts=texts)), capacity),
            Workers(lambda search: submit(partial(_search, search=search)), capacity),
        )
    finally:
        with suppress(Exception), closing(client):  # the scheduler may be what failed
            client.unregister_worker_plugin(name)


def _connect(address: str) -> Client:
    try:
        resolve_address(address)  # a client that is given a malformed address cannot even be closed
        with warnings.catch_warnings(action="ignore", category=VersionMismatchWarning):
            return Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise CiteparseError("no-scheduler", address=address) from None
    except Exception as error:
        raise _mismatch(address, error) from None


@contextmanager
def _reported(address: str) -> Iterator[None]:
    try:
        yield
    except KilledWorker:
        raise WorkersLost("workers-dying", address=address) from None
    except (OSError, CancelledError):
        raise WorkersLost("scheduler-lost", address=address) from None
    except CiteparseError:
        raise
    except Exception as error:  # Dask passes on a remote failure to import as a bare Exception
        raise _mismatch(address, error) from None


def _mismatch(address: str, error: Exception) -> WorkersLost:
    return WorkersLost("cluster-mismatch", address=address, cause=clean(str(error))[:200] or type(error).__name__)


def _plugin(name: str) -> _Model:
    plugin = get_worker().plugins[name]
    assert isinstance(plugin, _Model)
    return plugin


def _read(name: str, job: Job) -> Found:
    return outcome(partial(_plugin(name).readers, job))


def _parse(name: str, texts: Sequence[Text]) -> list[Parse]:
    return _plugin(name).parser()(texts)


def _search(_: str, search: Callable[[], Result]) -> Result:
    return search()
