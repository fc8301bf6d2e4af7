"""One training run, from references and supervision to a model."""

import hashlib
import random
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any

import orjson
import torch

from citeparse.errors import CiteparseError
from citeparse.labelled.reading import Labelled
from citeparse.learning.checkpoint import Checkpoint, run_with_checkpoints
from citeparse.learning.corpus import Corpus, Source
from citeparse.learning.energy.networks import Networks, one_thread
from citeparse.learning.rehearsal import Rehearsal
from citeparse.learning.settings import Settings
from citeparse.learning.supervision import Supervision
from citeparse.learning.trainer import Progress, Trainer
from citeparse.learning.vocabulary import extended
from citeparse.network.features import Vocabulary
from citeparse.network.model_file import ModelFile, lexicon_for
from citeparse.reference import Record
from citeparse.text.tokens import Tokens

_FEWEST_REHEARSED = 600
_SAMPLED_FOR_CUES = 5_000  # rendered references, which bring the styles' own words and punctuation into the vocabulary


def fit(
    references: Sequence[Tokens],
    supervision: Supervision,
    settings: Settings,
    *,
    labelled: Sequence[Labelled] = (),
    library: Sequence[Record] = (),
    seed: int = 0,
    init: ModelFile | None = None,
    device: str = "cpu",
    checkpoint: Checkpoint | None = None,
    progress: Callable[[Progress], None] = lambda _: None,
) -> ModelFile:
    """Train a model. The tags of `init` must be the first of the supervision's."""
    hardware = _find_device(device)
    references = [tokens for tokens in references if tokens]
    if not (references or labelled or library):
        raise CiteparseError("nothing-to-train-on")
    lexicon = lexicon_for(supervision.rules)
    texts = [*references, *(reference.tokens for reference in labelled)]
    sources: list[Source] = []
    values: Iterable[tuple[str, str]] = ()
    if library:
        from citeparse.learning.library.renderer import Renderer

        renderer = Renderer(library, supervision.tags, lexicon, settings.library)
        renderer.prepare(random.Random(seed))
        sources.append(renderer.references)
        values = renderer.pool.values()
        texts += (tokens for tokens, _ in islice(renderer.references(random.Random(seed)), _SAMPLED_FOR_CUES))
    if init:
        count = max(_FEWEST_REHEARSED, len(references) + (renderer.each_pass if library else 0))
        sources.append(Rehearsal(init, len(supervision.tags), round(settings.rehearse * count)).references)
    vocabulary = extended(init.vocabulary if init else Vocabulary([], {}), texts, supervision.word_lists, values)
    fingerprint = {
        "references": _digest([tokens.text for tokens in references]),
        "labels": _digest([(reference.tokens.text, reference.labels.tolist()) for reference in labelled]),
        "records": _digest(library),
        "rules": _digest([supervision.rules, list(map(list, supervision.tags))]),
        "settings": _digest([settings.model_dump(), str(seed), init and init.vocabulary.names]),
    }
    with one_thread(), torch.random.fork_rng([hardware] if hardware.type == "cuda" else []):
        torch.manual_seed(seed)
        networks = Networks(len(vocabulary), len(supervision.tags), settings.architecture)
        if init:
            networks.continue_from(init)
        corpus = Corpus(references, labelled, supervision, vocabulary, settings, sources, len(init.tags) if init else 0)
        warm = bool(init and init.rules == supervision.rules)
        trainer = Trainer(networks, corpus, settings, seed, hardware, warm)
        if checkpoint:
            run_with_checkpoints(trainer, checkpoint, fingerprint, progress)
        else:
            trainer.run(progress)
    return ModelFile(
        supervision.tags, vocabulary, networks.weights(), supervision.rules, settings.model_dump(), seed, lexicon
    )


def _digest(content: Any) -> str:
    return hashlib.sha256(orjson.dumps(content)).hexdigest()


def _find_device(name: str) -> torch.device:
    accelerator = torch.accelerator.current_accelerator() if torch.accelerator.is_available() else None
    names = ["cpu"]
    if accelerator:
        names += [accelerator.type, *(f"{accelerator.type}:{n}" for n in range(torch.accelerator.device_count()))]
    if name not in names:
        raise CiteparseError("no-such-device", given=name, names=names)
    return torch.device(name)
