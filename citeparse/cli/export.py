"""`citeparse export`."""

from collections import defaultdict
from typing import Annotated, Literal

import typer

from citeparse import formats
from citeparse.cli.console import choose_model, say, tell
from citeparse.cli.options import FormatOption, MinConfidence, Model, Output
from citeparse.cli.output import Tally, open_output
from citeparse.messages import Notice
from citeparse.processes.tuning import tune_process

_LINES_KEPT = 100  # of each kind of change; a message names fewer


def export(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The JSONL of `citeparse tag`, or - for standard input.")],
    model: Model = None,
    format: FormatOption = "jsonl",
    output: Output = None,
    keys: Annotated[
        Literal["place", "stable"] | None,
        typer.Option(help="Give the records new ids, as `tag` does. By default they keep theirs."),
    ] = None,
    min_confidence: MinConfidence = 0.0,
) -> None:
    """Write corrected JSONL in any format.

    Changed spans give a new record, and a record that was edited by hand is kept.

    Example: citeparse export refs.jsonl --format bibtex -o refs.bib
    """
    tune_process()
    from citeparse.bibliography.ids import with_ids
    from citeparse.network.model_file import read_model
    from citeparse.parsing.batch import BatchParser
    from citeparse.parsing.corrections.export import apply_corrections
    from citeparse.parsing.corrections.lines import read_file
    from citeparse.reference import DOUBTFUL

    about_model: list[str] = []
    model_path = choose_model(model, "general", about_model.append)
    tally, numbers = Tally(DOUBTFUL, min_confidence), defaultdict[str, list[int]](list)

    def changed(number: int, change: str) -> None:
        if len(numbers[change]) < _LINES_KEPT:
            numbers[change].append(number)

    with open_output(output, [file, model_path]) as stream:
        model_file = read_model(model_path)
        lines = read_file(file, [tag.name for tag in model_file.tags], tell)
        references = apply_corrections(lines, BatchParser(model_file, "infnet").builder, changed)
        formats.write(tally.counting(with_ids(references, keys)), stream, format, model_file.lexicon)
    for message in about_model:
        say(message)
    for change, changed_lines in numbers.items():
        tell(Notice(change, lines=changed_lines))
    say(tally.closing_lines())
    if tally.failed:
        raise typer.Exit(1)
