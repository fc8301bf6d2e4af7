"""`citeparse export`."""

from collections import defaultdict
from typing import Annotated, Literal

import typer

from citeparse.cli.console import choose_model, say, tell
from citeparse.cli.options import Model, OutputOptions, with_option_groups
from citeparse.cli.output import Writer, open_output
from citeparse.messages import Notice
from citeparse.processes.tuning import tune_process

_LINES_KEPT = 100  # of each kind of change; a message names fewer


@with_option_groups
def export(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The JSONL of `citeparse tag`, or - for standard input.")],
    outputs: OutputOptions,
    model: Model = None,
    keys: Annotated[
        Literal["place", "stable"] | None,
        typer.Option(help="Give the records new ids, as `tag` does. By default they keep theirs."),
    ] = None,
) -> None:
    """Write corrected JSONL in any format.

    Changed spans give a new record, and a record that was edited by hand is kept.

    Example: citeparse export refs.jsonl -o refs.bib
    """
    tune_process()
    from citeparse.bibliography.ids import with_ids
    from citeparse.network.model_file import read_model
    from citeparse.parsing.batch import BatchParser
    from citeparse.parsing.corrections.export import apply_corrections
    from citeparse.parsing.corrections.lines import read_file

    about_model: list[str] = []
    model_path = choose_model(model, "general", about_model.append)
    writer, numbers = Writer(outputs), defaultdict[str, list[int]](list)

    def changed(number: int, change: str) -> None:
        if len(numbers[change]) < _LINES_KEPT:
            numbers[change].append(number)

    with open_output(writer.path, [file, model_path]) as stream:
        model_file = read_model(model_path)
        lines = read_file(file, [tag.name for tag in model_file.tags], tell)
        references = apply_corrections(lines, BatchParser(model_file, "infnet").builder, changed)
        writer.write(with_ids(references, keys), stream, model_file.lexicon)
    for message in about_model:
        say(message)
    for change, changed_lines in numbers.items():
        tell(Notice(change, lines=changed_lines))
    writer.close()
