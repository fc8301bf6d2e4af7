"""`citeparse rules check`, `explain`, `report` and `schema`."""

import sys
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from citeparse import limits
from citeparse.atomic import atomic_write, refuse_overwrite
from citeparse.bundled import LOCAL_MODEL, find_model
from citeparse.cli.console import count, progress_bar, say, tell
from citeparse.cli.options import Column, Encoding, MapOption, Split, file_option, parse_renames
from citeparse.errors import CiteparseError

if TYPE_CHECKING:
    from rich.console import RenderableType

    from citeparse.reference import Reference

_WIDTH_IN_A_FILE = 10_000  # so that a row is a line, for grep and sort

Rules = Annotated[str, typer.Argument(metavar="RULES", help="A rule file, or general or cora.")]

app = typer.Typer(name="rules", rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def _rules(context: typer.Context) -> None:
    """See what rules do: check a file, explain one reference, or report on many.

    Example: citeparse rules check my-rules.yaml
    """
    if context.invoked_subcommand is None:
        say(context.get_help())
        raise typer.Exit(2)


@app.command(short_help="Validate a rule file and run its examples.")
def check(rules: Rules) -> None:
    """Validate a rule file, run its examples, and warn of classes and tags that no rule uses.

    Example: citeparse rules check my-rules.yaml
    """
    from citeparse.rules.loading import read_definitions
    from citeparse.workbench import linting

    found = read_definitions(rules)
    findings = linting.check(found)
    for kind, problems in (("warning", findings.warnings), ("example failed", findings.failures)):
        for file, line, notice in problems:
            print(f"{file}:{line}: {kind}: {notice.words('cli')}")
    tags, _, defined = map(len, found.sections.values())
    passed = f"{findings.examples - findings.failed_examples:,} of {count(findings.examples, 'example')} passed"
    print(
        f"{rules}: {count(defined, 'rule')} for {count(tags, 'tag')}; {passed if findings.examples else 'no examples'};"
        f" {count(len(findings.warnings), 'warning')}."
    )
    if findings.failures:
        say(f"To see why an example fails: citeparse rules explain {rules} 'its reference'")
        raise typer.Exit(1)


@app.command(short_help="Show why the rules tag one reference as they do.")
def explain(
    rules: Rules, reference: Annotated[str, typer.Argument(metavar="REFERENCE", help="Its text, in quotes.")]
) -> None:
    """Show a reference's best tagging, each rule's share of its score, and what decided against the runner-up.

    Example: citeparse rules explain cora "A. Quill. Slack water. Tidal Letters, 12:3-9, 1999."
    """
    from citeparse.rules.loading import read_rules
    from citeparse.rules.scoring import CompiledRules
    from citeparse.workbench import explanation
    from citeparse.workbench.terminal import show_explanation

    # An ASCII locale hands over the bytes of accented letters undecoded.
    reference = reference.encode("utf-8", "surrogateescape").decode("utf-8", "replace")
    compiled = CompiledRules(read_rules(rules))
    _show(show_explanation(explanation.explain(compiled, reference), compiled.tags))


@app.command(short_help="Measure what each rule does on many references.")
def report(
    rules: Rules,
    unlabeled: Annotated[Path, file_option("References, as `tag` reads them.")],
    gold: Annotated[Path | None, file_option("Labelled references, for precision and accuracy lost.")] = None,
    html: Annotated[Path | None, file_option("Also write a page, with the least confident references.")] = None,
    model: Annotated[
        str | None,
        typer.Option(
            metavar="NAME|FILE",
            help="The model that tags unknown words and the page's references. By default, one with the rules' tags.",
        ),
    ] = None,
    renames: MapOption = None,
    split: Split = "auto",
    column: Column = None,
    encoding: Encoding = "utf-8",
) -> None:
    """Measure each rule's coverage, violations and conflicts, and list frequent words that no rule knows.

    Example: citeparse rules report my-rules.yaml --unlabeled refs.txt --html report.html
    """
    from citeparse.labelled.reading import read_labelled
    from citeparse.network.model_file import read_model
    from citeparse.rules.loading import read_definitions
    from citeparse.workbench.page import render_page
    from citeparse.workbench.report import build_report
    from citeparse.workbench.terminal import show_report

    tag_map = parse_renames(renames)
    found = read_definitions(rules)
    tags = list(found.sections["tags"])
    entries = _read_entries(unlabeled, split, column, encoding)
    labelled = read_labelled(gold, tags, tag_map) if gold else []
    model_path = _matching_model(tags) if model is None else find_model(model)
    with ExitStack() as stack:
        if html:
            refuse_overwrite(html, [path for path in (unlabeled, gold, model_path, *found.files) if path])
        page = stack.enter_context(atomic_write(html)) if html else None
        with progress_bar("Measuring rules", len(found.sections["rules"])) as advance:
            result = build_report(found, entries, labelled, read_model(model_path) if model_path else None, advance)
        if page:
            page.write(render_page(result, rules))
    if html:
        say(f"Wrote {html}.")
    _show(show_report(result))


@app.command()
def schema() -> None:
    """Print the rule language's JSON Schema, for an editor.

    Example: citeparse rules schema > schema.json
    """
    import json

    from citeparse.workbench.editor_schema import editor_schema

    print(json.dumps(editor_schema(), indent=2))


def _read_entries(source: Path, split: Split, column: Column, encoding: str) -> "list[Reference]":
    from citeparse.reading.references import read_references
    from citeparse.text.tokens import tokenize

    read = read_references(source, split=split, column=column, encoding=encoding, notify=tell)
    entries = list(islice(read, limits.REPORTED_REFERENCES + 1))
    if len(entries) > limits.REPORTED_REFERENCES:
        say(f"Using the first {count(limits.REPORTED_REFERENCES, 'reference')} of {source}.")
        entries.pop()
    usable = [entry for entry in entries if not entry.error and tokenize(entry.text)]
    if not usable:
        raise CiteparseError("nothing-to-measure").at(source)
    if len(usable) < len(entries):
        say(f"Passed over {count(len(entries) - len(usable), 'line')} with no words or with too many.")
    return usable


def _matching_model(tags: list[str]) -> Path | None:
    """The model trained in this folder, or else a bundled one, that has just these tags."""
    from citeparse.network.model_file import read_model

    for name in (*([LOCAL_MODEL.name] if LOCAL_MODEL.is_file() else []), "general", "cora"):
        path = find_model(name)
        if {tag.name for tag in read_model(path).tags} == set(tags):
            say(f"Using the model {name} for unknown words and confidence.")
            return path
    say("No model has these rules' tags, so their own best tagging stands in for one (--model selects a model).")
    return None


def _show(layout: "RenderableType") -> None:
    from rich.console import Console

    console = Console(width=None if sys.stdout.isatty() else _WIDTH_IN_A_FILE, highlight=False)
    with console.capture() as capture:
        console.print(layout)
    print("\n".join(line.rstrip(" ") for line in capture.get().split("\n")), end="")
