"""The routes that the page uses. They are its own, and may change with it. Each change is answered with the news."""

from typing import Annotated, Literal

from fastapi import APIRouter, Body, Depends, Query, Request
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


def project_routes(project: Project) -> APIRouter:
    router, pictures, slow = APIRouter(), Lane(limits.PICTURES_AT_ONCE), Lane(limits.FILES_AT_ONCE)

    async def seen(since: Number = 0, run: str = "") -> int:
        """The revision that the page has. One from another run of the server says nothing."""
        return since if run == project.run else 0

    Seen = Annotated[int, Depends(seen)]
    Once = Annotated[str | None, Query(max_length=50)]  # the name of a change, which is the same if it is sent again

    @router.get("/project")
    def news(since: Seen) -> Response:
        return as_json(project.news(since))

    @router.post("/project/actions")
    def act(action: Annotated[Action, Body(discriminator="action")], since: Seen, once: Once = None) -> Response:
        project.act(action, once)
        return news(since)

    @router.post(UPLOAD_PATH)
    async def add_source(
        request: Request, name: str, since: Seen, options: Annotated[_Adding, Depends()], once: Once = None
    ) -> Response:
        chosen = options.model_dump(exclude_defaults=True)
        await run_in_threadpool(project.intake.add, name, await request.body(), chosen, once)
        return await run_in_threadpool(news, since)

    @router.delete("/project/arriving")
    def stop_adding(since: Seen) -> Response:
        project.intake.cancel()
        return news(since)

    @router.post("/project/passed-over")
    def passed_over(names: Annotated[list[str], Body()]) -> Response:
        """Which of the files in a folder `tag` would not open. JSON is told by its content, and no name is opened."""
        return as_json([name for name in names if ".json" not in name.lower() and why_passed_over(name)])

    @router.post("/project/sources/{id}")
    def read_again(id: Number, options: _Adding, since: Seen, once: Once = None) -> Response:
        project.intake.read_again(id, options.model_dump(exclude_unset=True), once)
        return news(since)

    @router.post("/project/sources/{id}/preview")
    async def preview(id: Number, options: ReadingOptions) -> Response:
        return as_json(await slow.run(lambda: project.preview(id, options.model_dump(exclude_unset=True))))

    @router.get("/project/ocr-languages")
    def ocr_languages() -> Response:
        return as_json(installed_languages())

    @router.post("/project/catalogues")
    def choose_catalogues(chosen: _Catalogues, since: Seen) -> Response:
        project.matches.choose(list(dict.fromkeys(chosen.services)))
        return news(since)

    @router.get("/project/matches")
    def matches() -> Response:
        return as_json(project.matches.views())

    @router.get("/project/duplicates")
    async def duplicates() -> Response:
        return as_json(await slow.run(project.duplicates))

    @router.get("/project/sources/{id}/findings")
    async def findings(id: Number) -> Response:
        return as_json(await slow.run(lambda: report_view(project.report(id))))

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

    @router.post("/project/learning")
    def learn(since: Seen) -> Response:
        project.lessons.start()
        return news(since)

    @router.delete("/project/learning")
    def cancel(since: Seen) -> Response:
        project.lessons.cancel()
        return news(since)

    @router.post("/project/export")
    def export(wanted: _Export) -> Response:
        return in_format(project.references(wanted.entries, final=not wanted.preview), wanted.format, wanted.style)

    @router.get("/project/corrections")
    def corrections() -> Response:
        return in_format(project.corrections(), "jsonl")

    @router.get("/project/model")
    def model() -> Response:
        return _as_file(project.model_file())

    @router.get("/project/picture")
    async def picture(place: Annotated[_Place, Query()]) -> Response:
        box = Box(place.page, place.left, place.top, place.right, place.bottom)
        png = await pictures.run(lambda: project.picture(place.digest, box))
        return Response(png, media_type="image/png", headers={"Cache-Control": "private, max-age=3600"})

    return router


def _as_file(content: bytes) -> Response:
    """The page names it, and no browser shows it as one of ours."""
    return Response(content, media_type="application/octet-stream")
