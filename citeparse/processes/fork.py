"""A child that is a copy of this process, and so need not start Python and import NumPy again.

That is a quarter of the time of a small document. Only a command forks, and only at its start. It has no other thread
then, since `tune_process` has kept BLAS to one, and ONNX Runtime is not yet loaded.
"""

import os
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from citeparse.errors import debugging
from citeparse.processes.child import serve


def can_fork() -> bool:
    """Windows has no fork, and the system libraries of macOS do not survive one. Nor does any other thread."""
    return sys.platform == "linux" and len(list(Path("/proc/self/task").glob("*"))) == 1


class Fork:
    """It waits to be adopted by confined `Children`, and has as much of `subprocess.Popen` as they use."""

    def __init__(self) -> None:
        (their_stdin, stdin), (stdout, their_stdout) = os.pipe(), os.pipe()
        self.returncode: int | None = None
        self.pid = os.fork()
        if not self.pid:
            try:
                _detach(their_stdin, their_stdout)
                serve()
            finally:
                os._exit(1)  # whatever happens, it must not return into the parent's code
        os.close(their_stdin)
        os.close(their_stdout)
        self.stdin: BinaryIO = os.fdopen(stdin, "wb")
        self.stdout: BinaryIO = os.fdopen(stdout, "rb")
        self._lock = threading.Lock()  # a pid that has been waited for may become another process's

    def poll(self) -> int | None:
        return self._status(os.WNOHANG)

    def wait(self) -> int | None:
        return self._status(0)

    def _status(self, options: int) -> int | None:
        with self._lock:
            if self.returncode is None:
                try:
                    pid, status = os.waitpid(self.pid, options)
                except ChildProcessError:  # SIGCHLD is ignored, so its status was not kept
                    pid, status = self.pid, 0
                self.returncode = os.waitstatus_to_exitcode(status) if pid else None
            return self.returncode

    def kill(self) -> None:
        if self.poll() is None:
            os.kill(self.pid, signal.SIGKILL)

    def close(self) -> None:
        """End it, whether or not it was ever used."""
        self.kill()
        self.wait()
        for pipe in (self.stdin, self.stdout):
            with suppress(OSError):
                pipe.close()


def _detach(stdin: int, stdout: int) -> None:
    """Become what a newly started child is: with its pipes as its streams, and out of the reach of Ctrl-C."""
    os.setsid()
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)
    os.dup2(stdin, 0)
    os.dup2(stdout, 1)
    if not debugging():
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    os.closerange(3, max(int(path.name) for path in Path("/proc/self/fd").iterdir()) + 1)
