"""Saving a trainer as it runs and when it is stopped, and continuing from there."""

import time
from collections.abc import Callable
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch

from citeparse.errors import CiteparseError
from citeparse.learning.trainer import Position, Progress, Trainer
from citeparse.network.archive import read_archive, write_archive

_FORMAT_VERSION = 2
_SECONDS_BETWEEN_SAVES = 60


class Checkpoint(NamedTuple):
    """Where a run is saved, and whether to continue from there."""

    path: Path
    resume: bool


def checkpoint_path(model: Path) -> Path:
    return model.with_name(f"{model.name}.checkpoint")


def run_with_checkpoints(
    trainer: Trainer, checkpoint: Checkpoint, fingerprint: dict[str, str], progress: Callable[[Progress], None]
) -> None:
    """Save after the first step, after each pass and each minute, since a killed process has no last chance to.

    `fingerprint` has a digest of each thing that must be the same when training continues.
    """
    due = 0.0

    def save() -> None:
        nonlocal due
        with trainer.interruptions.held():
            _save(trainer, checkpoint.path, fingerprint)
        due = time.monotonic() + _SECONDS_BETWEEN_SAVES

    def report(now: Progress) -> None:
        if now.done.is_integer() or time.monotonic() >= due:
            save()
        progress(now)

    if checkpoint.resume:
        _load(trainer, checkpoint.path, fingerprint)
    with trainer.interruptions:
        try:
            trainer.run(report)
        except (KeyboardInterrupt, SystemExit):
            save()
            raise
        except CiteparseError:  # training diverged, so resuming would only fail again
            checkpoint.path.unlink(missing_ok=True)
            raise


def _save(trainer: Trainer, path: Path, fingerprint: dict[str, str]) -> None:
    examples = trainer.corpus.examples
    tensors = {f"weights/{name}": tensor for name, tensor in trainer.objective.state_dict().items()}
    for index, state in trainer.optimizer.state_dict()["state"].items():
        tensors |= {f"optimizer/{index}/{name}": tensor for name, tensor in state.items()}
    arrays = {name: tensor.cpu().numpy() for name, tensor in tensors.items()}
    arrays["targets"] = np.concatenate([np.zeros(0, np.int64), *(example.target for example in examples)])
    arrays["trusted"] = np.array([example.trusted for example in examples], bool)
    arrays["easy"] = np.array([example.easy for example in examples], bool)
    description = {"fingerprint": fingerprint, "position": asdict(trainer.position)}
    write_archive(path, "checkpoint", _FORMAT_VERSION, description, arrays)


def _load(trainer: Trainer, path: Path, fingerprint: dict[str, str]) -> None:
    description, arrays = read_archive(path, "checkpoint", _FORMAT_VERSION)
    if changed := [name for name, digest in fingerprint.items() if description["fingerprint"].get(name) != digest]:
        raise CiteparseError("checkpoint-differs", changed=changed).at(path)
    weights: dict[str, Any] = {}
    optimizer = trainer.optimizer.state_dict()
    for key, array in arrays.items():
        match key.split("/"):
            case ["weights", name]:
                weights[name] = torch.tensor(array)
            case ["optimizer", index, name]:
                optimizer["state"].setdefault(int(index), {})[name] = torch.tensor(array)
    trainer.objective.load_state_dict(weights)
    trainer.optimizer.load_state_dict(optimizer)
    examples = trainer.corpus.examples
    targets = np.split(arrays["targets"], np.cumsum([len(example.tokens) for example in examples], dtype=int))[:-1]
    flags = arrays["trusted"].tolist(), arrays["easy"].tolist()
    trainer.corpus.examples = [
        replace(example, target=target, trusted=trusted, easy=easy)
        for example, target, trusted, easy in zip(examples, targets, *flags, strict=True)
    ]
    trainer.position = Position(**description["position"])
