"""Parsing batches in several processes of this machine, each served by a thread through pipes of its own.

`ProcessPoolExecutor` shares one pipe among its workers: it hangs if one is stopped while answering, and they outlive a
parent that is killed. Here either side sees the other's end as the end of a pipe.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from queue import SimpleQueue

from citeparse.errors import CiteparseError
from citeparse.network.model_file import ModelFile
from citeparse.network.tagger import Inference
from citeparse.parsing.batch import Parse
from citeparse.parsing.pipeline import Pending, Workers


@contextmanager
def in_processes(model: ModelFile, inference: Inference, jobs: int) -> Iterator[Workers]:
    """Up to `jobs` processes, each started when there is a batch for it."""
    settings = pickle.dumps((model, inference))
    started: list[_Worker] = []
    idle: SimpleQueue[_Worker] = SimpleQueue()

    def parse(texts: list[str]) -> list[Parse]:
        worker = idle.get()
        try:
            return worker.parse(texts)
        finally:
            idle.put(worker)

    with ExitStack() as stack:
        threads = stack.enter_context(ThreadPoolExecutor(jobs))

        def submit(texts: list[str]) -> Pending:
            if len(started) < jobs:
                started.append(_Worker(settings))
                stack.callback(started[-1].stop)
                idle.put(started[-1])
            return threads.submit(parse, texts).result

        # Two batches each, so that a process finds the next one waiting.
        yield Workers(submit, lambda: 2 * jobs + 1)


class _Worker:
    def __init__(self, settings: bytes) -> None:
        self._unsent = settings
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "citeparse.parsing.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,  # Ctrl-C is for the parent alone
        )
        assert self._process.stdin and self._process.stdout
        self._requests, self._answers = self._process.stdin, self._process.stdout

    def parse(self, texts: list[str]) -> list[Parse]:
        request, self._unsent = self._unsent + pickle.dumps(texts), b""
        try:
            self._requests.write(request)
            self._requests.flush()
            answer: list[Parse] | CiteparseError = pickle.load(self._answers)
        except (EOFError, OSError, pickle.UnpicklingError):
            raise CiteparseError("a worker process ended early, perhaps for lack of memory; try fewer --jobs") from None
        if isinstance(answer, CiteparseError):
            raise answer
        return answer

    def stop(self) -> None:
        with suppress(OSError), self._process:  # leaving the block closes the pipes, and waits
            self._process.kill()
