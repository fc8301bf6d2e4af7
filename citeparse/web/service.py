"""Our own routes for programs: strings or a file in, references out. They store nothing."""

from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, UploadFile
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.datastructures import QueryParams
from starlette.responses import Response

from citeparse.bibliography.ids import Keys, with_ids
from citeparse.catalogue.matcher import Matcher
from citeparse.document import Notify
from citeparse.errors import CiteparseError
from citeparse.formats import Format
from citeparse.formats.jsonl import object_of
from citeparse.messages import Notice
from citeparse.reading.references import Split, Upload
from citeparse.reference import Reference
from citeparse.web.admission import Lane
from citeparse.web.answers import MEDIA_TYPES, as_json, in_format, notice_object, with_losses
from citeparse.web.engine import Engine, ReadingOptions

UPLOAD_PATH = "/api/parse-file"


class Strings(BaseModel):
    """Either `references` or `text`."""

    model_config = ConfigDict(extra="forbid")

    references: list[str] | None = Field(default=None, description="One reference each.", fail_fast=True)
    related: bool = Field(default=True, description='Whether they are one list, in which "ibid." is the one before.')
    text: str | None = Field(default=None, description="A whole list, however it is laid out.")
    split: Split = Field(default="auto", description="How `text` is cut into references, as by `tag --split`.")


class Output(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    format: Literal["json", Format] = Field(default="json", description="Any but `json` is what `tag` would write.")
    keys: Keys = Field(default="place", description="The kind of ids, as for `tag --keys`.")
    style: str | None = Field(default=None, max_length=200, description="For the format `text`, a CSL style's name.")
    match: bool = Field(default=True, description="Look each reference up in the server's catalogues, if it has any.")
    complete: bool = Field(default=False, description="Fill each record from its match, as `tag --complete` does.")


class FileOptions(Output, ReadingOptions):
    mentions: bool = Field(default=False, description="Give each reference the places where the text cites it.")


class Span(BaseModel):
    """`start` and `end` count the code points of the text, from 0."""

    start: int
    end: int
    label: str


class Doubt(BaseModel):
    field: str | None
    code: str
    reason: str


class Parsed(BaseModel):
    """A line of the JSONL of `citeparse tag`."""

    model_config = ConfigDict(extra="allow")

    text: str
    spans: list[Span]
    record: dict[str, Any] = Field(description="A CSL-JSON item.")
    confidence: float
    line: int
    field_confidence: dict[str, float] = Field(default={}, description="The chance that each main variable is right.")
    doubts: list[Doubt] = []
    error: str | None = None


class Message(BaseModel):
    code: str = Field(description="A stable name.")
    message: str
    lost: bool = Field(description="Whether something of the input may be missing from the answer.")
    values: dict[str, Any]


class Answer(BaseModel):
    references: list[Parsed]
    messages: list[str] = Field(description="What was joined, passed over or could not be read.")
    notices: list[Message] = Field(description="The same, with their codes and values.")


class Refusal(BaseModel):
    error: str
    code: str = Field(description="A stable name.")
    values: dict[str, Any] = Field(description="Such as a table's `columns`.")


_REFUSED: dict[int | str, str] = {
    400: "A bad request, or a file that cannot be read.",
    413: "Past a limit.",
    503: "Busy: try again.",
    "4XX": "Refused.",
}
REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal, "description": description} for status, description in _REFUSED.items()
}
_RESPONSES = {200: {"model": Answer, "content": {kind: {} for kind in MEDIA_TYPES.values()}}, **REFUSALS}
_OUTPUT = [
    {"name": name, "in": "query", "required": False, "schema": schema, "description": schema["description"]}
    for name, schema in Output.model_json_schema()["properties"].items()
]


def service_routes(engine: Engine, lists: Lane, files: Lane) -> APIRouter:
    router = APIRouter(tags=["citeparse"])

    @router.post("/api/parse", responses=_RESPONSES, operation_id="parse", openapi_extra={"parameters": _OUTPUT})
    async def parse(strings: Strings, request: Request) -> Response:
        """Parse a list of references, or a text that holds some."""
        output = _output_of(request.scope["query_string"])
        if (strings.references is None) == (strings.text is None):
            raise CiteparseError("one-input")

        def find(notify: Notify, matcher: Matcher | None) -> list[Reference]:
            if strings.text is not None:
                return engine.of_text(strings.text, strings.split, notify, matcher)
            return engine.of_strings(strings.references or (), strings.related, matcher)

        styled = output.format == "text" or output.style is not None  # and a style is slow to load
        brief = strings.references is not None and engine.is_brief(strings.references) and not styled
        return await lists.run(lambda: _answer(engine, find, output), brief=brief)

    @router.post(UPLOAD_PATH, responses=_RESPONSES, operation_id="parseFile")
    async def parse_file(file: UploadFile, options: Annotated[FileOptions, Query()]) -> Response:
        """Find and parse the references of a document, a text file or a table."""

        def find(notify: Notify, matcher: Matcher | None) -> list[Reference]:
            upload = Upload(file.filename or "upload", file.file.read())
            return engine.of_file(upload, options, notify, matcher, options.mentions)

        return await files.run(lambda: _answer(engine, find, options))

    return router


@lru_cache(maxsize=16)
def _output_of(query: bytes) -> Output:
    """A client sends the same query again and again, and FastAPI would take a quarter of a parse to read it."""
    try:
        return Output.model_validate(dict(QueryParams(query)))
    except ValidationError as error:
        raise RequestValidationError([each | {"loc": ("query", *each["loc"])} for each in error.errors()]) from None


def _answer(engine: Engine, find: Callable[[Notify, Matcher | None], list[Reference]], output: Output) -> Response:
    notices: list[Notice] = []
    matcher = engine.matcher(notices.append, complete=output.complete) if output.match or output.complete else None
    found = find(notices.append, matcher)
    references = with_ids(found, "stable") if output.keys == "stable" else found
    if output.format != "json" or output.style is not None:
        format = "text" if output.format == "json" else output.format
        return with_losses(in_format(references, format, output.style), notices)
    objects = [notice_object(notice, "http") for notice in notices]
    messages = [each["message"] for each in objects]
    answer = as_json({"references": list(map(object_of, references)), "messages": messages, "notices": objects})
    return with_losses(answer, notices)
