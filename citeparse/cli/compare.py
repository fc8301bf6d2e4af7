"""`citeparse compare`."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from citeparse.atomic import refuse_overwrite
from citeparse.bundled import ROOT
from citeparse.cli.console import Advance, choose_model, count, progress_bar, say, tell
from citeparse.cli.options import MapOption, file_option, parse_renames
from citeparse.errors import CiteparseError
from citeparse.suggestions import unknown_name

if TYPE_CHECKING:
    from citeparse.labelled.reading import Labelled
    from citeparse.text.tokens import Tokens

_BASELINES = ("greedy", "beam", "rules", "ge", "mle", "spen")
_SUPERVISED = ("mle", "spen")
_EXAMPLES = ROOT / "examples"


def compare(
    baselines: Annotated[
        str | None,
        typer.Option(
            metavar="NAME,...",
            help="greedy, beam: the 2018 paper's searches. rules: our own search. ge: generalized expectation."
            " mle, spen: networks trained on --labeled. By default, the three searches.",
        ),
    ] = None,
    model: Annotated[
        str | None,
        typer.Option(
            metavar="NAME|FILE",
            help="A model file, or cora or general. By default, the model trained in this folder, else cora.",
        ),
    ] = None,
    gold: Annotated[
        Path | None, file_option("Labelled references to measure on. By default, a demonstration set.")
    ] = None,
    unlabeled: Annotated[Path | None, file_option("References for ge and --paper to learn from.")] = None,
    labeled: Annotated[Path | None, file_option("Labelled references for mle and spen to learn from.")] = None,
    renames: MapOption = None,
    paper: Annotated[bool, typer.Option("--paper", help="Run the whole of the 2018 paper's Table 1.")] = False,
    restarts: Annotated[int, typer.Option(min=1, metavar="N", help="Random restarts of greedy and beam.")] = 10,
    width: Annotated[
        int, typer.Option(min=1, max=256, metavar="K", help="The width of beam, and of rules if above 32.")
    ] = 10,
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1, metavar="N", help="For restarts and training.")] = 0,
    fields: Annotated[
        bool, typer.Option("--fields", help="Add precision, recall and F1 by field, and the share wholly right.")
    ] = False,
    json: Annotated[bool, typer.Option("--json", help="Print a JSON list instead of a table.")] = False,
    plot: Annotated[Path | None, file_option("Draw accuracy against time, as .png, .svg or .pdf.")] = None,
) -> None:
    """Measure a model's accuracy, mean score and time beside those of other methods.

    Example: citeparse compare --baselines greedy,beam,rules --gold corrected.jsonl
    """
    names, tag_map = _parse_baselines(baselines), parse_renames(renames)
    supervised = [name for name in names if name in _SUPERVISED]
    if supervised and labeled is None:
        raise typer.BadParameter(f"{supervised[0]} learns from labels; add --labeled FILE", param_hint="--baselines")
    from citeparse.labelled.reading import read_labelled
    from citeparse.network.model_file import read_model
    from citeparse.plots import check_plot_path, plot_comparison

    if plot:
        check_plot_path(plot)
    model_path = choose_model(model, "cora")
    if plot:
        refuse_overwrite(plot, filter(None, (model_path, gold, unlabeled, labeled)))
    compared = read_model(model_path)
    tags = [tag.name for tag in compared.tags]
    labelled = read_labelled(labeled, tags, tag_map) if labeled and supervised else []
    truth, tags = (read_labelled(gold, tags, tag_map), tags) if gold else _demonstration(tags)
    text = _read_unlabeled(unlabeled) if paper or "ge" in names else []
    _warn_if_unread("--unlabeled", unlabeled, text)
    _warn_if_unread("--labeled", labeled, labelled)
    if seen := {reference.tokens.text for reference in truth} & {reference.tokens.text for reference in labelled}:
        say(f"--labeled has {count(len(seen), 'reference')} of the gold set, which flatters mle and spen.")
    if baselines is None and not paper and compared.rules is not None:
        names = ["greedy", "beam", "rules"]

    # torch and numba take seconds to import, so every file has been checked by now.
    from citeparse.learning.baselines.methods import Comparison
    from citeparse.learning.baselines.results import as_json, as_text, measure

    comparison = Comparison(compared, text, labelled, seed)
    methods = comparison.paper() if paper else {}
    for name in names:
        methods |= comparison.baseline(name, restarts, width)
    methods |= comparison.own()
    scores = None if compared.rules is None else comparison.rules.bind(reference.tokens for reference in truth)
    results = []
    for number, (name, prepare) in enumerate(methods.items(), 1):
        with progress_bar(f"{number}/{len(methods)} {name}", None) as advance:
            results.append(measure(name, prepare(_training_report(advance)), truth, tags, scores))
    print((as_json if json else as_text)(results, fields))
    if plot:
        plot_comparison([(result.method, result.seconds, result.evaluation.accuracy) for result in results], plot)


def _warn_if_unread(option: str, given: Path | None, read: Sequence[object]) -> None:
    if given and not read:
        say(f"{option} is not read: none of these baselines learns from it.")


def _parse_baselines(listed: str | None) -> list[str]:
    names = [name for part in (listed or "").lower().split(",") if (name := part.strip())]
    for name in names:
        if name not in _BASELINES:
            problem = unknown_name("baseline", name, _BASELINES).words("cli")
            raise typer.BadParameter(problem, param_hint="--baselines")
    return names


def _demonstration(tags: Sequence[str]) -> tuple[list["Labelled"], list[str]]:
    """The bundled examples, and the model's tags followed by any of theirs that it lacks."""
    from citeparse.labelled.notations import read_marked
    from citeparse.labelled.reading import read_labelled
    from citeparse.reading.references import read_text

    path = _EXAMPLES / "labelled.jsonl"
    theirs = {span.label for reference in read_marked(read_text(path), tags) for span in reference.spans}
    every = [*tags, *sorted(theirs - {*tags})]
    examples = read_labelled(path, every)
    say(
        f"Measuring on {len(examples)} invented, model-labelled examples. They are only a demonstration:"
        " give your own labelled references with --gold."
    )
    if differing := sorted(theirs ^ {*tags}):
        say(f"These tags are in only one of the model and the examples, so count as wrong: {', '.join(differing)}.")
    return examples, every


def _read_unlabeled(path: Path | None) -> list["Tokens"]:
    from citeparse.learning.texts import read_texts
    from citeparse.text.tokens import tokenize

    if path is None:
        say("Learning from the bundled example references; give your own with --unlabeled.")
    texts = read_texts(path, encoding=None, notify=tell) if path else read_texts(_EXAMPLES / "references.txt", "lines")
    references = [tokens for text in texts if (tokens := tokenize(text))]
    if not references:
        raise CiteparseError("nothing-to-measure").at(path)
    return references


def _training_report(advance: Advance) -> Callable[[float], None]:
    reported = 0.0

    def report(share: float) -> None:
        nonlocal reported
        advance(share - reported, status="training", total=1)
        reported = share

    return report
