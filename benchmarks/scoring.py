"""The labelled sets and their scorer, which are kept outside the project."""

import contextlib
import importlib.util
import io
import json
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any


def load_scorer(shared: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location("score", shared / "tools" / "score.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def quietly(score: Callable[..., float], gold: list[dict], records: list[dict]) -> tuple[float, str]:
    """A scorer's figure, and what it would have printed."""
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        return score(gold, records, False), printed.getvalue()


def read_jsonl(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines if line.strip()]
