"""The children here evaluate Python expressions, which stand for readers that work, hang or crash."""

import os
from contextlib import closing
from functools import partial

import pytest

from citeparse.processes.children import ChildLost, Children, Confinement
from citeparse.reading.readers import outcome

pytestmark = pytest.mark.slow

PID = "__import__('os').getpid()"


def children(seconds=120, tasks=100):
    return closing(Children(partial(partial, eval), Confinement(seconds, 500_000_000, tasks)))


def test_a_child_is_used_again_and_then_replaced():
    with children(tasks=2) as evaluate:
        first, second, third = map(evaluate, [PID] * 3)
    assert first == second != third != os.getpid()
    for pid in (first, third):
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)


def test_a_crash_costs_only_its_task():
    with children() as evaluate:
        assert "crash" in outcome(partial(evaluate, "__import__('os').abort()")).error
        assert evaluate("print('noise', flush=True) or 7") == 7
        with pytest.raises(RuntimeError, match="MemoryError"):
            evaluate("bytearray(10**9)")


def test_a_hang_is_ended():
    with children(seconds=0.3) as evaluate, pytest.raises(ChildLost) as lost:
        evaluate("__import__('time').sleep(1000)")
    assert lost.value.timed_out


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_does_not_share_a_child():
    with children() as evaluate:
        ours = evaluate(PID)
        if not (fork := os.fork()):
            try:
                theirs = evaluate(PID)
                evaluate.close()
                os._exit(theirs == ours)
            finally:
                os._exit(2)
        assert os.waitpid(fork, 0)[1] == 0
        assert evaluate(PID) == ours
