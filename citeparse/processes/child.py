"""One of `Children`. It reads its pickled settings and then tasks from stdin, and answers each task on stdout."""

import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress
from typing import BinaryIO

from citeparse.errors import CiteparseError
from citeparse.processes.tuning import tune_process


def serve() -> None:
    """Answer until the parent is gone."""
    requests, answers = os.fdopen(0, "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # what a library prints is no answer
    try:
        _answer(requests, answers)
    except (EOFError, BrokenPipeError, pickle.UnpicklingError):
        os._exit(0)  # there is nobody to flush to


def _answer(requests: BinaryIO, answers: BinaryIO) -> None:
    tune_process()
    confinement, prepare, work = pickle.load(requests), pickle.load(requests), None
    if confinement:
        _limit_memory(confinement.memory)
    while True:
        task = pickle.load(requests)
        _limit_processor_time(confinement.seconds if confinement else 0)
        try:
            work = work or prepare()
            answer = work(task)
        except CiteparseError as error:
            answer = CiteparseError(error.notice)  # without its traceback, which holds the task
        except Exception:
            answer = RuntimeError(f"in a child process:\n{traceback.format_exc()}")
        _limit_processor_time(0)
        answers.write(pickle.dumps(answer))
        answers.flush()
        del task, answer


def _limit_processor_time(seconds: float) -> None:
    """The system ends this process after so much more work, even inside a C library. 0 lifts the limit."""
    if sys.platform != "win32":
        signal.signal(signal.SIGPROF, signal.SIG_DFL)
        signal.setitimer(signal.ITIMER_PROF, seconds)


def _limit_memory(most: int) -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # the user's own limit is lower
            resource.setrlimit(resource.RLIMIT_DATA, (most, most))


if __name__ == "__main__":
    serve()
