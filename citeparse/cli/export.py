"""`citeparse export`."""

from typing import Annotated, Literal

import typer

from citeparse.cli.console import choose_model, say, tell
from citeparse.cli.options import Model, OutputOptions, with_option_groups
from citeparse.cli.output import Writer, open_output
from citeparse.messages import Notice
from citeparse.processes.tuning import tune_process


@with_option_groups
def export(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="The JSONL of `tag`, - for standard input, or a project of `serve`.")
    ],
    outputs: OutputOptions,
    model: Model = None,
    keys: Annotated[
        Literal["place", "stable"] | None,
        typer.Option(help="Give the records new ids, as `tag` does. By default they keep theirs."),
    ] = None,
) -> None:
    """Write corrected JSONL, or a review project, in any format.

    Changed spans give a new record, and a record that was edited by hand is kept.

    Example: citeparse export refs.jsonl -o refs.bib
    """
    tune_process()
    from citeparse.bibliography.ids import with_ids
    from citeparse.cli.corrected import read_corrected
    from citeparse.network.model_file import read_model

    about_model: list[str] = []
    model_path = choose_model(model, "general", about_model.append)
    writer, notices = Writer(outputs), list[Notice]()
    writer.name_files = True  # a place is one in the file that was tagged, and not in this one
    with open_output(writer.path, [file, model_path]) as stream:
        model_file = read_model(model_path)
        references = read_corrected(file, model_file, notices.append, warn_of_keys=keys is None)
        writer.write(with_ids(references, keys), stream, model_file.lexicon)
    for message in about_model:
        say(message)
    for notice in notices:
        tell(notice)
    writer.close()
