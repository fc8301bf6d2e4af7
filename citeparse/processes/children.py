"""Calling a function in child processes, each with pipes of its own.

`ProcessPoolExecutor` shares one pipe among its workers: it hangs if one is stopped while answering, one crash breaks
them all, and they outlive a parent that is killed. Here either side sees the other's end as the end of a pipe.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
import weakref
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from citeparse.errors import CiteparseError, debugging
from citeparse.processes.workers import WorkersLost

if TYPE_CHECKING:
    from citeparse.processes.fork import Fork

Task = TypeVar("Task")
Result = TypeVar("Result")

# A child that is stuck spends no processor time, so the parent gives up after this many times the limit.
# On Windows a child cannot limit its own processor time, and this is the only limit.
_WAITING_FACTOR = 1 if sys.platform == "win32" else 10
# The wait is made in this many steps, so that suspending the run, for however long, uses up only one of them.
_TICKS = 300


class Confinement(NamedTuple):
    """The processor time and the memory that a child may spend on a task, and after how many tasks it is replaced."""

    seconds: float
    memory: int
    tasks: int


class ChildLost(CiteparseError):
    """A child ended before it answered."""

    @property
    def timed_out(self) -> bool:
        return bool(self.values["timed_out"])


class Children(Generic[Task, Result]):
    """A function whose calls run in other processes. Threads may share it: a call takes an idle child, or starts one.

    Each child calls `prepare` once, for the function that does its tasks. What that raises is raised here.
    """

    def __init__(self, prepare: Callable[[], Callable[[Task], Result]], confinement: Confinement | None = None) -> None:
        self._prepare, self._confinement = prepare, confinement
        self._idle: list[_Child] = []
        self._started: set[_Child] = set()
        self._lock = threading.Lock()
        self._stop_all = weakref.finalize(self, _stop_all, self._started)

    def __call__(self, task: Task) -> Result:
        child = self._take()
        try:
            answer = child.ask(task)
        except BaseException:
            self._discard(child)
            self._check_open()
            raise
        if self._confinement and child.tasks >= self._confinement.tasks:
            self._discard(child)
        else:
            self._idle.append(child)
        if isinstance(answer, BaseException):
            raise answer
        result: Result = answer
        return result

    def adopt(self, process: "Fork") -> None:
        """Take a process that is already running for the next task."""
        self._started.add(child := _Child(self._prepare, self._confinement, process))
        self._idle.append(child)

    def close(self) -> None:
        """Stop every child, busy or not. This also happens when the object is dropped, and at exit."""
        with self._lock:
            self._stop_all()

    def _take(self) -> "_Child":
        with self._lock:
            self._check_open()
            while self._idle:
                if (child := self._idle.pop()).is_usable():
                    return child
                self._discard(child)
            self._started.add(child := _Child(self._prepare, self._confinement))
            return child

    def _check_open(self) -> None:
        if not self._stop_all.alive:
            raise WorkersLost("workers-stopped")

    def _discard(self, child: "_Child") -> None:
        self._started.discard(child)
        child.stop()


def _stop_all(children: "set[_Child]") -> None:
    for child in list(children):
        child.stop()


def _new_process(quiet: bool) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "citeparse.processes.child"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL if quiet else None,  # a crashing library prints
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        # Ctrl-C is for the parent alone. POSIX takes the first of these, and Windows the second.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


class _Child:
    def __init__(self, prepare: object, confinement: Confinement | None, process: "Fork | None" = None) -> None:
        self.tasks = 0
        self._unsent = pickle.dumps(confinement) + pickle.dumps(prepare)
        self._seconds = confinement.seconds if confinement else None
        self._parent = os.getpid()
        self._process = process or _new_process(quiet=bool(confinement) and not debugging())
        assert self._process.stdin and self._process.stdout
        self._requests, self._answers = self._process.stdin, self._process.stdout

    def is_usable(self) -> bool:
        """After a fork the pipes are shared, and an answer might be another process's."""
        return self._parent == os.getpid() and self._process.poll() is None

    def ask(self, task: object) -> Any:
        self.tasks += 1
        answered, gave_up = threading.Event(), threading.Event()

        def watch(seconds: float) -> None:
            if not any(answered.wait(seconds / _TICKS) for _ in range(_TICKS)):
                gave_up.set()
                self._process.kill()

        try:
            if self._seconds:
                threading.Thread(target=watch, args=[self._seconds * _WAITING_FACTOR], daemon=True).start()
            self._requests.write(self._unsent)
            self._unsent = b""
            pickle.dump(task, self._requests)
            self._requests.flush()
            return pickle.load(self._answers)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            self.stop()
            overworked = sys.platform != "win32" and self._process.returncode == -signal.SIGPROF
            raise ChildLost("worker-lost", timed_out=overworked or gave_up.is_set()) from None
        finally:
            answered.set()

    def stop(self) -> None:
        if self._parent == os.getpid():
            self._process.kill()
            for close in (self._answers.close, self._requests.close, self._process.wait):
                with suppress(OSError):
                    close()
