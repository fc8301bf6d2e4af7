"""The application: the service, the project's routes and the page, behind the guard and the bounds."""

import mimetypes
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from starlette.responses import FileResponse
from starlette.staticfiles import StaticFiles

from citeparse.web import checks, grobid, limits, service
from citeparse.web.admission import Admission, Lane
from citeparse.web.engine import Engine
from citeparse.web.guard import Access, Guard
from citeparse.web.refusals import answer_errors
from citeparse.web.review import routes
from citeparse.web.review.project import Project

_STATIC = Path(__file__).parent / "static"


def build_app(engine: Engine, project: Project, access: Access) -> FastAPI:
    # FastAPI's own pages for the description load their scripts from other sites.
    app = FastAPI(
        title="citeparse",
        version=version("citeparse"),
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},  # or each request looks for a collector
    )
    lists, files = Lane(limits.LISTS_AT_ONCE), Lane(limits.FILES_AT_ONCE)
    app.include_router(service.service_routes(engine, lists, files))
    app.include_router(checks.check_routes(engine, files))
    app.include_router(grobid.grobid_routes(engine, lists, files))
    app.include_router(routes.project_routes(project), include_in_schema=False)
    app.add_route("/", lambda _: FileResponse(_STATIC / "index.html"), include_in_schema=False)
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry may say otherwise, and then no module loads
    app.mount("/static", StaticFiles(directory=_STATIC))
    answer_errors(app)
    app.add_middleware(Admission, uploads=tuple(each.UPLOAD_PATH for each in (service, checks, grobid, routes)))
    app.add_middleware(Guard, access=access)
    return app
