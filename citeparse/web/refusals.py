"""The ways in which a request is turned down, and the answer that each gets: a status, a message and its code."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from citeparse.errors import CiteparseError
from citeparse.messages import Face, Notice
from citeparse.web.answers import notice_object

_PROBLEMS_NAMED = 3


class Conflict(CiteparseError):
    """A change to something that has been changed since it was seen."""


class OtherProject(CiteparseError):
    """A request from a page that shows another project than the one which is served."""


class TooLarge(CiteparseError):
    """Input past one of the server's limits."""


class Busy(CiteparseError):
    """Work for which there is no room just now."""


class Interrupted(HTTPException):
    """A refusal while the body is being read. FastAPI would turn any other exception there into a bare 400."""

    def __init__(self, status: int, notice: Notice) -> None:
        super().__init__(status)
        self.notice = notice


_STATUSES: dict[type[Exception], int] = {Conflict: 409, OtherProject: 412, TooLarge: 413, Busy: 503}


def refusal(status: int, notice: Notice, face: Face = "http") -> Response:
    headers = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}.get(status)
    said = notice_object(notice, face)
    return JSONResponse({"error": said["message"], "code": said["code"], "values": said["values"]}, status, headers)


def answer_errors(app: FastAPI) -> None:
    for kind in (CiteparseError, HTTPException, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(kind, _answer)


async def _answer(request: Request, error: Exception) -> Response:
    match error:
        case CiteparseError():
            face: Face = "page" if request.scope["path"].startswith("/project") else "http"
            return refusal(_STATUSES.get(type(error), 400), error.notice, face)
        case Interrupted():
            return refusal(error.status_code, error.notice)
        case HTTPException():
            return refusal(error.status_code, Notice("http-error", detail=error.detail))
        case RequestValidationError(body=bytes()):
            return refusal(400, Notice("not-json"))
        case RequestValidationError():
            named = error.errors()[:_PROBLEMS_NAMED]
            problems = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in named)
            return refusal(400, Notice("invalid-request", problems="; ".join(problems)))
    return refusal(400, Notice("request-stalled"))
