"""The routes that the page uses. They are its own, and may change with it. Each change is answered with the news."""

from typing import Annotated

from fastapi import APIRouter, Body, Depends, Query, Request
from pydantic import BaseModel, FiniteFloat
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from citeparse.formats import Format
from citeparse.reference import Box
from citeparse.web import limits
from citeparse.web.admission import Lane
from citeparse.web.answers import as_json, in_format
from citeparse.web.engine import ReadingOptions
from citeparse.web.review.actions import Action, Number
from citeparse.web.review.project import Project

UPLOAD_PATH = "/project/sources"


class _Export(BaseModel):
    format: Format
    entries: set[int] | None = None


class _Place(BaseModel):
    digest: str
    page: int
    left: FiniteFloat
    top: FiniteFloat
    right: FiniteFloat
    bottom: FiniteFloat


def project_routes(project: Project) -> APIRouter:
    router, pictures = APIRouter(), Lane(limits.PICTURES_AT_ONCE)

    async def seen(since: Number = 0, run: str = "") -> int:
        """The revision that the page has. One from another run of the server says nothing."""
        return since if run == project.run else 0

    Seen = Annotated[int, Depends(seen)]

    @router.get("/project")
    def news(since: Seen) -> Response:
        return as_json(project.news(since))

    @router.post("/project/actions")
    def act(action: Annotated[Action, Body(discriminator="action")], since: Seen) -> Response:
        project.act(action)
        return news(since)

    @router.post(UPLOAD_PATH)
    async def add_source(
        request: Request, name: str, since: Seen, options: Annotated[ReadingOptions, Depends()]
    ) -> Response:
        await run_in_threadpool(project.intake.add, name, await request.body(), options)
        return await run_in_threadpool(news, since)

    @router.post("/project/sources/{id}")
    def read_again(id: Number, options: ReadingOptions, since: Seen) -> Response:
        project.intake.read_again(id, options.model_dump(exclude_unset=True))
        return news(since)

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
        return in_format(project.references(wanted.entries), wanted.format)

    @router.get("/project/corrections")
    def corrections() -> Response:
        return in_format(project.corrections(), "jsonl")

    @router.get("/project/model")
    def model() -> Response:
        return Response(project.model_file(), media_type="application/octet-stream")

    @router.get("/project/picture")
    async def picture(place: Annotated[_Place, Query()]) -> Response:
        box = Box(place.page, place.left, place.top, place.right, place.bottom)
        png = await pictures.run(lambda: project.picture(place.digest, box))
        return Response(png, media_type="image/png", headers={"Cache-Control": "private, max-age=3600"})

    return router
