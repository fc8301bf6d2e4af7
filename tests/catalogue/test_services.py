"""The clients, against a stand-in on loopback that answers as the services do, and also refuses, fails and hangs."""

import json
import logging
import threading
import time
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise
from types import SimpleNamespace
from urllib.parse import parse_qsl, unquote, urlsplit

import pytest

from citeparse import CiteparseError, Parser
from citeparse.bibliography.identity import Profile
from citeparse.catalogue.services import cache, client, pacing, routes
from citeparse.catalogue.services.service import Service

TITLE = "Tidal clocks of the fiddler crab"
TEXT = f"Voss, I. (2020). {TITLE}. Journal of Salt, 7, 12-19."
CROSSREF = {
    "DOI": "10.5555/tide",
    "type": "journal-article",
    "title": [TITLE],
    "author": [{"family": "Voss", "given": "Ida"}],
    "container-title": ["Journal of Salt"],
    "volume": "7",
    "page": "12-19",
    "issued": {"date-parts": [[2020]]},
    "updated-by": [{"DOI": "10.5555/notice", "type": "retraction", "updated": {"date-parts": [[2021, 2, 3]]}}],
}
OTHER = {"DOI": "10.5555/bees", "type": "book", "title": ["Northern bees"], "author": [{"family": "Ito"}]}
OPENALEX = {"id": "https://openalex.org/W7", "doi": "https://doi.org/10.5555/tide", "title": TITLE, "type": "article"}
PAGE = "<!doctype html><title>Checking your browser</title>"


def answer_as_usual(request):
    """The status, the body and the headers."""
    if request.path == "/works":
        if "query.bibliographic" in request.query:  # which nearly always finds something
            return 200, {"status": "ok", "message": {"items": [OTHER, CROSSREF]}}, {}
        return 200, {"meta": {}, "results": [OPENALEX]}, {}
    if request.path == "/works/https://doi.org/10.5555/tide":
        return 301, "", {"Location": "/works/W7"}
    if request.path == "/works/W7":
        return 200, OPENALEX, {}
    work = next((work for work in (CROSSREF, OTHER) if request.path == f"/works/{work['DOI']}"), None)
    return (200, {"status": "ok", "message": work}, {}) if work else (404, "Resource not found.", {})


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server, address = self.server, urlsplit(self.path)
        request = SimpleNamespace(path=unquote(address.path), query=dict(parse_qsl(address.query)), sent=self.headers)
        server.requests.append(request)
        reply = (server.script.pop(0) if server.script else server.usual)(request)
        if reply:
            status, body, headers = reply
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def server(tmp_path, monkeypatch):
    """It also takes the place of both real services."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.script, server.usual, server.ended = [], [], answer_as_usual, threading.Event()
        server.address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(routes, "CROSSREF", server.address)
        monkeypatch.setattr(routes, "OPENALEX", server.address)
        monkeypatch.setattr(client, "_FIRST_BACKOFF", 0.001)
        monkeypatch.setenv("CITEPARSE_CACHE", str(tmp_path / "cache"))
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.ended.set()
        server.shutdown()


def cited(**values):
    record = {"author": [{"family": "Voss"}], "title": TITLE, "issued": {"date-parts": [[2020]]}} | values
    return Profile(record, TEXT)


def many(count):
    return [Profile({"title": f"Tides {number}"}, f"Tides {number}") for number in range(count)]


def ask(location, *profiles, notify=pytest.fail):
    """For each, the ids of its candidates, or the code of the cause for which the service could not be asked."""
    with closing(Service(location, notify)) as service:
        answers = service.candidates(profiles)
    return [[r["id"] for r in each] if isinstance(each, list) else each.values["cause"].code for each in answers]


def test_a_reference_is_matched_among_what_a_search_finds(server):
    found, absent = Parser(catalogues=server.address).parse_many([TEXT, "Roe, A. (1999). Maps of old rivers. Gannet."])
    assert (found.match.id, found.match.catalogue, found.match.retracted) == ("10.5555/tide", server.address, True)
    assert absent.match is None and absent.looked_up
    assert TEXT in [request.query["query.bibliographic"] for request in server.requests]


def test_a_reference_that_could_not_be_asked_about_is_not_looked_up(server):
    server.usual = lambda _: (503, PAGE, {})
    with pytest.warns(UserWarning, match="could not be asked"):
        assert not Parser(catalogues="crossref").parse(TEXT).looked_up


@pytest.mark.parametrize(("doi", "requests"), [("10.5555/tide", 1), ("10.5555/bees", 2), ("10.5555/../../x?y#z", 2)])
def test_there_is_a_search_unless_the_doi_leads_to_the_work(server, doi, requests):
    assert "10.5555/tide" in ask("crossref", cited(DOI=doi))[0]
    assert [request.path for request in server.requests] == [f"/works/{doi}", "/works"][:requests]


def test_openalex_is_asked_by_doi_by_title_or_by_place(server):
    untitled = cited(title="", volume="7", page="12-19")
    for profile in (cited(DOI="10.5555/tide"), cited(title='Tides: "NOT" clocks?'), untitled):
        assert ask("openalex", profile) == [[OPENALEX["id"]]]
    _, merged, by_title, by_place = server.requests
    assert (merged.path, by_title.query["search"]) == ("/works/W7", "tides not clocks")
    assert by_place.query["filter"].startswith("biblio.volume:7,biblio.first_page:12,")


@pytest.mark.parametrize("failure", [None, (500, PAGE, {}), (429, "", {}), (200, PAGE, {}), (200, {"message": 1}, {})])
def test_a_passing_failure_is_retried(server, failure):
    server.script = [lambda _: failure] * 2
    assert ask("crossref", cited()) == [["10.5555/bees", "10.5555/tide"]]


@pytest.mark.parametrize(
    ("failure", "cause"),
    [
        (None, "service-unreachable"),
        ((503, PAGE, {}), "service-status"),
        ((404, PAGE, {}), "service-status"),
        ((400, {"message-type": "validation-failure"}, {}), "service-status"),
        ((403, "", {}), "service-refused"),
        ((429, "", {}), "service-too-fast"),
        ((429, "", {"Retry-After": "40000"}), "service-spent"),
        ((429, "", {"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"}), "service-spent"),
        ((200, PAGE, {}), "service-answer-unknown"),
        ((200, {"message": {"items": [{}]}}, {}), "service-answer-unknown"),
        ((302, "", {"Location": "/works"}), "service-redirects"),
    ],
)
def test_a_service_that_is_down_is_soon_left_alone_and_nothing_is_cached(server, failure, cause):
    server.usual = lambda _: failure
    assert ask("crossref", *many(200)) == [cause] * 200
    assert len(server.requests) <= 20
    server.usual = answer_as_usual
    assert ask("crossref", *many(1)) == [["10.5555/bees", "10.5555/tide"]]


def test_a_service_that_hangs_costs_a_few_time_outs(server, monkeypatch):
    monkeypatch.setattr(client, "_TIMEOUT", 0.1)
    monkeypatch.setattr(pacing, "_SECONDS_FAILING", 0.25)
    server.usual = lambda _: server.ended.wait() and None
    assert set(ask("crossref", *many(1000))) == {"service-timed-out"}
    assert len(server.requests) <= 3


def test_one_query_that_fails_costs_only_itself(server):
    server.usual = lambda asked: (500, "", {}) if "Tides 3" in asked.query.values() else answer_as_usual(asked)
    assert [each == "service-status" for each in ask("crossref", *many(9))] == [number == 3 for number in range(9)]


def test_a_redirection_to_another_server_is_not_followed(server):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as other:
        server.usual = lambda _: (302, "", {"Location": f"http://127.0.0.1:{other.server_port}/works"})
        assert ask("crossref", cited()) == ["service-redirects"]


def test_the_limits_in_the_headers_are_kept():
    pacer, starts = pacing.Pacer(0), []
    pacer.learn(True, {"x-rate-limit-limit": "20", "x-rate-limit-interval": "1s"}, True)
    began = time.monotonic()
    for _ in range(4):
        with pacer.turn(True):
            starts.append(time.monotonic() - began)
    assert all(start >= number / 20 for number, start in enumerate(starts))


@pytest.mark.parametrize(
    ("status", "headers"), [(200, {"x-concurrency-limit": "1"}), (404, {})], ids=["stated", "never-a-success"]
)
def test_requests_go_one_at_a_time_unless_more_are_known_to_be_allowed(server, status, headers):
    spans = []

    def slowly(request):
        began = time.monotonic()
        time.sleep(0.02)
        spans.append((began, time.monotonic()))
        return status, answer_as_usual(request)[1], headers

    server.usual = slowly
    ask("crossref", *many(6))
    assert all(first[1] <= second[0] for first, second in pairwise(sorted(spans)))


def test_retry_after_is_waited_for(server):
    server.script = [lambda _: (429, "", {"Retry-After": "1"})]
    began = time.monotonic()
    assert "10.5555/tide" in ask("crossref", cited())[0]
    assert time.monotonic() - began >= 1


def test_a_spent_budget_ends_the_searches_only(server):
    server.script = [lambda _: (200, {"results": []}, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": "9000"})]
    with closing(Service("openalex", pytest.fail)) as service:
        first, second, third = (service.candidates([each])[0] for each in (*many(2), cited(DOI="10.5555/tide")))
    assert (first, second.values["cause"].code, third[0]["id"]) == ([], "service-spent", OPENALEX["id"])


def test_answers_are_cached_for_a_while(server, monkeypatch):
    first = ask("crossref", cited(DOI="10.5555/unknown"))
    assert ask("crossref", cited(DOI="10.5555/unknown")) == first
    assert len(server.requests) == 2
    monkeypatch.setattr(cache, "_SECONDS_KEPT", -1)
    ask("crossref", cited())
    assert len(server.requests) == 3


def test_addresses_that_differ_in_a_parameter_share_no_answers(server):
    for collection in ("law", "physics"):
        ask(f"{server.address}?collection={collection}", cited())
    assert [request.query["collection"] for request in server.requests] == ["law", "physics"]


@pytest.mark.parametrize("variable", ["ALL_PROXY", "SSL_CERT_FILE"])
def test_a_network_setting_that_cannot_be_used_is_named(server, monkeypatch, variable):
    monkeypatch.setattr(client, "_THIS_MACHINE", ())
    monkeypatch.setenv(variable, server.address.replace("http://", "socks://ida:secret@"))
    monkeypatch.delenv("all_proxy", raising=False)
    with pytest.raises(CiteparseError) as raised:
        Service(server.address, pytest.fail)
    assert raised.value.code == "bad-network-setting"


def test_a_damaged_cache_is_named_and_done_without(tmp_path):
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache" / "answers-1.sqlite").write_text("damaged " * 100)
    notices = []
    assert all("10.5555/tide" in ids for ids in ask("crossref", *many(2), notify=notices.append))
    assert [notice.code for notice in notices] == ["cache-unusable"]


def test_keys_go_to_their_own_service_and_nowhere_else(server, monkeypatch, caplog, tmp_path):
    monkeypatch.setenv("CITEPARSE_CROSSREF_KEY", "secret-1\n")
    monkeypatch.setenv("CITEPARSE_OPENALEX_KEY", "secret-2")
    monkeypatch.setenv("CITEPARSE_MAILTO", "ida@example.org")
    caplog.set_level(logging.DEBUG)
    own = server.address.replace("//", "//ida:secret-3@") + "/works/?token=secret-4"
    shown = []
    for location in ("crossref", "openalex", own):
        with closing(Service(location, pytest.fail)) as service:
            service.candidates([cited()])
            server.script = [lambda asked: (401, f"bad key in {asked}", {})]
            shown += service.name, service.candidates(many(1))[0].words("cli")
    crossref, openalex, other = server.requests[::2]
    assert crossref.sent["Crossref-Plus-API-Token"] == "Bearer secret-1"
    assert "mailto:ida@example.org" in crossref.sent["User-Agent"]
    assert (openalex.query["api_key"], other.query["token"], other.path) == ("secret-2", "secret-4", "/works")
    assert other.sent["Authorization"].startswith("Basic ")
    assert "secret-1" not in f"{openalex.sent}{other.sent}" and "api_key" not in crossref.query | other.query
    assert "secret" not in f"{shown}{caplog.text}{[file.read_bytes() for file in (tmp_path / 'cache').iterdir()]}"


@pytest.mark.parametrize("address", ["http://", "http://ida:sec/ret@127.0.0.1", "http://127.0.0.1:secret"])
def test_a_bad_address_is_refused_without_being_repeated(address):
    with pytest.raises(CiteparseError) as raised:
        Service(address, pytest.fail)
    assert raised.value.code == "bad-service-address" and not raised.value.values
