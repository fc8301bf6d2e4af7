"""Our own routes for programs: strings or a file in, references out. They store nothing."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, Self

from fastapi import APIRouter, Query, UploadFile
from pydantic import BaseModel, ConfigDict, Field, model_validator
from starlette.responses import Response

from citeparse.bibliography.ids import Keys, with_ids
from citeparse.document import Notify
from citeparse.formats import Format
from citeparse.formats.jsonl import object_of
from citeparse.reading.references import Split, Upload
from citeparse.reference import Reference
from citeparse.web.admission import Lane
from citeparse.web.answers import MEDIA_TYPES, as_json, in_format
from citeparse.web.engine import Engine, ReadingOptions

UPLOAD_PATH = "/api/parse-file"


class Strings(BaseModel):
    """Either `references` or `text`."""

    model_config = ConfigDict(extra="forbid")

    references: list[str] | None = Field(default=None, description="One reference each.", fail_fast=True)
    related: bool = Field(default=True, description='Whether they are one list, in which "ibid." is the one before.')
    text: str | None = Field(default=None, description="A whole list, however it is laid out.")
    split: Split = Field(default="auto", description="How `text` is cut into references, as by `tag --split`.")

    @model_validator(mode="after")
    def _one_input(self) -> Self:
        if (self.references is None) == (self.text is None):
            raise ValueError('give either "references" or "text"')
        return self


class Output(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal["json", Format] = Field(default="json", description="Any but `json` is what `tag` would write.")
    keys: Keys = Field(default="place", description="The kind of ids, as for `tag --keys`.")


class FileOptions(Output, ReadingOptions):
    pass


class Span(BaseModel):
    """`start` and `end` count the code points of the text, from 0."""

    start: int
    end: int
    label: str


class Doubt(BaseModel):
    field: str | None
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


class Answer(BaseModel):
    references: list[Parsed]
    messages: list[str] = Field(description="What was joined, passed over or could not be read.")


class Refusal(BaseModel):
    error: str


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


def service_routes(engine: Engine, lists: Lane, files: Lane) -> APIRouter:
    router = APIRouter(tags=["citeparse"])

    @router.post("/api/parse", responses=_RESPONSES, operation_id="parse")
    async def parse(strings: Strings, output: Annotated[Output, Query()]) -> Response:
        """Parse a list of references, or a text that holds some."""

        def find(notify: Notify) -> list[Reference]:
            if strings.text is not None:
                return engine.of_text(strings.text, strings.split, notify)
            return engine.of_strings(strings.references or (), strings.related)

        return await lists.run(lambda: _answer(find, output))

    @router.post(UPLOAD_PATH, responses=_RESPONSES, operation_id="parseFile")
    async def parse_file(file: UploadFile, options: Annotated[FileOptions, Query()]) -> Response:
        """Find and parse the references of a document, a text file or a table."""

        def find(notify: Notify) -> list[Reference]:
            return engine.of_file(Upload(file.filename or "upload", file.file.read()), options, notify)

        return await files.run(lambda: _answer(find, options))

    return router


def _answer(find: Callable[[Notify], list[Reference]], output: Output) -> Response:
    messages: list[str] = []
    found = find(lambda notice: messages.append(notice.words("http")))
    references = with_ids(found, "stable") if output.keys == "stable" else found
    if output.format == "json":
        return as_json({"references": list(map(object_of, references)), "messages": messages})
    return in_format(references, output.format)
