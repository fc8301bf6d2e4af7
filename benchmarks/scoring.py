"""The labelled sets and their scorer, which are kept outside the project."""

import contextlib
import importlib.util
import io
import json
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

import citeparse


def load_scorer(shared: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location("score", shared / "tools" / "score.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def quietly(score: Callable[..., float], gold: list[dict], records: list[dict]) -> tuple[float, str]:
    """A scorer's figure, and what it would have printed."""
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        return score(gold, records, False), printed.getvalue()


def field_f1(scorer: ModuleType, parser: citeparse.Parser, gold: list[dict]) -> float:
    records = [each.record for each in parser.parse_many(row["text"] for row in gold)]
    return quietly(scorer.score_records, gold, records)[0]


def token_accuracy(scorer: ModuleType, parser: citeparse.Parser, gold: list[dict]) -> float:
    parsed = parser.parse_many(row["text"] for row in gold)
    tagged = [{"text": each.text, "spans": [span._asdict() for span in each.spans]} for each in parsed]
    return quietly(scorer.score_tokens, gold, tagged)[0]


def read_jsonl(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines if line.strip()]
