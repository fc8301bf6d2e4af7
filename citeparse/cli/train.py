"""`citeparse train`."""

import sys
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from citeparse.atomic import refuse_overwrite
from citeparse.bundled import LOCAL_MODEL, find_model
from citeparse.cli.console import Advance, count, progress_bar, say, tell
from citeparse.cli.options import Column, Encoding, MapOption, Split, file_option, parse_renames
from citeparse.plots import check_plot_path, plot_training

if TYPE_CHECKING:
    from citeparse.learning.trainer import Progress
    from citeparse.network.model_file import ModelFile

_CHANGES_SHOWN = 5


def train(
    unlabeled: Annotated[list[Path] | None, file_option("References to learn from. May be repeated.")] = None,
    rules: Annotated[
        str | None, typer.Option(metavar="NAME|FILE", help="A rule file, or general or cora. With --init, added rules.")
    ] = None,
    out: Annotated[Path, file_option("Where to write the model.")] = LOCAL_MODEL,
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="The same seed gives the same model.")] = 0,
    preset: Annotated[
        Literal["default", "paper"], typer.Option(help="paper: the 2018 paper's algorithm and settings.")
    ] = "default",
    config: Annotated[Path | None, file_option("Settings, in YAML.")] = None,
    labeled: Annotated[
        Path | None, file_option("Corrected `tag` output, Cora's inline form or AnyStyle's XML.")
    ] = None,
    library: Annotated[
        list[Path] | None, file_option("Records in BibTeX, RIS or CSL-JSON, to render and learn from. May be repeated.")
    ] = None,
    catalogue: Annotated[
        list[str] | None,
        typer.Option(
            "--catalogue", metavar="CATALOGUE", help="The works that --unlabeled cites, whose records teach its style."
        ),
    ] = None,
    renames: MapOption = None,
    init: Annotated[str | None, typer.Option(metavar="NAME|FILE", help="A model to continue from.")] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Continue the same command after Ctrl-C.")] = False,
    device: Annotated[str, typer.Option(metavar="NAME", help="cpu, or a GPU such as cuda or cuda:1.")] = "cpu",
    plot: Annotated[Path | None, file_option("Draw mean V over training (.png, .svg, .pdf).")] = None,
    split: Split = "auto",
    column: Column = None,
    encoding: Encoding = "utf-8",
) -> None:
    """Train a model from rules, unlabeled references, and libraries or catalogues of records.

    Example: citeparse train --unlabeled cites.txt --rules cora
    """
    if catalogue and not unlabeled:
        raise typer.BadParameter("give the references that --catalogue is to be searched for", param_hint="--unlabeled")
    if rules is None and init is None:
        raise typer.BadParameter("give a rule file, or general or cora; or a model with --init", param_hint="--rules")
    unlabeled, library = unlabeled or [], library or []
    if not (unlabeled or library or labeled):
        raise typer.BadParameter("give references to learn from, or --library or --labeled", param_hint="--unlabeled")
    tag_map = parse_renames(renames)
    refuse_overwrite(out, unlabeled)
    if plot:
        check_plot_path(plot)
        refuse_overwrite(plot, [*unlabeled, *library, *map(Path, catalogue or []), *filter(None, (labeled, config))])
        if plot.resolve() == out.resolve():
            raise typer.BadParameter("it is also the model's file; choose another", param_hint="--plot")
    from citeparse.learning.texts import read_texts

    texts = [text for path in unlabeled for text in read_texts(path, split, encoding, tell, column)]
    from citeparse.learning import api
    from citeparse.learning.checkpoint import checkpoint_path
    from citeparse.network.model_file import read_model

    before = read_model(find_model(init)) if init else None  # now, since `out` may be the same file
    try:
        with progress_bar("Training", None) as advance:
            reporter = _Reporter(advance)
            api.train(
                texts,
                rules,
                out=out,
                seed=seed,
                preset=preset,
                config=config,
                labeled=labeled,
                library=library,
                catalogues=catalogue or [],
                tag_map=tag_map,
                init=init,
                resume=resume,
                device=device,
                progress=reporter.show,
                notify=say,
            )
    except (KeyboardInterrupt, SystemExit):
        saved = checkpoint_path(out).is_file()
        say("Stopped. Run the same command with --resume to continue." if saved else "Stopped before training began.")
        raise
    sources = [count(len(texts), "reference")] if texts else []
    sources += [str(path) for path in (labeled, *library) if path]
    say(f"Wrote {out}, trained on {', '.join(sources)}.")
    if before:
        _report_changes(before, read_model(out))
    if plot:
        plot_training(reporter.history, plot)


def _report_changes(old: "ModelFile", new: "ModelFile") -> None:
    from citeparse.learning.rehearsal import changes

    tried, found = changes(old, new)
    verb = "has" if len(found) == 1 else "have"
    say(f"Of {count(tried, 'ordinary reference')}, {len(found)} {verb} a changed record{':' if found else '.'}")
    for text, variables in found[:_CHANGES_SHOWN]:
        say(f"  {', '.join(variables)}: {textwrap.shorten(text, 100, placeholder=' …')}")


class _Reporter:
    """Shows progress on the bar or, where there is no terminal to draw one, in a line for each pass."""

    def __init__(self, advance: Advance) -> None:
        self._advance, self._done = advance, 0.0
        self.history: list[float] = []

    def show(self, now: "Progress") -> None:
        status = f"loss {now.loss:.2f}, violations {now.violations:.2f}, mean V {now.score:.2f}"
        self._advance(now.done - self._done, status=status, total=now.passes)
        self._done = now.done
        if now.done.is_integer():
            self.history = [*now.history, now.score]
            if not sys.stderr.isatty():
                say(f"pass {now.done:.0f} of {now.passes}: {status}")
