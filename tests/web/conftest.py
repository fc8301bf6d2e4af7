import re
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace

import pytest
import requests
import uvicorn

from citeparse.bundled import find_model
from citeparse.web.app import build_app
from citeparse.web.engine import Engine
from citeparse.web.review.project import Project
from citeparse.web.server import listen

REFERENCES = [
    "Quill, A. (1999). Slack water. Leeds: Aire Press.",
    "Okafor, N. (2019). Tidal clocks of the shore crab. Marine Notes, 12(3), 45-67.",
    "Brandt, L., & Costa, M. (2004). Salt and maps. Journal of Rivers, 8, 101-119.",
]


def until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it did not happen"
        time.sleep(0.1)
    return result


class Client(requests.Session):
    """Talks to one server, and does to its project what the page would."""

    def __init__(self, address, token):
        super().__init__()
        self.address, self.port, self.trust_env = address, int(address.rpartition(":")[2]), False
        self.token, self.headers["Authorization"] = token, f"Bearer {token}"

    def request(self, method, path, **options):
        return super().request(method, self.address + path, timeout=90, **options)

    def news(self):
        return self.get("/project").json()

    def entries(self):
        entries = [entry for entry in self.news()["entries"] if "gone" not in entry]
        return sorted(entries, key=lambda entry: (entry["source"], entry["position"]))

    def settled(self):
        until(lambda: not (news := self.news())["arriving"] and all(s["state"] != "waiting" for s in news["sources"]))
        return self.entries()

    def add(self, content=REFERENCES, name="list.txt", split="lines"):
        data = content if isinstance(content, bytes) else "\n".join(content).encode()
        self.post("/project/sources", params={"name": name, "split": split}, data=data).raise_for_status()
        return self.settled()

    def act(self, action, on=None, status=200, **details):
        about = {"entry": on["id"], "text": "".join(on["words"])} if on else {}
        answer = self.post("/project/actions", json={"action": action, **about, **details})
        assert answer.status_code == status, answer.text
        return next((entry for entry in self.entries() if on and entry["id"] == on["id"]), None)

    def turn(self, action="undo"):
        self.act(action, step=self.news()[action]["id"])

    def export(self, format="csl", **options):
        return self.post("/project/export", json={"format": format, **options})


@contextmanager
def _serving(project, model, public):
    with closing(Engine(find_model(model))) as engine, closing(Project(project, engine)) as opened:
        listener, access = listen("127.0.0.1", 0)
        app = build_app(engine, opened, replace(access, public=public))
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, lifespan="off", ws="none"))
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            with Client(f"http://127.0.0.1:{access.port}", access.token) as client:
                yield client
        finally:
            server.should_exit = server.force_exit = True
            thread.join()
            listener.close()


@pytest.fixture
def serve(tmp_path):
    """Starts a server in a thread."""
    with ExitStack() as stack:
        yield lambda project=tmp_path / "project.sqlite", model="general", public=False: stack.enter_context(
            _serving(project, model, public)
        )


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture(scope="session")
def service(tmp_path_factory):
    """A server for the tests that store nothing."""
    with _serving(tmp_path_factory.mktemp("service") / "project.sqlite", "general", False) as client:
        yield client


@pytest.fixture
def command(tmp_path):
    """Starts `citeparse serve` itself."""
    started = []

    def start(*arguments, port=0):
        line = [sys.executable, "-m", "citeparse", "serve", "--no-browser", "--port", str(port), *map(str, arguments)]
        started.append(process := subprocess.Popen(line, cwd=tmp_path, stderr=subprocess.PIPE, text=True))
        said = ""
        while not (found := re.search(r"(http://\S+?)/(?:\?token=(\S+))? ", said)):
            said += (more := process.stderr.readline())
            assert more, said
        client = Client(found[1], found[2])
        client.process, client.said = process, said
        return client

    yield start
    for process in started:
        process.kill()
        process.wait()
        process.stderr.close()


@pytest.fixture(name="until", scope="session")
def until_fixture():
    return until


@pytest.fixture(scope="session")
def references():
    return REFERENCES


@pytest.fixture(scope="session")
def pdf():
    """A page with a heading and the three references."""
    lines = [(14, "References"), *((9, text) for text in REFERENCES)]
    escaped = [(size, re.sub(r"[()]", r"\\\g<0>", text)) for size, text in lines]
    stream = " ".join(f"BT /F {size} Tf 72 {700 - 24 * n} Td ({text}) Tj ET" for n, (size, text) in enumerate(escaped))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>",
        f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    file, table = "%PDF-1.4\n", "xref\n0 6\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(file):010} 00000 n \n"
        file += f"{number} 0 obj\n{body}\nendobj\n"
    return f"{file}{table}trailer\n<</Size 6/Root 1 0 R>>\nstartxref\n{len(file)}\n%%EOF\n".encode()
