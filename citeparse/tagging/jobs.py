"""Parsing batches in several processes of this machine."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from citeparse.errors import CiteparseError
from citeparse.inference.tagger import Inference
from citeparse.model.file import read_model
from citeparse.tagging.batch import BatchParser, Parse
from citeparse.tagging.pipeline import Pending, Workers
from citeparse.tagging.process import dedicate_process


@contextmanager
def in_processes(model: Path, inference: Inference, jobs: int) -> Iterator[Workers]:
    """Up to `jobs` processes, each started when there is a batch for it."""
    # Not forked: the progress bar's thread may hold a lock.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), initializer=_start_worker)

    def submit(texts: list[str]) -> Pending:
        with _interrupts_held():
            return pool.submit(_parse, model, inference, texts).result

    try:
        # Two batches each, so that a process finds the next one waiting.
        yield Workers(submit, lambda: 2 * jobs + 1)
    except BrokenProcessPool:
        raise CiteparseError("a worker process was killed, perhaps for lack of memory; try fewer --jobs") from None
    except BaseException:
        for worker in multiprocessing.active_children():  # or we would wait for batches that nobody wants
            worker.terminate()
        raise
    finally:
        pool.shutdown()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process started meanwhile never sees Ctrl-C, not even while it imports, and so prints no traceback."""
    if os.name != "posix":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    dedicate_process()
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A pool's workers would wait for ever if their parent were killed outright."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _parse(model: Path, inference: Inference, texts: list[str]) -> list[Parse]:
    return _parser(model, inference)(texts)


@cache
def _parser(model: Path, inference: Inference) -> BatchParser:
    return BatchParser(read_model(model), inference)
