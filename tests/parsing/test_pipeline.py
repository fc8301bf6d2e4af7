import subprocess
import threading
import time

import pytest

from citeparse.document import Document
from citeparse.errors import CiteparseError
from citeparse.lexicon import Lexicon
from citeparse.messages import Notice
from citeparse.parsing import pipeline
from citeparse.parsing.batch import failed
from citeparse.parsing.local import on_this_machine
from citeparse.parsing.pipeline import parse_documents, references_of
from citeparse.processes.pauses import with_pauses
from citeparse.processes.workers import Workers
from citeparse.reference import Parse, Reference


def entries(texts):
    return (Reference(text, line=line) for line, text in enumerate(texts, 1))


def parse_entries(references, parsers, **options):
    return references_of(parse_documents([Document(None, references)], parsers, Lexicon({}), **options))


def recording(submitted, capacity):
    def submit(texts):
        submitted.append(texts)
        return lambda: [failed(text, Notice("not-parsed")) for text in texts]

    return Workers(submit, lambda: capacity)


@pytest.mark.parametrize("size", [1, 7])
def test_the_size_of_a_batch_changes_nothing(parser, texts, monkeypatch, size):
    expected = list(parser.parse_many(texts))
    monkeypatch.setattr(pipeline, "BATCH_REFERENCES", size)
    assert list(parser.parse_many(texts)) == expected


def test_batches_are_bounded_by_count_and_by_bytes(monkeypatch):
    monkeypatch.setattr(pipeline, "BATCH_REFERENCES", 3)
    monkeypatch.setattr(pipeline, "BATCH_BYTES", 6)
    list(parse_entries(entries(["a", "b", "c", "ddd", "海", "f"]), recording(submitted := [], 1)))
    assert submitted == [["a", "b", "c"], ["ddd", "海"], ["f"]]


def test_no_more_batches_are_under_way_than_the_workers_take(monkeypatch):
    monkeypatch.setattr(pipeline, "BATCH_REFERENCES", 1)
    references = parse_entries(entries("abcde"), recording(submitted := [], 3))
    assert [len(submitted) for _ in references] == [3, 4, 5, 5, 5]


@pytest.mark.slow
def test_processes_give_the_same_references(parser, model, texts, monkeypatch):
    monkeypatch.setattr(pipeline, "BATCH_REFERENCES", 7)
    with on_this_machine(model, "infnet", 2) as (_, workers, _):
        assert list(parse_entries(entries(texts), workers)) == list(parser.parse_many(texts))


@pytest.mark.slow
def test_a_killed_process_is_an_error_and_the_others_are_stopped(model, texts, monkeypatch):
    started, start = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *a, **k: started.append(start(*a, **k)) or started[-1])
    with pytest.raises(CiteparseError, match="ended early"), on_this_machine(model, "infnet", 2) as (_, workers, _):
        waits = [workers.submit(texts), workers.submit(texts)]
        while len(started) < 2:
            time.sleep(0.001)
        started[0].kill()  # it is still starting, and so has its batch yet to answer
        for wait in waits:
            wait()
    assert [process.poll() is not None for process in started] == [True, True]


def test_what_came_before_a_pause_is_answered_at_once():
    answered = threading.Event()

    def slow():
        yield from entries("ab")
        assert answered.wait(60)
        yield from entries("c")

    references = parse_entries(slow(), recording([], 5), live=True, after_batch=answered.set)
    assert [reference.text for reference in references] == ["a", "b", "c"]


def test_an_error_behind_a_pause_arrives():
    with pytest.raises(ZeroDivisionError):
        list(with_pauses(1 / number for number in (1, 0)))


def test_authors_keys_are_ids_and_never_clash():
    keys = ["Roe:99", None, "roe:99", "a-2", "a-6", None, "two words", "knuth-3"]
    stream = [Reference("a", key=key) for key in keys]
    titled = Workers(lambda texts: lambda: [Parse([], {"title": text}, 1.0) for text in texts], lambda: 1)
    ids = [reference.record["id"] for reference in parse_entries(stream, titled)]
    assert ids == ["Roe:99", "a-2", "roe:99-2", "a-2-2", "a-6", "a-6-2", "two_words", "knuth-3"]
