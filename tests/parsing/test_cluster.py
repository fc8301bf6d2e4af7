import json
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from citeparse.document import Document
from citeparse.errors import CiteparseError
from citeparse.parsing import pipeline
from citeparse.reference import Reference

distributed = pytest.importorskip("distributed")
pytestmark = pytest.mark.slow

REFERENCES = Path(__file__).parents[1] / "fixtures/references.txt"
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def tag(*arguments, **options):
    command = [sys.executable, "-m", "citeparse", "tag", REFERENCES, "--model", "general", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, **options)


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """The address of a scheduler on loopback, and the processes of its two workers."""
    folder, processes = tmp_path_factory.mktemp("cluster"), []
    details = folder / "scheduler.json"

    def start(*arguments):
        command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
        processes.append(subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))

    try:
        start("scheduler", "--port", "0", "--scheduler-file", details)
        while not (details.exists() and details.read_text().endswith("}")):
            assert processes[0].poll() is None, "the scheduler did not start"
            time.sleep(0.1)
        address = json.loads(details.read_text())["address"]
        for _ in range(2):
            start("worker", address, "--nthreads", "2", "--no-nanny", "--local-directory", folder)
        with distributed.Client(address) as client:
            client.wait_for_workers(2, timeout=120)
        yield address, processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_cluster_searches_a_catalogue(cluster, tmp_path):
    catalogue = shutil.copy(REFERENCES.with_name("catalogue-1.sqlite"), tmp_path)
    (tmp_path / "many.txt").write_text("B. Quill, Mar. Biol. Notes 54, 1169 (1996).\n" * 500)
    arguments = [tmp_path / "many.txt", "--catalogue", catalogue, "--complete"]
    here, there = tag(*arguments), tag(*arguments, "--cluster", cluster[0])
    assert there.stdout == here.stdout and there.stdout.count('"match":{"id":"waves"') == 500


def test_a_cluster_gives_the_same_bytes(cluster, tmp_path):
    items = "".join(f"<li>{line}</li>" for line in REFERENCES.read_text("utf-8").splitlines())
    (tmp_path / "a.html").write_text(f"<h1>References</h1><ul>{items}</ul>", "utf-8")
    (tmp_path / "b.pdf").write_bytes(b"%PDF-1.4 and no more")
    (tmp_path / "c.bbl").write_text(r"\bibitem{q} A. Quill. \newblock Slack water. \newblock Quay Press, 1999.")
    here, there = tag(tmp_path), tag(tmp_path, "--cluster", cluster[0])
    assert (there.returncode, there.stdout, there.stderr) == (1, here.stdout, here.stderr)
    assert here.stdout.count("a.html") == 5
    assert json.loads(there.stdout.splitlines()[-1])["record"]["title"] == "Slack water"


def test_a_scheduler_of_another_version_gets_one_line(model, monkeypatch):
    from citeparse.parsing import cluster

    def refuse(*arguments, **options):
        raise TypeError("Scheduler.identity() got an unexpected keyword argument")

    monkeypatch.setattr(cluster, "Client", refuse)
    with pytest.raises(CiteparseError, match="same versions"):
        cluster.on_cluster("tcp://127.0.0.1:1", model, "infnet", pytest.fail).__enter__()


def test_a_worker_killed_midway_loses_and_repeats_nothing(cluster, parser, model, texts, monkeypatch):
    from citeparse.parsing.cluster import on_cluster

    address, (victim, _) = cluster
    expected = list(parser.parse_many(texts))
    monkeypatch.setattr(pipeline, "BATCH_REFERENCES", 2)
    with on_cluster(address, model, "infnet", pytest.fail) as (_, workers, _):
        document = Document(None, (Reference(text, line=line) for line, text in enumerate(texts, 1)))
        references = pipeline.references_of(pipeline.parse_documents([document], workers, model.lexicon))
        before = [next(references) for _ in range(10)]
        victim.kill()
        assert [*before, *references] == expected


@pytest.mark.parametrize("scheme", ["tcp", "misspelt"])
def test_an_address_without_a_scheduler_gets_one_line(scheme):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        done = tag("--cluster", f"{scheme}://127.0.0.1:{closed.getsockname()[1]}")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "no Dask scheduler answers" in done.stderr


def test_without_dask_the_remedy_is_named(tmp_path):
    (tmp_path / "distributed.py").write_text("raise ModuleNotFoundError")
    done = tag("--cluster", "unused", cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "pip install" in done.stderr
