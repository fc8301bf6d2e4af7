"""The speed of `citeparse serve`: a relabelling in the page, lists over HTTP against `tag`, and many clients at once.

    python benchmarks/web.py --shared PATH [--model MODEL] [--runs N] [--seconds N] [ROW ...]

PATH holds data/unlabeled.txt. `relabel` needs chromium and chromedriver on PATH.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

import psutil
from selenium import webdriver
from speed import Bench

LIST = 100
CLIENTS = 16
ENTRIES = 5_000
RELABELLINGS = 60
IDLE_CPU_SECONDS = 0.02
BROWSER_FLAGS = """
    --headless --window-size=1280,900 --disable-gpu --disable-background-networking --disable-component-update
    --disable-dev-shm-usage
"""
# From the key's own time to the end of the first frame that shows the changed record.
STOPWATCH = """
    const controls = () => [...document.querySelectorAll(".current .control")];
    const record = () => controls().map((each) => each.value || each.textContent).join();
    const before = record();
    window.timed = new Promise((resolve) => addEventListener("keydown", ({ timeStamp }) => {
      const observer = new MutationObserver(() => {
        if (record() === before) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
      });
      observer.observe(document.querySelector("#entries"), { subtree: true, childList: true, attributes: true });
    }, { once: true, capture: true }));
"""


class Trial(NamedTuple):
    bench: Bench
    model: str
    references: list[str]
    seconds: float

    def command(self, *arguments: object) -> list[str]:
        return [sys.executable, "-m", "citeparse", *map(str, arguments), "--model", self.model]

    def lists(self) -> list[list[str]]:
        return [self.references[start : start + LIST] for start in range(0, len(self.references), LIST)]


class Server(NamedTuple):
    process: psutil.Process
    port: int
    token: str

    def connect(self) -> closing[HTTPConnection]:
        return closing(HTTPConnection("127.0.0.1", self.port, timeout=120))

    def news(self) -> dict:
        with self.connect() as connection:
            connection.request("GET", f"/project?token={self.token}")
            return json.load(connection.getresponse())

    def cpu(self) -> float:
        return sum(self.process.cpu_times()[:2])


@contextmanager
def serving(trial: Trial, *paths: Path) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        command = trial.command(
            "serve", *paths, "--no-browser", "--port", 0, "--project", Path(folder, "project.sqlite")
        )
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
            try:
                found = next(filter(None, (re.search(r":(\d+)/\?token=(\S+)", line) for line in process.stderr)))
                yield Server(psutil.Process(process.pid), int(found[1]), found[2])
            finally:
                process.terminate()


def post(connection: HTTPConnection, path: str, body: str) -> tuple[int, bytes]:
    connection.request("POST", path, body.encode(), {"Content-Type": "application/json"})
    answer = connection.getresponse()
    return answer.status, answer.read()


def parse(connection: HTTPConnection, texts: list[str]) -> tuple[int, bytes]:
    return post(connection, "/api/parse?format=jsonl", json.dumps({"references": texts}))


def relabel(trial: Trial) -> tuple[str, str]:
    """The last word of one entry after another becomes a field that it did not have."""
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in (*BROWSER_FLAGS.split(), *["--no-sandbox"] * (os.geteuid() == 0)):
        options.add_argument(flag)
    driver, keys, times = webdriver.ChromeService(shutil.which("chromedriver")), webdriver.Keys, []
    with serving(trial) as server, server.connect() as connection, webdriver.Chrome(options, driver) as browser:
        adding = f"/project/sources?name=list.txt&split=lines&token={server.token}"
        post(connection, adding, "\n".join(trial.references[:ENTRIES]))
        browser.implicitly_wait(120)
        browser.get(f"http://127.0.0.1:{server.port}/?token={server.token}")
        browser.find_element("css selector", ".current .words")
        start = time.perf_counter()
        browser.refresh()
        browser.find_element("css selector", ".current .words")
        loading = time.perf_counter() - start
        for _ in range(RELABELLINGS):
            webdriver.ActionChains(browser).send_keys(keys.DOWN, keys.END).perform()
            time.sleep(0.2)
            labelled = browser.find_element("css selector", ".current .field:has(.chosen)").get_attribute("data-tag")
            browser.execute_script(STOPWATCH)
            webdriver.ActionChains(browser).send_keys("t" if labelled == "series" else "s").perform()
            times.append(browser.execute_async_script("timed.then(arguments[0]); setTimeout(arguments[0], 5000)"))
    timed = [each for each in times if each]  # a word of mere punctuation changes no record
    return (
        f"a relabelling, from the key to the new record on screen, with {ENTRIES:,} references",
        f"median {median(timed):.0f} ms, 95% within {quantiles(timed, n=20)[-1]:.0f} ms, of {len(timed)}; "
        f"the page loads in {loading:.1f} s",
    )


def throughput(trial: Trial) -> tuple[str, str]:
    """Each run has a new server, which has seen none of the words. Its start is not counted, but that of `tag` is."""
    tag, rounds = trial.command("tag", trial.bench.file(trial.references), "--split", "lines"), []
    for _ in range(trial.bench.runs):
        with serving(trial) as server, server.connect() as connection:
            parse(connection, ["Quill, A. (1999). Slack water."])
            start, cpu = time.perf_counter(), server.cpu()
            assert {parse(connection, texts)[0] for texts in trial.lists()} == {200}
            rounds.append((time.perf_counter() - start, server.cpu() - cpu, *trial.bench.run(tag)[:2]))
    wall, cpu, tag_wall, tag_cpu = (len(trial.references) / median(each) for each in zip(*rounds, strict=True))
    return (
        f"references in lists of {LIST} over HTTP, against `tag`, on {len(trial.references):,}",
        f"{wall:,.0f} against {tag_wall:,.0f} a second ({wall / tag_wall:.2f} times); "
        f"{cpu:,.0f} against {tag_cpu:,.0f} a CPU-second ({cpu / tag_cpu:.2f} times)",
    )


def clients(trial: Trial) -> tuple[str, str]:
    lists = trial.lists()
    files = [str(trial.bench.file(texts)) for texts in lists]
    tagged = subprocess.run(trial.command("tag", *files, "--split", "lines"), capture_output=True, check=True).stdout
    lines = iter(tagged.splitlines())
    wanted = [[comparable(next(lines)) for _ in texts] for texts in lists]

    def client(number: int) -> Counter:
        outcomes, verified = Counter(), {}
        with server.connect() as connection:
            while time.monotonic() < end:
                status, body = parse(connection, lists[number := (number + 7) % len(lists)])
                if status == 200 and verified.get(number) != hash(body):
                    if list(map(comparable, body.splitlines())) == wanted[number]:
                        verified[number] = hash(body)
                    else:
                        status = "unlike `tag`"
                outcomes[status] += 1
        return outcomes

    with serving(trial) as server, ThreadPoolExecutor(CLIENTS) as threads:
        end, sizes = time.monotonic() + trial.seconds, []
        running = threads.map(client, range(CLIENTS))
        for _ in range(4):
            time.sleep(trial.seconds / 4)
            sizes.append(f"{server.process.memory_info().rss / 1e6:.0f}")
        outcomes = sum(running, Counter({200: 0}))
    same, busy = outcomes.pop(200, 0), outcomes.pop(503, 0)
    return (
        f"{CLIENTS} clients for {trial.seconds:.0f} seconds",
        f"{same:,} answers the same as `tag`, {busy} of 503, others: {dict(outcomes) or 'none'}; "
        f"{', '.join(sizes)} MB after each quarter",
    )


def folder(trial: Trial) -> tuple[str, str]:
    """Each file has three references. The server's start is counted."""
    seconds, answers = [], []
    for files in (200, 2_000):
        with tempfile.TemporaryDirectory() as name:
            for number in range(files):
                Path(name, f"{number}.txt").write_text("\n".join(trial.references[3 * number :][:3]), "utf-8")
            with serving(trial, Path(name)) as server:
                server.news()
                answers.append(server.cpu())
                seconds.append(cpu_until_idle(server))
                news = server.news()
                assert not news["arriving"] and all(source["state"] != "waiting" for source in news["sources"])
    return (
        "`serve` on a folder of 2,000 files, against 200",
        f"{seconds[1]:.1f} against {seconds[0]:.1f} CPU-seconds ({seconds[1] / seconds[0]:.1f} times); "
        f"it first answers after {answers[1]:.1f} and {answers[0]:.1f}",
    )


def cpu_until_idle(server: Server) -> float:
    spent = 0.0
    while server.cpu() - spent > IDLE_CPU_SECONDS:
        spent = server.cpu()
        time.sleep(3)
    return spent


def comparable(line: bytes) -> dict:
    """Without the file's name and the id, whose number runs on from file to file."""
    found = json.loads(line)
    return found | {"file": None, "record": found["record"] | {"id": None}}


ROWS = {row.__name__: row for row in (relabel, throughput, clients, folder)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"some of: {', '.join(ROWS)}")
    parser.add_argument("--shared", type=Path, required=True, help="the folder that holds data/")
    parser.add_argument("--model", default="general", help="a bundled name, or an absolute path")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=60)
    arguments = parser.parse_args()
    lines = (arguments.shared / "data" / "unlabeled.txt").read_text("utf-8").split("\n")
    print("| what | measured |\n|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), arguments.runs)
        trial = Trial(bench, arguments.model, list(filter(str.strip, lines)), arguments.seconds)
        for name in arguments.rows or ROWS:
            print("| {} | {} |".format(*ROWS[name](trial)), flush=True)


if __name__ == "__main__":
    main()
