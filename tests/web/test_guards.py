"""What the server refuses."""

import gzip
import socket
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest

from citeparse.errors import CiteparseError
from citeparse.web import limits
from citeparse.web.browser import opened_in_browser
from citeparse.web.server import listen

FORM = {"citations": "Quill, A. (1999). Slack water."}


def begun(server, path, size):
    """A request whose body has not been sent."""
    connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
    connection.putrequest("POST", path)
    connection.putheader("Content-Length", size)
    connection.putheader("Authorization", f"Bearer {server.token}")
    connection.endheaders()
    return closing(connection)


@pytest.mark.parametrize("path", ["/", "/project", "/api/isalive"])
def test_a_foreign_host_is_refused(service, path):
    def status(host):
        return service.get(path, headers={"Host": f"{host}:{service.port}"}).status_code

    assert set(map(status, ["other.example", "localhost.other.example", "127.0.0.1.example", "192.0.2.1"])) == {403}
    assert set(map(status, ["localhost", "127.0.0.1", "[::1]"])) == {200}


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_sites_page_changes_and_reads_nothing(service, headers):
    assert service.post("/project/sources?name=a", data="Quill", headers=headers).status_code == 403
    assert service.post("/api/processCitation", data=FORM, headers=headers).status_code == 403
    assert service.get("/project", headers=headers).status_code == 403
    assert not service.news()["sources"]


def test_the_page_loads_nothing_from_elsewhere_and_cannot_be_framed(service):
    policy = service.get("/").headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy
    assert service.get("/docs").status_code == 404


def test_no_request_names_a_file(server, tmp_path):
    (private := tmp_path / "private.tex").write_text("Hidden, B. (2001). Private notes.")
    latex = rf"\begin{{thebibliography}}{{1}}\bibitem{{a}} A. Quill. \input{{{private}}}\end{{thebibliography}}"
    answers = [
        server.post("/api/parse", json={"text": str(private)}),
        server.post("/api/parse-file", files={"file": (str(private), b"")}),
        server.post("/api/parse-file", files={"file": (str(tmp_path / "paper.tex"), latex)}),
        server.post("/project/sources", params={"name": str(private)}, data=b""),
        server.get(f"/static/{'..%2F' * 20}{private}"),
    ]
    assert not any("Hidden" in answer.text for answer in answers)
    assert not server.settled()
    assert server.get("/static/..%2Fapp.py").status_code == 404


@pytest.mark.parametrize("public", [False, True])
def test_the_project_needs_its_token_and_the_service_does_not(serve, public):
    server = serve(public=public)
    del server.headers["Authorization"]
    assert server.post("/api/processCitation", data=FORM).status_code == 200
    assert server.post("/api/processCitation", data=FORM, headers={"Host": "parser.example"}).ok == public
    for path in ("/project", "/project/model", "/project/copy", "/project?token=sésame"):
        assert server.get(path).status_code == 401
    assert server.post("/project/sources?name=a", data="Quill").status_code == 401
    assert server.get("/project", headers={"Authorization": f"Bearer {server.token}"}).status_code == 200
    assert server.get(f"/project?token={server.token}").status_code == 200
    assert "Set-Cookie" not in server.get(f"/?token={server.token}").headers
    assert server.get("/project").status_code == 401


@pytest.mark.slow
def test_the_command_listens_on_loopback_and_prints_a_token(command, tmp_path):
    local = command()
    assert local.address.startswith("http://127.0.0.1:") and "Other machines" not in local.said
    assert local.get("/project").status_code == 200
    assert local.get("/project", headers={"Authorization": None}).status_code == 401
    assert not list(tmp_path.iterdir())


def test_the_browser_is_not_given_the_token_on_its_command_line(monkeypatch, tmp_path, until):
    given = []
    monkeypatch.setattr("webbrowser.open", given.append)
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    with opened_in_browser("http://127.0.0.1:8070/?token=sesame"):
        (file,) = tmp_path.iterdir()
        assert until(lambda: given) == [file.as_uri()]
        assert 'content="0;url=http://127.0.0.1:8070/?token=sesame"' in file.read_text()
        assert sys.platform == "win32" or file.stat().st_mode & 0o777 == 0o600
    assert not file.exists()


def test_a_port_in_use_is_a_plain_error():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(CiteparseError, match="is in use"):
        listen("127.0.0.1", taken.getsockname()[1])


@pytest.mark.skipif(sys.platform != "linux", reason="stands in for macOS by Linux's several loopback addresses")
def test_a_port_is_not_taken_from_a_program_that_listens_at_other_addresses(monkeypatch):
    with socket.create_server(("127.0.0.2", 0)) as taken:
        port = taken.getsockname()[1]
        listen("127.0.0.1", port)[0].close()  # the system allows it, as macOS does beside a wildcard
        monkeypatch.setattr(sys, "platform", "darwin")
        with pytest.raises(CiteparseError, match="is in use"):
            listen("127.0.0.1", port)
    listen("127.0.0.1", port)[0].close()


@pytest.mark.parametrize(
    ("path", "limit"),
    [("/api/parse", "BODY_BYTES"), ("/api/parse-file", "UPLOAD_BYTES"), ("/project/sources?name=a", "UPLOAD_BYTES")],
)
def test_a_large_request_is_refused_before_its_body(service, path, limit):
    with begun(service, path, getattr(limits, limit) + 1) as connection:
        assert connection.getresponse().status == 413


def test_size_is_bounded_however_it_is_hidden(service, monkeypatch):
    for name, value in {"BODY_BYTES": 500, "UPLOAD_BYTES": 500, "REFERENCES": 2}.items():
        monkeypatch.setattr(limits, name, value)
    assert service.post("/api/parse", data=iter([b" " * 501])).status_code == 413
    assert service.post("/api/parse-file", files={"file": ("a", gzip.compress(b"a " * 9000))}).status_code == 413
    assert service.post("/api/parse", json={"references": ["a"] * 3}).status_code == 413


def test_a_chunked_request_takes_the_room_of_what_it_has_sent(server, monkeypatch):
    def answer(padding):
        chunks = iter([b'{"references": ["Quill"]', b" " * padding, b"}"])
        return server.post("/api/parse", data=chunks, headers={"Content-Type": "application/json"})

    monkeypatch.setattr(limits, "HELD_BYTES", 1000)
    assert [answer(500).status_code for _ in range(3)] == [200] * 3
    refused = answer(2000)
    assert (refused.status_code, refused.json()["code"]) == (503, "busy")
    assert answer(500).status_code == 200


def test_a_full_server_says_so_and_recovers(server, monkeypatch, until):
    def status():
        return server.post("/api/processCitation", data=FORM).status_code

    monkeypatch.setattr(limits, "REQUESTS", 1)
    with begun(server, "/api/parse", 10):
        until(lambda: status() == 503)
        assert server.post("/api/processCitation", data=FORM).headers["Retry-After"]
        assert server.get("/api/isalive").status_code == 200
        assert len(server.add()) == 3
    until(lambda: status() == 200)


def test_a_request_that_stalls_is_given_up(service, monkeypatch):
    monkeypatch.setattr(limits, "BODY_PAUSE_SECONDS", 0.05)
    with begun(service, "/api/parse", 10) as connection:
        assert connection.getresponse().status == 408
