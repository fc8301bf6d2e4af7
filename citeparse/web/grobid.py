"""GROBID's routes for references, so that its clients work with this server's address."""

import io
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any
from urllib.parse import parse_qsl

from fastapi import APIRouter, Request
from starlette.datastructures import FormData, UploadFile
from starlette.responses import PlainTextResponse, Response

from citeparse.errors import CiteparseError
from citeparse.formats import bibtex, tei
from citeparse.messages import Notice
from citeparse.reading.references import Upload
from citeparse.reference import Reference
from citeparse.web import limits
from citeparse.web.admission import Lane
from citeparse.web.answers import MEDIA_TYPES, as_json, labelled_as, with_losses
from citeparse.web.engine import Engine, ReadingOptions
from citeparse.web.refusals import TooLarge
from citeparse.web.service import REFUSALS

UPLOAD_PATH = "/api/processReferences"

_URLENCODED, _MULTIPART = "application/x-www-form-urlencoded", "multipart/form-data"
_NOTHING_FOUND = ("no-references", "pdf-without-text")
_MOST_FIELDS = limits.REFERENCES + 100
_OPTIONS = {
    "includeRawCitations": {"type": "string", "description": "1 adds each reference's text."},
    "consolidateCitations": {"type": "string", "description": "1 or 2 completes records from the server's catalogues."},
}
_RESPONSES: dict[int | str, dict[str, Any]] = {
    200: {"content": {MEDIA_TYPES["tei"]: {}, MEDIA_TYPES["bibtex"]: {}}, "description": "As `Accept` asks."},
    204: {"description": "No reference was found."},
    **REFUSALS,
}


def grobid_routes(engine: Engine, lists: Lane, files: Lane) -> APIRouter:
    router = APIRouter(tags=["GROBID"], default_response_class=Response)

    def route(path: str, methods: str, field: str, schema: dict[str, Any]) -> Callable[[Any], None]:
        form = {"schema": {"type": "object", "required": [field], "properties": {field: schema, **_OPTIONS}}}
        kinds = [_MULTIPART] if path == UPLOAD_PATH else [_URLENCODED, _MULTIPART]
        body = {"requestBody": {"required": True, "content": dict.fromkeys(kinds, form)}}

        def add(endpoint: Any) -> None:
            for method in methods.split():
                router.add_api_route(path, endpoint, methods=[method], responses=_RESPONSES, openapi_extra=body)

        return add

    @router.get("/api/isalive", response_class=PlainTextResponse)
    async def is_alive() -> str:
        """Answers `true`."""
        return "true"

    @router.get("/api/version")
    async def get_version() -> Response:
        """The version of citeparse, in the object that GROBID gives."""
        return as_json({"version": version("citeparse"), "revision": "citeparse"})

    @route("/api/processCitation", "POST PUT", "citations", {"type": "string"})
    async def process_citation(request: Request) -> Response:
        """Parse one reference, into a `biblStruct`."""
        async with _form_of(request) as form:
            if len(texts := _citations(form)) > 1:
                raise CiteparseError("several-citations")
            return await lists.run(
                lambda: _answer(engine, texts, request, form, alone=True), brief=engine.is_brief(texts)
            )

    @route("/api/processCitationList", "POST", "citations", {"type": "array", "items": {"type": "string"}})
    async def process_citation_list(request: Request) -> Response:
        """Parse a list of references, into a `listBibl`."""
        async with _form_of(request) as form:
            return await lists.run(lambda: _answer(engine, _citations(form), request, form))

    @route(UPLOAD_PATH, "POST PUT", "input", {"type": "string", "format": "binary"})
    async def process_references(request: Request) -> Response:
        """Find and parse the references of a document, into a `listBibl`."""
        async with _form_of(request) as form:
            if not isinstance(file := form.get("input"), UploadFile):
                raise CiteparseError("no-input-field")
            return await files.run(lambda: _answer(engine, file, request, form))

    return router


@asynccontextmanager
async def _form_of(request: Request) -> AsyncIterator[FormData]:
    if not request.headers.get("content-type", "").startswith(_URLENCODED):
        async with request.form(max_files=1, max_fields=_MOST_FIELDS, max_part_size=limits.BODY_BYTES) as form:
            yield form
        return
    # `curl -d` escapes nothing, and Starlette would read its UTF-8 as Latin-1.
    try:
        body = (await request.body()).decode()
        fields = parse_qsl(body, keep_blank_values=True, errors="strict", max_num_fields=_MOST_FIELDS)
    except UnicodeError:
        raise CiteparseError("form-not-utf-8") from None
    except ValueError:
        raise TooLarge("too-many-references", limit=limits.REFERENCES) from None
    yield FormData([*fields])


def _citations(form: FormData) -> list[str]:
    if not (texts := [value for value in form.getlist("citations") if isinstance(value, str)]):
        raise CiteparseError("no-citations-field")
    return texts


def _answer(
    engine: Engine, given: list[str] | UploadFile, request: Request, form: FormData, alone: bool = False
) -> Response:
    notices: list[Notice] = []
    consolidation = str(form.get("consolidateCitations")) if engine.catalogues else "0"
    matcher = engine.matcher(notices.append, complete=True) if consolidation in ("1", "2") else None
    try:
        if isinstance(given, UploadFile):
            upload = Upload(given.filename or "input", given.file.read())
            references = engine.of_file(upload, ReadingOptions(), notices.append, matcher)
        else:
            references = engine.of_strings(given, matcher=matcher)
    except CiteparseError as error:
        if error.code not in _NOTHING_FOUND:
            raise
        references = []
    losses = [notice.words("http") for notice in notices if notice.lost]
    return with_losses(_written(references, request, form, alone, losses), notices)


def _written(references: list[Reference], request: Request, form: FormData, alone: bool, losses: list[str]) -> Response:
    if not any(reference.text or reference.record.get("title") for reference in references):
        return Response(status_code=204)
    raw, written = str(form.get("includeRawCitations")).lower() in ("1", "true"), io.BytesIO()
    if MEDIA_TYPES["bibtex"] in request.headers.get("accept", ""):
        bibtex.write((each for each in references if each.repeats is None), written, raw=raw)
        return labelled_as(written.getvalue(), "bibtex")
    if alone:
        return labelled_as(tei.bibl_struct(references[0], raw=raw), "tei")
    tei.write(references, written, raw=raw, notes=losses)
    return labelled_as(written.getvalue(), "tei")
