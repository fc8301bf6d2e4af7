"""`citeparse export`."""

from collections import Counter, defaultdict
from typing import Annotated, Literal

import typer

from citeparse import formats
from citeparse.cli.console import choose_model, say
from citeparse.cli.options import FormatOption, MinConfidence, Model, Output
from citeparse.cli.output import Tally, open_output
from citeparse.processes.dedication import dedicate_process

_LINES_NAMED = 20
_UNSURE = "the spans and the record differ, and it is not certain why"
_REPORTS = {
    "spans": "the spans were changed, so the record is new",
    "record": "the record was edited, and is kept",
    "both": "both the spans and the record were changed; the record is new, but for the fields that were edited",
    "maybe spans": f'{_UNSURE}; the record is new (remove "spans" to keep it)',
    "maybe record": f'{_UNSURE}; the record is kept (remove "record" to renew it)',
}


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

    Changed spans give a new record, and a record that was edited by hand is kept. Use the model that made the file.

    Example: citeparse export refs.jsonl --format bibtex -o refs.bib
    """
    dedicate_process()
    from citeparse.network.model_file import read_model
    from citeparse.parsing.batch import BatchParser
    from citeparse.parsing.confidence import DOUBTFUL
    from citeparse.parsing.corrections.export import apply_corrections
    from citeparse.parsing.corrections.lines import read_file
    from citeparse.parsing.ids import with_keys

    about_model: list[str] = []
    model_path = choose_model(model, "general", about_model.append)
    tally, counts, numbers = Tally(DOUBTFUL, min_confidence), Counter[str](), defaultdict[str, list[str]](list)

    def changed(number: int, change: str) -> None:
        counts[change] += 1
        if counts[change] <= _LINES_NAMED:
            numbers[change].append(str(number))

    with open_output(output, [file, model_path]) as stream:
        model_file = read_model(model_path)
        lines = read_file(file, [tag.name for tag in model_file.tags], say)
        references = apply_corrections(lines, BatchParser(model_file, "infnet"), changed)
        formats.write(tally.counting(with_keys(references, keys)), stream, format, model_file.lexicon)
    for message in about_model:
        say(message)
    for change, total in counts.items():
        more = f" and {total - _LINES_NAMED:,} more" if total > _LINES_NAMED else ""
        say(f"{'line' if total == 1 else 'lines'} {', '.join(numbers[change])}{more}: {_REPORTS[change]}")
    say(tally.closing_lines())
    if tally.failed:
        raise typer.Exit(1)
