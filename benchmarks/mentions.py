"""How well `tag --mentions` links the text to the list, and how many false findings `check` makes of that.

    python benchmarks/mentions.py --shared PATH [--errors] [--against COMMAND]

PATH holds data/documents, data/wider and tools/score_mentions.py. An `uncited` finding is false if the gold cites its
entry, or has no such entry. The gold does not mark citations that have no entry, so every `unlisted` and `ambiguous`
finding is counted as false, though some are right. `--against` instead compares the CPU time of `check` on the PDFs
with that of another release's `tag`, whose program is COMMAND.
"""

import argparse
import importlib
import resource
import subprocess
import sys
from collections import Counter
from pathlib import Path

from scoring import read_jsonl

import citeparse
from citeparse.checking.report import Report
from citeparse.formats.jsonl import object_of

SETS = ("documents", "wider")


def false_findings(report: Report, references: list[dict], cited: dict, errors: bool) -> Counter:
    scorer = importlib.import_module("score_documents")
    entries = [object_of(entry) for entry in report.references]
    for item in (*references, *entries):
        item["fields"], item["plain"] = scorer.fields(item.get("record") or {}), scorer.plain(item.get("text", ""))
    mentioned = {mention["reference"] for mention in cited["mentions"]}
    paired = scorer.pairs(references, entries)
    never_cited = {id(report.references[at]) for number, at in paired.items() if number not in mentioned}
    tally = Counter(references=len(references))
    for finding in report.findings:
        is_right = finding.code == "uncited" and id(finding.entries[0]) in never_cited
        if finding.code in ("uncited", "unlisted", "ambiguous") and not is_right:
            tally[finding.code] += 1
            if errors:
                print(f"{cited['file']}: false {finding.message}")
    return tally


def score(shared: Path, name: str, errors: bool) -> None:
    gold, mentions = (read_jsonl(shared / "data" / name / f"{file}.jsonl") for file in ("gold", "mentions"))
    references = {document["file"]: document["references"] for document in gold}
    parser, predicted, tally = citeparse.Parser(), [], Counter()
    for cited in mentions:
        (report,) = citeparse.check(shared / "data" / cited["file"], parser=parser)
        predicted += map(object_of, report.references)
        tally += false_findings(report, references[cited["file"]], cited, errors)
    print(f"{name}:")
    importlib.import_module("score_mentions").score_mentions(gold, mentions, predicted, errors)
    count = tally.pop("references")
    print(f"false findings for each 100 references: {100 * tally.total() / count:.2f}; {dict(tally)} in {count:,}")


def cpu_seconds(*command: object) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(list(map(str, command)), capture_output=True, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def compare(shared: Path, other: str) -> None:
    for name in SETS:
        files = [shared / "data" / each["file"] for each in read_jsonl(shared / "data" / name / "mentions.jsonl")]
        pdfs = [file for file in files if file.suffix == ".pdf"]
        ours, theirs = cpu_seconds(sys.executable, "-m", "citeparse", "check", *pdfs), cpu_seconds(other, "tag", *pdfs)
        print(f"{name}, {len(pdfs)} PDFs: check {ours:.1f} CPU seconds; {other} tag {theirs:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shared", type=Path, required=True, help="the folder that holds data/ and tools/")
    parser.add_argument("--errors", action="store_true", help="list what was missed, and what is spurious or false")
    parser.add_argument("--against", metavar="COMMAND", help="compare CPU time with this program's `tag` instead")
    arguments = parser.parse_args()
    sys.path.insert(0, str(arguments.shared / "tools"))
    if arguments.against:
        compare(arguments.shared, arguments.against)
        return
    for name in SETS:
        score(arguments.shared, name, arguments.errors)


if __name__ == "__main__":
    main()
