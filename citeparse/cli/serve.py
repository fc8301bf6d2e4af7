"""`citeparse serve`."""

from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated

import typer

from citeparse.cli.console import choose_model, say, tell
from citeparse.cli.options import Catalogues, Model, file_option
from citeparse.processes.tuning import tune_process

_LOCAL_PROJECT = Path("citeparse-project.sqlite")


def serve(
    paths: Annotated[
        list[str] | None,
        typer.Argument(metavar="PATH", help="Documents, text files, tables or folders to add to the project."),
    ] = None,
    model: Model = None,
    catalogue: Catalogues = None,
    project: Annotated[
        Path | None, file_option(f"The file that keeps the page's work. By default, {_LOCAL_PROJECT} in this folder.")
    ] = None,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Listen on this address. 0.0.0.0 lets other machines in.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="By default 8070, or any free port if that is taken."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
) -> None:
    """Check and correct records in a web page, and parse for other programs over HTTP.

    Example: citeparse serve thesis.pdf --project thesis.sqlite
    """
    tune_process()
    from citeparse.atomic import check_writable
    from citeparse.catalogue.opening import open_catalogues
    from citeparse.reading.folders import list_files
    from citeparse.web.app import build_app
    from citeparse.web.browser import opened_in_browser
    from citeparse.web.engine import Engine
    from citeparse.web.review.project import Project
    from citeparse.web.server import listen, page_address, run

    files = list_files(paths or [], tell)
    if project or files:
        check_writable(project or _LOCAL_PROJECT)
    about_model: list[str] = []
    with ExitStack() as stack:
        catalogues = stack.enter_context(open_catalogues(catalogue or (), tell))
        engine = stack.enter_context(closing(Engine(choose_model(model, "general", about_model.append), catalogues)))
        listener, access = listen(host, port)
        stack.enter_context(listener)
        opened = stack.enter_context(closing(Project(project or _LOCAL_PROJECT, engine, create=bool(project))))
        app, address = build_app(engine, opened, access), page_address(access)
        for message in about_model:
            say(message)
        say(f"Each change in the page is saved in {project or _LOCAL_PROJECT}.")
        if access.public:
            say("Other machines can use the service, unencrypted. The project needs the token in this address.")
        say(f"Serving at {address} (Ctrl-C stops).")
        opened.intake.add_paths(files, tell)
        if not no_browser:
            stack.enter_context(opened_in_browser(address))
        run(app, listener, opened.stop_work)
