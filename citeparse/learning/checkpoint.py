"""Saving a stopped trainer, and continuing from it."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch

from citeparse.errors import CiteparseError
from citeparse.learning.trainer import Position, Trainer
from citeparse.network.archive import read_archive, write_archive

_FORMAT_VERSION = 1


def checkpoint_path(model: Path) -> Path:
    return model.with_name(f"{model.name}.checkpoint")


def save_checkpoint(trainer: Trainer, path: Path, fingerprint: dict[str, str]) -> None:
    """`fingerprint` has a digest of each thing that must be the same when training continues."""
    examples = trainer.corpus.examples
    tensors = {f"weights/{name}": tensor for name, tensor in trainer.objective.state_dict().items()}
    for index, state in trainer.optimizer.state_dict()["state"].items():
        tensors |= {f"optimizer/{index}/{name}": tensor for name, tensor in state.items()}
    arrays = {name: tensor.cpu().numpy() for name, tensor in tensors.items()}
    arrays["targets"] = np.concatenate([example.target for example in examples])
    arrays["trusted"] = np.array([example.trusted for example in examples])
    description = {"fingerprint": fingerprint, "position": asdict(trainer.position)}
    write_archive(path, "checkpoint", _FORMAT_VERSION, description, arrays)


def load_checkpoint(trainer: Trainer, path: Path, fingerprint: dict[str, str]) -> None:
    description, arrays = read_archive(path, "checkpoint", _FORMAT_VERSION)
    if changed := [name for name, digest in fingerprint.items() if description["fingerprint"].get(name) != digest]:
        raise CiteparseError(
            f"{path}: was made with other {' and '.join(changed)}; repeat the stopped command, or leave out --resume"
        )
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
    targets = np.split(arrays["targets"], np.cumsum([len(example.tokens) for example in examples])[:-1])
    trainer.corpus.examples = [
        replace(example, target=target, trusted=trusted)
        for example, target, trusted in zip(examples, targets, arrays["trusted"].tolist(), strict=True)
    ]
    trainer.position = Position(**description["position"])
