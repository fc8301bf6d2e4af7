import subprocess

import pytest

from citeparse.errors import CiteparseError
from citeparse.parsing import pipeline
from citeparse.parsing.batch import failure
from citeparse.parsing.jobs import in_processes
from citeparse.parsing.pipeline import Workers, parse_entries
from citeparse.reading.document import Entry, Place


def entries(texts):
    return (Entry(text, Place(line)) for line, text in enumerate(texts, 1))


def recording(submitted, capacity):
    def submit(texts):
        submitted.append(texts)
        return lambda: [failure(text, "not parsed") for text in texts]

    return Workers(submit, lambda: capacity)


@pytest.mark.parametrize("size", [1, 7])
def test_the_size_of_a_batch_changes_nothing(parser, texts, monkeypatch, size):
    expected = list(parser.parse_many(texts))
    monkeypatch.setattr(pipeline, "BATCH_REFERENCES", size)
    assert list(parser.parse_many(texts)) == expected


def test_batches_are_bounded_by_count_and_by_characters(monkeypatch):
    monkeypatch.setattr(pipeline, "BATCH_REFERENCES", 3)
    monkeypatch.setattr(pipeline, "BATCH_CHARACTERS", 6)
    list(parse_entries(entries(["a", "b", "c", "ddd", "eee", "f"]), recording(submitted := [], 1)))
    assert submitted == [["a", "b", "c"], ["ddd", "eee"], ["f"]]


def test_no_more_batches_are_under_way_than_the_workers_take(monkeypatch):
    monkeypatch.setattr(pipeline, "BATCH_REFERENCES", 1)
    references = parse_entries(entries("abcde"), recording(submitted := [], 3))
    assert [len(submitted) for _ in references] == [3, 4, 5, 5, 5]


def test_processes_give_the_same_references(parser, model, texts, monkeypatch):
    monkeypatch.setattr(pipeline, "BATCH_REFERENCES", 7)
    with in_processes(model, "infnet", 2) as workers:
        assert list(parse_entries(entries(texts), workers)) == list(parser.parse_many(texts))


def test_a_killed_process_is_an_error_and_the_others_are_stopped(model, texts, monkeypatch):
    started, start = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *a, **k: started.append(start(*a, **k)) or started[-1])
    monkeypatch.setattr(pipeline, "BATCH_REFERENCES", 1)
    with pytest.raises(CiteparseError, match="ended early"), in_processes(model, "infnet", 2) as workers:
        references = parse_entries(entries(texts), workers)
        next(references)
        started[0].kill()
        list(references)
    assert [process.poll() is not None for process in started] == [True, True]
