"""Matching, verifying and merging: accuracy by the shared scorer, and the CPU time and memory of whole processes.

    python benchmarks/matching.py --shared PATH [--folder FOLDER] [--peer PYTHON] [--runs N] [ROW ...]

PATH holds data/matching/. The catalogues are kept in FOLDER, if one is given, for the next run; the large one takes
2 GB. PYTHON is that of an environment with bib-dedupe, which is then run on the same entries.
"""

import argparse
import gzip
import json
import random
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cached_property
from pathlib import Path

import orjson
from scoring import read_jsonl
from speed import Bench, Cost, varied

CITEPARSE = [sys.executable, "-m", "citeparse"]
TAG = [*CITEPARSE, "tag", "--model", "general", "--split", "lines"]
MERGE = [*CITEPARSE, "merge", "--model", "general"]
LARGE = 2_000_000
TIMES = 10


class Trial:
    def __init__(self, shared: Path, bench: Bench, peer: Path | None) -> None:
        self.shared, self.bench, self.peer = shared, bench, peer
        self.sets = {
            name: read_jsonl(shared / "data/matching" / f"{name}.jsonl") for name in ("link", "verify", "merge")
        }

    @cached_property
    def catalogue(self) -> Path:
        return self.indexed("shared", [self.shared / "data/matching/catalogue.jsonl.gz"])

    def indexed(self, name: str, sources: Iterable[Path]) -> Path:
        path = self.bench.folder / f"{name}.catalogue"
        if not path.exists():
            cost = self.bench.run([*CITEPARSE, "index", *sources, "-o", path])
            print(f"index, {name}: {shown(cost)}, {path.stat().st_size / 1e6:,.0f} MB of disk")
        return path

    def lines(self, command: list) -> list[dict]:
        return list(map(json.loads, subprocess.run(command, capture_output=True, check=True).stdout.splitlines()))

    def score(self, name: str, predictions: Iterable[dict], *options: str) -> None:
        scorer, gold = self.shared / "tools/score_matching.py", self.shared / "data/matching" / f"{name}.jsonl"
        sys.stdout.flush()
        subprocess.run(
            [sys.executable, scorer, gold, self.bench.file(map(json.dumps, predictions)), *options], check=True
        )

    def score_matches(self, name: str, catalogue: Path, *options: str) -> None:
        found = self.lines([*TAG, self.bench.file(row["text"] for row in self.sets[name]), "--catalogue", catalogue])
        matches = [line["match"] or {"id": None, "differs": []} for line in found]
        self.score(name, ({"match": match["id"], "wrong": match["differs"]} for match in matches), *options)

    def files_of(self, rows: list[dict]) -> list[Path]:
        """The strings and then the records, as `merge` takes them."""
        texts, records = ([row[key] for row in rows if key in row] for key in ("text", "record"))
        files = [self.bench.file(texts)] if texts else []
        if records:
            file = self.bench.file([json.dumps(records)])
            files.append(file.rename(file.with_suffix(".json")))
        return files


def shown(cost: Cost) -> str:
    return f"{cost.cpu:.1f} CPU-seconds, {cost.megabytes:.0f} MB of memory"


def link(trial: Trial) -> None:
    trial.score_matches("link", trial.catalogue, "--by", "kind")


def verify(trial: Trial) -> None:
    trial.score_matches("verify", trial.catalogue)


def merge(trial: Trial) -> None:
    """Each set is merged by itself, and the peer gets our records of its strings, so it pays for no parsing."""
    sets = defaultdict(list)
    for row in trial.sets["merge"]:
        sets[row["set"]].append(row)
    ours, theirs, output = defaultdict(list), defaultdict(list), trial.bench.folder / "merged.jsonl"
    cpu = peer_cpu = 0.0
    for name, rows in sets.items():
        files = trial.files_of(rows) + (["--split", "lines"] if "text" in rows[0] else [])
        cpu += trial.bench.run([*MERGE, *files, "-o", output]).cpu
        ours[name] = [line.get("repeats", line["record"]["id"]) for line in read_jsonl(output)]
        if trial.peer:
            records = trial.bench.file(
                json.dumps(line["record"]) for line in trial.lines([*CITEPARSE, "tag", "--model", "general", *files])
            )
            peer_cpu += trial.bench.run([trial.peer, Path(__file__).with_name("matching_peer.py"), records, output]).cpu
            theirs[name] = json.loads(output.read_text())
    for title, labels, seconds in (("citeparse", ours, cpu), ("bib-dedupe", theirs, peer_cpu)):
        if labels:
            print(f"{title}: {seconds:.1f} CPU-seconds")
            in_turn = {name: iter(own) for name, own in labels.items()}
            trial.score("merge", ({"work": next(in_turn[row["set"]])} for row in trial.sets["merge"]))


def merge_scale(trial: Trial) -> None:
    """All sets as one input, and ten copies of that. Each copy is of near twins, with other names and numbers."""
    rows = trial.sets["merge"]
    copies = [_varied_row(row, copy) for copy in range(TIMES) for row in rows]
    small, large = (trial.bench.run([*MERGE, *trial.files_of(each)]) for each in (rows, copies))
    print(f"merge, {len(rows):,} entries: {shown(small)}")
    print(f"merge, {len(copies):,} entries: {shown(large)}: {large.cpu / small.cpu:.1f} times as long")


def _varied_row(row: dict, copy: int) -> dict:
    if "text" in row:
        return {"text": varied(row["text"], copy)}
    record = row["record"]
    changed = {name: varied(record[name], copy) for name in ("title", "volume", "page", "DOI") if name in record}
    names = [{part: varied(value, copy) for part, value in name.items()} for name in record.get("author", ())]
    return {"record": record | changed | {"author": names}}


def speed(trial: Trial) -> None:
    texts = [row["text"] for rows in trial.sets.values() for row in rows if "text" in row]
    file = trial.bench.file(texts)
    alone, matched = trial.bench.in_turn([*TAG, file], [*TAG, file, "--catalogue", trial.catalogue])
    print(
        f"references per CPU-second, on {len(texts):,}: {len(texts) / matched.cpu:,.0f} with the catalogue,"
        f" against {len(texts) / alone.cpu:,.0f}: {alone.cpu / matched.cpu:.2f} times"
    )


def scale(trial: Trial) -> None:
    """The time for a match is that of a run with the catalogue, less that of one without."""
    large = trial.indexed("large", _large_source(trial))
    texts = [row["text"] for rows in trial.sets.values() for row in rows if "text" in row]
    tag = [*TAG, trial.bench.file(texts)]
    alone, *costs = trial.bench.in_turn(tag, *([*tag, "--catalogue", each] for each in (trial.catalogue, large)))
    small, big = ((cost.cpu - alone.cpu) / len(texts) * 1e3 for cost in costs)
    print(f"ms for a match: {small:.2f}, and {big:.2f} among {LARGE:,} records: {big / small:.2f} times")
    print(f"tag with the large catalogue: {shown(costs[1])}")
    trial.score_matches("link", large, "--by", "kind")


def _large_source(trial: Trial) -> Iterator[Path]:
    """It is written by another process, since a child's peak memory counts that of its parent."""
    shared, path = trial.shared / "data/matching/catalogue.jsonl.gz", trial.bench.folder / "generated.jsonl"
    with ProcessPoolExecutor(1) as pool:
        pool.submit(_generate, shared, path).result()
    yield from (shared, path)


def _generate(shared: Path, path: Path) -> None:
    """Records made of the parts of the shared ones, so that their words, names and journals are as common."""
    with gzip.open(shared) as lines:
        records = list(map(orjson.loads, lines))
    rng = random.Random(0)
    with path.open("wb") as file:
        for number in range(LARGE - len(records)):
            opening, ending, people, place = rng.choices(records, k=4)
            first, last, page = opening["title"].split(), ending["title"].split(), rng.randint(1, 3000)
            doi = f"10.{rng.randint(1000, 9999)}/generated.{rng.getrandbits(32):x}.{number}"
            title = " ".join(first[: len(first) // 2 + 1] + last[len(last) // 2 :])
            made = {"id": doi, "DOI": doi, "title": title, "author": people["author"], "page": f"{page}-{page + 9}"}
            file.write(orjson.dumps(place | made, option=orjson.OPT_APPEND_NEWLINE))


ROWS = {"link": link, "verify": verify, "merge": merge, "speed": speed, "merge-scale": merge_scale, "scale": scale}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}; by default all")
    parser.add_argument("--shared", type=Path, required=True, help="the folder with data/ and tools/")
    parser.add_argument("--folder", type=Path)
    parser.add_argument("--peer", type=Path, metavar="PYTHON")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"there is no row {unknown.pop()}; use any of {', '.join(ROWS)}")
    with tempfile.TemporaryDirectory() as temporary:
        folder = (options.folder or Path(temporary)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        trial = Trial(options.shared.resolve(), Bench(folder, options.runs), options.peer and options.peer.absolute())
        for name in options.rows or ROWS:
            ROWS[name](trial)


if __name__ == "__main__":
    main()
