"""One training run, from references and supervision to a model."""

import hashlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import orjson
import torch

from citeparse.bundled import ROOT
from citeparse.errors import CiteparseError
from citeparse.labelled.reading import Labelled
from citeparse.learning.checkpoint import load_checkpoint, save_checkpoint
from citeparse.learning.corpus import Corpus
from citeparse.learning.energy.networks import Networks, one_thread
from citeparse.learning.settings import Settings
from citeparse.learning.supervision import Supervision
from citeparse.learning.texts import read_texts
from citeparse.learning.trainer import Progress, Trainer
from citeparse.network.features import Vocabulary
from citeparse.network.model_file import ModelFile, lexicon_for
from citeparse.network.tagger import Tagger
from citeparse.reference import Labels
from citeparse.text.tokens import Tokens, tokenize


class Checkpoint(NamedTuple):
    """Where a stopped run is saved, and whether to continue from there."""

    path: Path
    resume: bool


def fit(
    references: Sequence[Tokens],
    supervision: Supervision,
    settings: Settings,
    *,
    labelled: Sequence[Labelled] = (),
    seed: int = 0,
    init: ModelFile | None = None,
    device: str = "cpu",
    checkpoint: Checkpoint | None = None,
    progress: Callable[[Progress], None] = lambda _: None,
) -> ModelFile:
    """Train a model. The tags of `init` must be the first of the supervision's."""
    hardware = _find_device(device)
    references = [tokens for tokens in references if tokens]
    if not (references or labelled):
        raise CiteparseError("there are no references to train on; give text with a reference on each line")
    texts = [*references, *(reference.tokens for reference in labelled)]
    vocabulary = (init.vocabulary if init else Vocabulary([], {})).extended(texts, supervision.word_lists)
    fingerprint = {
        "references": _digest([tokens.text for tokens in references]),
        "labels": _digest([(reference.tokens.text, reference.labels.tolist()) for reference in labelled]),
        "rules": _digest([supervision.rules, list(map(list, supervision.tags))]),
        "settings": _digest([settings.model_dump(), str(seed), init and init.vocabulary.names]),
    }
    with one_thread(), torch.random.fork_rng([hardware] if hardware.type == "cuda" else []):
        torch.manual_seed(seed)
        networks = Networks(len(vocabulary), len(supervision.tags), settings.architecture)
        if init:
            _continue_from(init, networks)
        corpus = Corpus(references, labelled, supervision, vocabulary, settings, _rehearsal(init) if init else [])
        trainer = Trainer(
            networks, corpus, settings, seed, hardware, warm=bool(init and init.rules == supervision.rules)
        )
        if checkpoint and checkpoint.resume:
            load_checkpoint(trainer, checkpoint.path, fingerprint)
        try:
            trainer.run(progress)
        except (KeyboardInterrupt, SystemExit):
            if checkpoint:
                save_checkpoint(trainer, checkpoint.path, fingerprint)
            raise
    rules, lexicon = supervision.rules, lexicon_for(supervision.rules)
    return ModelFile(supervision.tags, vocabulary, networks.weights(), rules, settings.model_dump(), seed, lexicon)


def _digest(content: Any) -> str:
    return hashlib.sha256(orjson.dumps(content)).hexdigest()


def _find_device(name: str) -> torch.device:
    accelerator = torch.accelerator.current_accelerator() if torch.accelerator.is_available() else None
    names = ["cpu"]
    if accelerator:
        names += [accelerator.type, *(f"{accelerator.type}:{n}" for n in range(torch.accelerator.device_count()))]
    if name not in names:
        raise CiteparseError(f"torch finds no device {name!r} on this machine; use one of: {', '.join(names)}")
    return torch.device(name)


def _rehearsal(model: ModelFile) -> list[tuple[Tokens, Labels]]:
    """References in many styles as the model tags them now. Without them, a narrow corpus makes it forget the rest."""
    references = [tokenize(text) for text in read_texts(ROOT / "examples" / "references.txt", "lines")]
    return list(zip(references, Tagger(model).label(references), strict=True))


def _continue_from(model: ModelFile, networks: Networks) -> None:
    """Copy a model's weights. New features start at zero, so they change nothing until they are learnt."""
    for name, tensor in networks.state_dict().items():
        old = torch.tensor(model.weights[name])
        if name.endswith("embedding.weight"):
            tensor.zero_()
        tensor[tuple(map(slice, old.shape))] = old
