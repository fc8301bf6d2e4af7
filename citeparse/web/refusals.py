"""The ways in which a request is turned down, and the answer that each gets: a status and `{"error": message}`."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from citeparse.errors import CiteparseError

_PROBLEMS_NAMED = 3


class Conflict(CiteparseError):
    """A change to something that has been changed since it was seen."""


class TooLarge(CiteparseError):
    """Input past one of the server's limits."""


class Busy(CiteparseError):
    """Work for which there is no room just now."""


_STATUSES: dict[type[Exception], int] = {Conflict: 409, TooLarge: 413, Busy: 503}


def refusal(status: int, message: str) -> Response:
    headers = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}.get(status)
    return JSONResponse({"error": message.encode(errors="backslashreplace").decode()}, status, headers)


def answer_errors(app: FastAPI) -> None:
    for kind in (CiteparseError, HTTPException, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(kind, _answer)


async def _answer(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return refusal(error.status_code, error.detail)
    if isinstance(error, RequestValidationError):
        if isinstance(error.body, bytes):
            return refusal(400, "the body is not marked as JSON; send the header Content-Type: application/json")
        problems = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors()[:_PROBLEMS_NAMED])
        return refusal(400, f"{'; '.join(problems)}; /openapi.json describes the requests")
    if not isinstance(error, CiteparseError):
        return refusal(400, str(error))
    return refusal(_STATUSES.get(type(error), 400), error.notice.words("http"))
