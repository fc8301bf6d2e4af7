"""The children here evaluate Python expressions, which stand for readers that work, hang or crash."""

import os
import subprocess
import sys
import time
from contextlib import closing, suppress
from functools import partial

import psutil
import pytest

from citeparse.bundled import ROOT
from citeparse.errors import CiteparseError
from citeparse.processes.children import ChildLost, Children, Confinement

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
        with pytest.raises(ChildLost) as lost:
            evaluate("__import__('os').abort()")
        assert not lost.value.timed_out
        assert evaluate("print('noise', flush=True) or 7") == 7
        with pytest.raises(RuntimeError, match="MemoryError"):
            evaluate("bytearray(10**9)")


@pytest.mark.parametrize("task", ["sum(range(10**15))", "__import__('time').sleep(1000)"])
def test_endless_work_and_a_hang_are_ended(task):
    with children(seconds=0.2) as evaluate, pytest.raises(ChildLost) as lost:
        evaluate(task)
    assert lost.value.timed_out


def test_time_in_which_a_run_is_suspended_does_not_count():
    script = """if True:
        from functools import partial
        from citeparse.processes.children import Children, Confinement
        stop_both = "__import__('os').system(f'kill -STOP {__import__(\\"os\\").getppid()} $PPID')"
        print(Children(partial(partial, eval), Confinement(0.3, 500_000_000, 9))(stop_both))
    """
    with psutil.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as parent:
        os.waitid(os.P_PID, parent.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
        time.sleep(3.5)  # longer than a child that does nothing is waited for
        for process in (parent, *parent.children()):
            process.resume()
        assert parent.stdout.read() == "0\n"


def test_an_error_keeps_its_code_and_values():
    with children() as evaluate, pytest.raises(CiteparseError) as raised:
        evaluate("exec('from citeparse import CiteparseError; raise CiteparseError(\"disk-full\", reason=7)')")
    assert (raised.value.code, raised.value.values) == ("disk-full", {"reason": 7})


def test_on_windows_a_child_is_out_of_reach_of_ctrl_c(monkeypatch):
    def refuse(*_, creationflags, **__):
        raise LookupError(creationflags)

    monkeypatch.setattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 512, raising=False)
    monkeypatch.setattr(subprocess, "Popen", refuse)
    with children() as evaluate, pytest.raises(LookupError, match="512"):
        evaluate("1")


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


def with_a_fork(script):
    """What a new process prints that has adopted a fork as the first child of `evaluate`."""
    start = f"""if True:
        import os, sys
        from functools import partial
        from citeparse.processes.children import ChildLost, Children, Confinement
        from citeparse.processes.fork import Fork
        print("before")  # and not flushed, so the fork has it in its buffer too
        evaluate, fork, pid = Children(partial(partial, eval), Confinement(0.3, 500_000_000, 9)), Fork(), {PID!r}
        evaluate.adopt(fork)"""
    done = subprocess.run([sys.executable, "-c", start + script], capture_output=True, text=True, timeout=120)
    assert done.stderr == ""
    return done.stdout.split()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
@pytest.mark.parametrize(("task", "timed_out"), [("__import__('os').abort()", False), ("sum(range(10**15))", True)])
def test_a_fork_is_confined_and_replaced_as_any_child_is(task, timed_out):
    printed = with_a_fork(f"""
        print(evaluate(pid) == fork.pid == os.getsid(fork.pid), evaluate("print('noise', flush=True) or 7"))
        try:
            evaluate({task!r})
        except ChildLost as lost:
            print(lost.timed_out, fork.poll() is not None, evaluate(pid) not in (fork.pid, os.getpid()))
    """)
    assert printed == ["before", "True", "7", str(timed_out), "True", "True"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
def test_a_fork_does_not_outlive_a_parent_that_is_killed():
    _, pid = with_a_fork("""
        print(fork.pid, flush=True)
        os.kill(os.getpid(), 9)
    """)
    with suppress(psutil.NoSuchProcess):
        fork, deadline = psutil.Process(int(pid)), time.monotonic() + 60
        while fork.status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < deadline
            time.sleep(0.01)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
@pytest.mark.parametrize(("name", "forks"), [("paper.pdf", 1), ("references.txt", 0)])
def test_a_command_forks_for_a_document_and_starts_no_other_process(name, forks, tmp_path):
    script = """if True:
        import sys
        from citeparse.cli.main import main
        sys.addaudithook(lambda event, _: event in ("os.fork", "subprocess.Popen") and print(event, flush=True))
        main()
    """
    command = [sys.executable, "-c", script, "tag", ROOT / "examples" / name, "-o", tmp_path / "out.jsonl"]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout.split() == ["os.fork"] * forks
