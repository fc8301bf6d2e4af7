"""Who may ask for what.

Any site that the user visits can make the browser send requests here. It cannot read the answers unless it points a
name of its own at this machine, which the `Host` shows, and a change that it asks for carries its `Origin`.

The project's token is never put in a cookie, which a browser would send to every other port of this machine as well.
"""

import secrets
import socket
from dataclasses import dataclass
from ipaddress import ip_address

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from citeparse.messages import Notice
from citeparse.web.refusals import refusal

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


@dataclass(frozen=True)
class Access:
    """The address that the server was told to listen on. It is `public` if other machines can reach it.

    The project needs the token even if they cannot, since every user of this machine can.
    """

    host: str
    port: int
    token: str
    public: bool

    def knows(self, host: str) -> bool:
        """Whether a `Host` header names this machine. DNS rebinding needs a name, so a numeric address is safe."""
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        try:
            return ip_address(name).is_loopback or self.public
        except ValueError:
            own = socket.gethostname().lower()
            return name.lower() in ("localhost", self.host.lower(), *((own, f"{own}.local") if self.public else ()))


class Guard:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._access = app, access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request = HTTPConnection(scope)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        return await (self._objection(request) or self._app)(scope, receive, send_with_headers)

    def _objection(self, request: HTTPConnection) -> Response | None:
        headers, path = request.headers, request.scope["path"]
        host, stored = headers.get("host", ""), path.startswith("/project")
        # On a network the service may go by any name. That is safe, since /api/ stores nothing to be read.
        if not (self._access.knows(host) or (self._access.public and path.startswith("/api/"))):
            return refusal(403, Notice("foreign-host"))
        foreign = headers.get("origin", f"//{host}").partition("//")[2] != host
        foreign |= headers.get("sec-fetch-site", "none") not in ("same-origin", "none")
        if foreign and (stored or request.scope["method"] not in ("GET", "HEAD")):
            return refusal(403, Notice("foreign-page"))
        bearer = headers.get("authorization", "").removeprefix("Bearer ")
        if stored and not (self._is_token(bearer) or self._is_token(request.query_params.get("token"))):
            return refusal(401, Notice("token-needed"), "page")
        return None

    def _is_token(self, offered: str | None) -> bool:
        return bool(offered and secrets.compare_digest(offered.encode(), self._access.token.encode()))
