"""`citeparse merge`."""

from citeparse.cli.console import count, say
from citeparse.cli.options import Complete, InputOptions, Mentions, OutputOptions, with_option_groups
from citeparse.cli.output import Writer
from citeparse.cli.run import Run
from citeparse.formats.variables import place_of
from citeparse.reference import Reference

_PAIRS_SHOWN = 200


@with_option_groups
def merge(inputs: InputOptions, outputs: OutputOptions, complete: Complete = False, mentions: Mentions = False) -> None:
    """Give each work once, with its fullest record, how often it is cited, and by which files.

    Example: citeparse merge papers/ pubmed.nbib scopus.ris -o works.csv
    """
    writer = Writer(outputs)
    with Run(inputs, writer.path, complete=complete, mentions=mentions) as run:
        from citeparse.bibliography import merging

        writer.name_files = len(run.files) > 1
        stream = run.open_output()
        references, doubtful = merging.merge(each for document in run.documents() for each in document.references)
        writer.write(references, stream, run.model.lexicon, repeats=writer.format == "jsonl")
    if doubtful:
        say(_listed(doubtful, writer.name_files))
    works = sum(reference.repeats is None for reference in references)
    writer.close(f" That makes {count(works, 'work')}.", failures=run.failures)


def _listed(pairs: list[tuple[Reference, Reference, float]], name_files: bool) -> str:
    lines = [f"Kept apart {count(len(pairs), 'pair')} that may be of one work:"]
    for one, other, likelihood in pairs[:_PAIRS_SHOWN]:
        first, second = (f"{place_of(each, name_files)} ({each.record['id']})" for each in (one, other))
        lines.append(f"  {likelihood:.0%}  {first} and {second}")
    if unshown := len(pairs[_PAIRS_SHOWN:]):
        lines.append(f"  and {unshown:,} more, each of which has a doubt in the output")
    return "\n".join(lines)
