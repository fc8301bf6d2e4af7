"""The routes that the page uses. They are its own, and may change with it. Each change is answered with the news."""

from typing import Annotated, Literal, NamedTuple

from fastapi import APIRouter, Body, Depends, Header, Query, Request
from pydantic import BaseModel, Field, FiniteFloat
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from citeparse.checking import ReportFormat
from citeparse.checking.writing import rendered
from citeparse.formats import Format
from citeparse.readers.ocr import installed_languages
from citeparse.reading.kinds import why_passed_over
from citeparse.reference import Box
from citeparse.web import limits
from citeparse.web.admission import Lane
from citeparse.web.answers import as_json, in_format
from citeparse.web.engine import ReadingOptions
from citeparse.web.refusals import OtherProject
from citeparse.web.review.actions import Action, Number
from citeparse.web.review.manuscripts import report_view
from citeparse.web.review.project import Project

UPLOAD_PATH = "/project/sources"


class _Export(BaseModel):
    format: Format
    style: str | None = Field(default=None, max_length=200)
    entries: set[int] | None = None
    preview: bool = False


class _Catalogues(BaseModel):
    services: list[Literal["crossref", "openalex"]]  # and no address: a request cannot choose where the server asks


class _Adding(ReadingOptions):
    library: bool = False


class _Place(BaseModel):
    digest: str
    page: int
    left: FiniteFloat
    top: FiniteFloat
    right: FiniteFloat
    bottom: FiniteFloat


class _Revision(NamedTuple):
    """How far the page's copy of the project goes, and from which run of the server it is."""

    number: int
    run: str


async def _revision(since: Number = 0, run: str = "") -> _Revision:
    return _Revision(since, run)


Seen = Annotated[_Revision, Depends(_revision)]
Once = Annotated[str | None, Query(max_length=50)]  # the name of a change, which is the same if it is sent again


def project_routes(project: Project) -> APIRouter:
    async def refuse_page_of_another(citeparse_project: Annotated[str, Header()] = "") -> None:
        """A tab may outlive its server, and hold changes that are meant for the project which that one served."""
        if citeparse_project not in ("", project.identity):
            raise OtherProject("other-project")

    router, slow = APIRouter(dependencies=[Depends(refuse_page_of_another)]), Lane(limits.FILES_AT_ONCE)
    _add_changes(router, project)
    _add_intake(router, project, slow)
    _add_views(router, project, slow)
    _add_downloads(router, project, slow)
    return router


def _add_changes(router: APIRouter, project: Project) -> None:
    @router.post("/project/actions")
    def act(action: Annotated[Action, Body(discriminator="action")], seen: Seen, once: Once = None) -> Response:
        project.act(action, once)
        return _news(project, seen)

    @router.post("/project/catalogues")
    def choose_catalogues(chosen: _Catalogues, seen: Seen) -> Response:
        project.matches.choose(list(dict.fromkeys(chosen.services)))
        return _news(project, seen)

    @router.post("/project/learning")
    def learn(seen: Seen) -> Response:
        project.lessons.start()
        return _news(project, seen)

    @router.delete("/project/learning")
    def stop_learning(seen: Seen) -> Response:
        project.lessons.cancel()
        return _news(project, seen)


def _add_intake(router: APIRouter, project: Project, slow: Lane) -> None:
    @router.post(UPLOAD_PATH)
    async def add_source(
        request: Request, name: str, seen: Seen, options: Annotated[_Adding, Depends()], once: Once = None
    ) -> Response:
        chosen = options.model_dump(exclude_defaults=True)
        await run_in_threadpool(project.intake.add, name, await request.body(), chosen, once)
        return await run_in_threadpool(_news, project, seen)

    @router.delete("/project/arriving")
    def stop_adding(seen: Seen) -> Response:
        project.intake.cancel()
        return _news(project, seen)

    @router.post("/project/passed-over")
    def passed_over(names: Annotated[list[str], Body()]) -> Response:
        """Which of the files in a folder `tag` would not open. JSON is told by its content, and no name is opened."""
        return as_json([name for name in names if ".json" not in name.lower() and why_passed_over(name)])

    @router.post("/project/sources/{id}")
    def read_again(id: Number, options: _Adding, seen: Seen, once: Once = None) -> Response:
        project.intake.read_again(id, options.model_dump(exclude_unset=True), once)
        return _news(project, seen)

    @router.post("/project/sources/{id}/preview")
    async def preview(id: Number, options: ReadingOptions) -> Response:
        return as_json(await slow.run(lambda: project.preview(id, options.model_dump(exclude_unset=True))))

    @router.get("/project/ocr-languages")
    def ocr_languages() -> Response:
        return as_json(installed_languages())


def _add_views(router: APIRouter, project: Project, slow: Lane) -> None:
    pictures = Lane(limits.PICTURES_AT_ONCE)

    @router.get("/project/access")
    def access() -> Response:
        """For trying a token: the guard lets no wrong one get this far."""
        return Response(status_code=204)

    @router.get("/project")
    def news(seen: Seen) -> Response:
        return _news(project, seen)

    @router.get("/project/matches")
    def matches() -> Response:
        return as_json(project.matches.views())

    @router.get("/project/duplicates")
    async def duplicates() -> Response:
        return as_json(await slow.run(project.duplicates))

    @router.get("/project/sources/{id}/findings")
    async def findings(id: Number) -> Response:
        return as_json(await slow.run(lambda: report_view(project.report(id))))

    @router.get("/project/picture")
    async def picture(place: Annotated[_Place, Query()]) -> Response:
        box = Box(place.page, place.left, place.top, place.right, place.bottom)
        png = await pictures.run(lambda: project.picture(place.digest, box))
        return Response(png, media_type="image/png", headers={"Cache-Control": "private, max-age=3600"})


def _add_downloads(router: APIRouter, project: Project, slow: Lane) -> None:
    @router.post("/project/export")
    def export(wanted: _Export) -> Response:
        return in_format(project.references(wanted.entries, final=not wanted.preview), wanted.format, wanted.style)

    @router.get("/project/sources/{id}/report")
    async def report(id: Number, preview: bool = False) -> Response:
        format: ReportFormat = "text" if preview else "html"
        return _as_file(await slow.run(lambda: b"".join(rendered([project.report(id)], format, "page"))))

    @router.get("/project/sources/{id}/converted")
    async def converted(id: Number, preview: bool = False) -> Response:
        done = await slow.run(lambda: project.converted(id, final=not preview))
        notices = [done.conversion.summary(), *done.conversion.notices]
        return _as_file("\n\n".join(each.words("page") for each in notices).encode() if preview else done.content)

    @router.get("/project/copy")
    async def copy() -> Response:
        return _as_file(await slow.run(project.copy))

    @router.get("/project/corrections")
    def corrections() -> Response:
        return in_format(project.corrections(), "jsonl")

    @router.get("/project/model")
    def model() -> Response:
        return _as_file(project.model_file())


def _news(project: Project, seen: _Revision) -> Response:
    """A revision from another run of the server says nothing, so the page is then sent the whole project."""
    return as_json(project.news(seen.number if seen.run == project.run else 0))


def _as_file(content: bytes) -> Response:
    """The page names it, and no browser shows it as one of ours."""
    return Response(content, media_type="application/octet-stream")
