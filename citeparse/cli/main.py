"""The `citeparse` command: its subcommands, and how each kind of failure ends.

`--help` imports every command's module, so each keeps its heavy imports, NumPy included, inside its function.
"""

import io
import os
import re
import shlex
import signal
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
from typer.core import TyperGroup

from citeparse.cli.console import report_error, say, silence
from citeparse.errors import CiteparseError, CiteparseWarning, needing_full_install

COMMANDS = ("train", "tag", "check", "merge", "convert", "index", "export", "serve", "compare", "rules")
"""Each is in the module of its name."""


class _Commands(TyperGroup):
    """Ends every expected failure with one line on stderr: status 1 for bad input, 2 for bad usage."""

    def main(self, *args: Any, **options: Any) -> NoReturn:
        options["standalone_mode"] = False
        try:
            sys.exit(super().main(*args, **options))
        except typer.TyperException as error:
            _fail(error.format_message(), error.exit_code)
        except CiteparseError as error:
            _fail(error.notice.words("cli"))
        except OSError as error:
            _fail(f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error))

    def invoke(self, ctx: Any) -> None:
        try:
            with needing_full_install():
                super().invoke(ctx)
            sys.stdout.flush()
        except BrokenPipeError:
            silence(sys.stdout)  # the reader, such as `head`, has all that it wants

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        """Someone who gives a file in place of a command wants `tag`."""
        first = args[0]
        is_input = re.search(r"[./\\]", first) or os.path.exists(first)  # noqa: PTH110  (`Path` raises if it is long)
        if is_input and first not in self.commands and not ctx.resilient_parsing:
            ctx.fail(f"No such command {first!r}. To parse references, use: citeparse tag {shlex.join(args)}")
        return super().resolve_command(ctx, args)


def _fail(message: str, status: int = 1) -> NoReturn:
    report_error(message)
    sys.exit(status)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"citeparse {version('citeparse')}")
        raise typer.Exit


def _citeparse(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Turn the references of documents and lists into records, find their works, and check how they are cited.

    Example: citeparse tag paper.pdf -o refs.bib
    """
    if context.invoked_subcommand is None:
        say(context.get_help())
        raise typer.Exit(2)


def application(commands: Sequence[str] = COMMANDS) -> typer.Typer:
    """Typer makes the parser of every command that it is given, which shows in the time of a single reference."""
    app = typer.Typer(
        cls=_Commands,
        name="citeparse",
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True)(_citeparse)
    for name in commands:
        module = import_module(f"citeparse.cli.{name}")
        if name == "rules":
            app.add_typer(module.app)
        else:
            app.command()(getattr(module, name))
    return app


def main() -> None:
    """Run the command line."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed, as by a service manager or `2>&-`
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Unwinding, unlike the default of dying at once, removes a half-written output file.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:  # as under nohup
            signal.signal(getattr(signal, name), lambda number, _frame: sys.exit(128 + number))
    warnings.showwarning = _show_warning
    application([name for name in COMMANDS if [name] == sys.argv[1:2]] or COMMANDS)(prog_name="citeparse")


def _show_warning(message: Warning | str, *_: Any, **__: Any) -> None:
    say(message.notice.words("cli") if isinstance(message, CiteparseWarning) else f"citeparse: warning: {message}")
