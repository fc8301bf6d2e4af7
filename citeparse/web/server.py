"""Listening on an address, and answering until a signal comes."""

import errno
import secrets
import socket
import sys
from collections.abc import Callable
from ipaddress import ip_address

import uvicorn
from fastapi import FastAPI

from citeparse.errors import CiteparseError
from citeparse.web.guard import Access

USUAL_PORT = 8070  # GROBID's
_SHUTDOWN_SECONDS = 3
_IDLE_SECONDS = 120  # longer than clients keep a connection, so that none is closed just as it is used again


def listen(host: str, port: int | None) -> tuple[socket.socket, Access]:
    """With no port, the usual one if it is free, and else any."""
    try:
        family, _, protocol, _, address = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)[0]
        wanted = USUAL_PORT if port is None else port
        if wanted and sys.platform != "linux":
            _check_wildcards(wanted)
        bound = socket.create_server((address[0], wanted), family=family)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) != errno.EADDRINUSE:
            raise CiteparseError("cannot-listen", host=host, reason=str(error)) from None
        if port is None:
            return listen(host, 0)
        raise CiteparseError("port-in-use", port=port) from None
    # asyncio sends small answers without delay only if the socket says that it is TCP.
    listener = socket.socket(family, socket.SOCK_STREAM, protocol, bound.detach())
    address, taken = listener.getsockname()[:2]
    return listener, Access(host, taken, secrets.token_urlsafe(24), public=not ip_address(address).is_loopback)


def _check_wildcards(port: int) -> None:
    """Raise if a program listens on this port at all addresses, as GROBID does.

    macOS, with SO_REUSEADDR, and Windows would let us bind the port at one address, and take that program's requests.
    SO_REUSEADDR itself must stay, or a restart would fail until the old connections have timed out.
    """
    for family in (socket.AF_INET, socket.AF_INET6):
        try:
            with socket.socket(family) as trial:
                trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, sys.platform != "win32")
                trial.bind(("", port))
        except OSError as error:
            if error.errno == errno.EADDRINUSE:  # and not that the machine has no IPv6
                raise


def page_address(access: Access) -> str:
    """What to open in a browser on this machine."""
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(access.host, access.host)
    return f"http://{f'[{host}]' if ':' in host else host}:{access.port}/?token={access.token}"


def run(app: FastAPI, listener: socket.socket, stop_work: Callable[[], None]) -> None:
    """`stop_work` ends whatever requests may be waiting for. The signal is raised again afterwards."""

    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            stop_work()
            await super().shutdown(sockets)

    config = uvicorn.Config(
        app,
        log_level="error",
        access_log=False,
        lifespan="off",
        # With httptools, uvicorn bounds no header, and loses the body of a client that offers HTTP/2, as Java's does.
        http="h11",
        ws="none",
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=_IDLE_SECONDS,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    Server(config).run([listener])
