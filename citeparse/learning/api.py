"""`train`: from a user's files or strings to a model file."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from os import PathLike
from pathlib import Path

from citeparse import limits
from citeparse.atomic import check_writable, refuse_overwrite
from citeparse.bundled import LOCAL_MODEL, Location, find_model, find_rules
from citeparse.errors import CiteparseError
from citeparse.labelled.reading import Labelled, read_labelled
from citeparse.learning.agreement import taught_by
from citeparse.learning.black_box import FunctionScore, ScoreFunction
from citeparse.learning.checkpoint import Checkpoint, checkpoint_path
from citeparse.learning.library.records import read_library
from citeparse.learning.session import fit
from citeparse.learning.settings import choose_settings
from citeparse.learning.supervision import Supervision
from citeparse.learning.texts import read_texts
from citeparse.learning.trainer import Progress
from citeparse.network.model_file import ModelFile, read_model, write_model
from citeparse.parsing.parser import Message, notifier
from citeparse.records.variables import VARIABLES
from citeparse.reference import Tag
from citeparse.rules.loading import read_rules, restore_rules
from citeparse.rules.scope import unscoped
from citeparse.rules.scoring import CompiledRules, Rules, compiled_of
from citeparse.suggestions import unknown_name
from citeparse.text.cleaning import clean
from citeparse.text.tokens import Tokens, tokenize

_PRESETS = (
    "default",
    "paper",
)  # the others are the private settings of `compare`'s baselines, and of adapting by a catalogue


def train(
    unlabeled: Location | Iterable[str] = (),
    rules: Location | Rules | ScoreFunction | None = None,
    *,
    tags: Sequence[str] | None = None,
    out: Location = LOCAL_MODEL,
    seed: int = 0,
    preset: str = "default",
    config: Location | None = None,
    labeled: Location | None = None,
    library: Location | Iterable[Location] = (),
    catalogues: Location | Iterable[Location] = (),
    tag_map: Mapping[str, str] | None = None,
    init: Location | None = None,
    resume: bool = False,
    device: str = "cpu",
    progress: Callable[[Progress], None] | None = None,
    notify: Callable[[Message], None] | None = None,
) -> Path:
    """Train a model, write it to `out` and return that path, which `Parser` takes.

    `unlabeled` is a file's path, or the references as strings. `rules` is a rule file's path or bundled name, loaded
    rules, or any function V(tokens, tags) that is higher for a better tagging; a function needs `tags`, the names to
    choose from. With `init`, training continues from that model, and `rules` adds to its own. `tag_map` renames the
    labels of `labeled`. `library` is one or more files of records in BibTeX, RIS or CSL-JSON, which are rendered in
    many styles and learnt from. A reference whose work is in one of the `catalogues` is taught by that record, and
    `notify` is told how many are. A KeyboardInterrupt leaves a checkpoint beside `out`, which `resume` continues.
    """
    if preset not in _PRESETS:
        raise CiteparseError(unknown_name("preset", preset, _PRESETS))
    path = Path(out)
    base = read_model(find_model(init)) if init else None
    catalogues = [catalogues] if isinstance(catalogues, str | PathLike) else list(catalogues)
    if base and catalogues and preset == "default":
        preset = "one-style"
    settings = choose_settings(preset, Path(config) if config else None, base.settings if base else None)
    supervision = _supervision(rules, tags, base)
    libraries = [Path(library)] if isinstance(library, str | PathLike) else list(map(Path, library))
    inputs = (unlabeled, labeled, config, *libraries, *catalogues)
    sources = [source for source in inputs if isinstance(source, str | PathLike)]
    refuse_overwrite(path, [*map(Path, sources), *([find_rules(rules)] if isinstance(rules, str | PathLike) else [])])
    check_writable(path)
    checkpoint = Checkpoint(checkpoint_path(path), resume)
    if resume and not checkpoint.path.is_file():
        raise CiteparseError("no-checkpoint").at(checkpoint.path)
    if not 0 <= seed < 2**63:
        raise CiteparseError("seed-out-of-range", seed=seed, limit=2**63 - 1)
    labelled: list[Labelled] = []
    if labeled:
        supervision = _with_tags_of(Path(labeled), tag_map, supervision)
        labelled = read_labelled(Path(labeled), [tag.name for tag in supervision.tags], tag_map)
    references = list(_references(unlabeled))
    if catalogues:
        known = {reference.tokens.text for reference in labelled}
        others = [tokens for tokens in references if tokens.text not in known]
        labelled += taught_by(
            catalogues, others, supervision, base or read_model(find_model("general")), notifier(notify)
        )
        if rules is None:  # the model's own rules would teach it, from the rest, to misread the style as before
            references = []
    model = fit(
        references,
        supervision,
        settings,
        labelled=labelled,
        library=[record for file in libraries for record in read_library(file)],
        seed=seed,
        init=base,
        device=device,
        checkpoint=checkpoint,
        progress=progress or (lambda _: None),
    )
    write_model(model, path)
    checkpoint.path.unlink(missing_ok=True)
    return path


def _references(unlabeled: Location | Iterable[str]) -> Iterator[Tokens]:
    for number, text in enumerate(
        read_texts(Path(unlabeled)) if isinstance(unlabeled, str | PathLike) else unlabeled, 1
    ):
        if len(text) > limits.REFERENCE_CHARACTERS:
            raise CiteparseError("training-reference-too-long", number=number, limit=limits.REFERENCE_CHARACTERS)
        yield tokenize(clean(text))


def _supervision(
    rules: Location | Rules | ScoreFunction | None, tags: Sequence[str] | None, base: ModelFile | None
) -> Supervision:
    inherited = restore_rules(base.rules) if base and base.rules else None
    if callable(rules) and not isinstance(rules, Rules):
        supervision = _of_function(rules, tags or [tag.name for tag in (base.tags if base else [])], base)
    elif tags is not None:
        raise CiteparseError("tags-beside-rules")
    elif isinstance(rules, Rules):
        supervision = Supervision.of_rules(compiled_of(rules))
    elif definition := (read_rules(rules, inherited) if rules else inherited):
        supervision = Supervision.of_rules(CompiledRules(definition))
    else:
        raise CiteparseError("no-rules-to-train-on")
    names = [tag.name for tag in base.tags] if base else []
    leading = [tag.name for tag in supervision.tags[: len(names)]]
    if list(map(unscoped, leading)) != list(map(unscoped, names)):
        raise CiteparseError("tags-differ-from-model", tags=names)
    return supervision


def _with_tags_of(labeled: Path, tag_map: Mapping[str, str] | None, supervision: Supervision) -> Supervision:
    """A label that is no tag yet, but names a CSL variable, becomes a tag that fills it."""
    names = [tag.name for tag in supervision.tags]
    try:
        labelled = read_labelled(labeled, [*names, *sorted(VARIABLES.difference(names))], tag_map)
    except CiteparseError:
        return supervision  # reading the file with the real tags gives a better message
    new = sorted({span.label for reference in labelled for span in reference.spans}.difference(names))
    if not new or supervision.rules is None:
        return supervision
    why = "No other rule knows of this tag, so without a cost it would be used anywhere."
    rules = [{"name": f"labelled-{name}-is-rare", "why": why, "token": {"tag": name}, "weight": -1} for name in new]
    definition = supervision.rules | {
        "tags": supervision.rules["tags"] | {name: {"csl": name} for name in new},
        "rules": [*supervision.rules.get("rules", ()), *rules],
    }
    return Supervision.of_rules(CompiledRules(restore_rules(definition)))


def _of_function(function: ScoreFunction, names: Sequence[str], base: ModelFile | None) -> Supervision:
    """A tag's CSL variable is that of the model's tag of the same name, or else its own name, or else `note`."""
    if isinstance(names, str) or not 2 <= len(set(names)) == len(names):
        raise CiteparseError("score-function-needs-tags")
    known = {tag.name: tag for tag in (base or read_model(find_model("general"))).tags}
    tags = [known.get(name) or Tag(name, name if name in VARIABLES else "note") for name in names]
    return Supervision(tags, lambda references: [FunctionScore(function, names, tokens) for tokens in references])
