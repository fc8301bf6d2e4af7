"""`citeparse tag`."""

from citeparse.cli.options import Complete, InputOptions, Mentions, OutputOptions, with_option_groups
from citeparse.cli.output import Writer
from citeparse.cli.run import Run


@with_option_groups
def tag(inputs: InputOptions, outputs: OutputOptions, complete: Complete = False, mentions: Mentions = False) -> None:
    """Turn the references of documents, lists and tables into fields and records.

    With -o FOLDER/, a file is written for each input.

    Example: citeparse tag paper.pdf -o refs.bib
    """
    writer = Writer(outputs, folder_allowed=True)
    with Run(inputs, writer.path, complete=complete, mentions=mentions) as run:
        writer.name_files = len(run.files) > 1
        if writer.path and writer.is_folder:
            from citeparse.cli.output_folder import write_each

            write_each(run, writer, writer.path)
        else:
            stream = run.open_output()
            references = (reference for document in run.documents() for reference in document.references)
            writer.write(references, stream, run.model.lexicon, run.advance)
    writer.close(failures=run.failures)
