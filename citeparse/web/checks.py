"""The route that checks a manuscript. It stores nothing."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, UploadFile
from pydantic import BaseModel, ConfigDict, Field
from starlette.responses import Response

from citeparse.checking import ReportFormat
from citeparse.checking.checker import check_document
from citeparse.checking.report import Report
from citeparse.checking.writing import object_of, rendered
from citeparse.messages import Notice
from citeparse.reading.references import Upload
from citeparse.web.admission import Lane
from citeparse.web.answers import as_json, notice_object, with_losses
from citeparse.web.engine import Engine, ReadingOptions
from citeparse.web.service import REFUSALS

UPLOAD_PATH = "/api/check"
_MEDIA_TYPES = {"text": "text/plain", "jsonl": "application/x-ndjson", "html": "text/html"}


class CheckOptions(ReadingOptions):
    model_config = ConfigDict(extra="forbid")

    format: Literal["json", ReportFormat] = Field(default="json", description="Any but `json` is as `check` writes it.")


class Finding(BaseModel):
    """A line of the JSONL of `citeparse check`."""

    model_config = ConfigDict(extra="allow")

    file: str
    code: str
    message: str
    entries: list[str] = Field(description="The ids of the entries that it is about.")
    page: int | None


class Checked(BaseModel):
    findings: list[Finding]
    doubts: list[Finding] = Field(description="What looks like a fault, but may be our misreading.")
    unchecked: list[dict[str, object]] = Field(description="Notices of what was not checked.")


def check_routes(engine: Engine, files: Lane) -> APIRouter:
    router = APIRouter(tags=["citeparse"])
    responses = {200: {"model": Checked, "content": {kind: {} for kind in _MEDIA_TYPES.values()}}, **REFUSALS}

    @router.post(UPLOAD_PATH, responses=responses, operation_id="check")
    async def check(file: UploadFile, options: Annotated[CheckOptions, Query()]) -> Response:
        """Report what is wrong with the citations and the reference list of a file."""
        return await files.run(lambda: _answer(engine, Upload(file.filename or "upload", file.file.read()), options))

    return router


def _answer(engine: Engine, upload: Upload, options: CheckOptions) -> Response:
    notices: list[Notice] = []
    matcher = engine.matcher(notices.append, embedded=False)
    document = engine.parsed(upload, options, notices.append, matcher, body=True)
    report = check_document(document, engine.model.lexicon, looking_up=matcher is not None)
    return with_losses(_in_format(report, options), notices)


def _in_format(report: Report, options: CheckOptions) -> Response:
    if options.format != "json":
        content = b"".join(rendered([report], options.format, "http"))
        return Response(content, media_type=f"{_MEDIA_TYPES[options.format]}; charset=utf-8")
    return as_json(
        {
            "findings": [object_of(each, report, "http") for each in report.findings],
            "doubts": [object_of(each, report, "http") for each in report.doubts],
            "unchecked": [notice_object(notice, "http") for notice in report.unchecked],
        }
    )
