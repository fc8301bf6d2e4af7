"""What `train --catalogue` teaches of a style that the model misreads, and what it costs on ordinary references.

python benchmarks/teaching.py --shared PATH [--model MODEL] [--seed N] [--errors] [STYLE]...

300 library records are printed in an invented style. The catalogue has half of them, among 5,000 other works. The
other half are scored: a reference is wholly right if every field that the scorer compares is.
"""

import argparse
import gzip
import json
import random
import re
import tempfile
import time
from pathlib import Path

from scoring import field_f1, load_scorer, quietly, read_jsonl

import citeparse

REFERENCES, OTHER_WORKS = 300, 5_000
NEEDED = {
    "article-journal": ("author", "title", "container-title", "issued", "volume", "page"),
    "book": ("author", "title", "issued", "publisher", "publisher-place"),
}
# For each style: a name, what stands between names, an article, and a book. <...> is left out if there is no issue.
STYLES = {
    "journal-first": (
        "{family} {initials}",
        " / ",
        "{container} | {page} | {year} | {volume}<:{issue}> | {title} | {names}",
        "{place} | {publisher} | {year} | {title} | {names}",
    ),
    "labelled": (
        "{initials} {family}",
        ", ",
        "{year} {title} BY {names} FROM {container} AT {page} OF {volume}< PART {issue}>",
        "{year} {title} BY {names} PRINTED {place} FOR {publisher}",
    ),
    "numbers-first": (
        "{FAMILY}, {initials}",
        " + ",
        "<{issue}/>{volume}/{year}, {page}: {names} -- {container} -- {title}.",
        "{year}: {names} -- {publisher} -- {place} -- {title}.",
    ),
    "bracketed": (
        "{family} ({initials})",
        "; ",
        "[{container}] {title} ~ {page} ~ <{issue} ~ >{names} ~ {volume} ~ {year}",
        "[{publisher}] {title} ~ {names} ~ {place} ~ {year}",
    ),
}


def is_complete(record: dict) -> bool:
    """Whether it has all that the styles print, each in its plain form."""
    return (
        all(name in record for name in NEEDED.get(record["type"], ["none"]))
        and len(record["author"]) <= 6
        and all(name.keys() == {"family", "given"} for name in record["author"])
        and "date-parts" in record["issued"]
        and all(re.fullmatch(r"\d+(-\d+)?", record.get(name, "1")) for name in ("volume", "issue", "page"))
    )


def printed(record: dict, style: str) -> dict:
    """The reference, with its fields as the scorer takes them."""
    name_form, between, article, book = STYLES[style]
    names = between.join(
        name_form.format(
            family=name["family"],
            FAMILY=name["family"].upper(),
            initials="".join(f"{word[0].upper()}." for word in re.findall(r"[^\W\d_]+", name["given"])),
        )
        for name in record["author"]
    )
    fields = {"author": names, "title": record["title"], "date": str(record["issued"]["date-parts"][0][0])}
    if record["type"] == "book":
        template, fields = book, fields | {"publisher": record["publisher"], "place": record["publisher-place"]}
    else:
        template = re.sub("<(.*?)>", r"\1" if "issue" in record else "", article)
        volume = f"{record['volume']} {record.get('issue', '')}"
        fields |= {"container": record["container-title"], "volume": volume, "pages": record["page"]}
    return {"text": template.format_map(fields | record | {"names": names, "year": fields["date"]}), "fields": fields}


def library(shared: Path, rng: random.Random) -> list[dict]:
    files = sorted((shared / "data" / "library" / "records").glob("*.jsonl.gz"))
    lines = [line for file in files for line in gzip.decompress(file.read_bytes()).splitlines()]
    records = filter(is_complete, map(json.loads, rng.sample(lines, 4 * OTHER_WORKS)))
    return list({record["title"].casefold(): record for record in records}.values())[: REFERENCES + OTHER_WORKS]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shared", type=Path, required=True, help="the folder with data/ and tools/")
    parser.add_argument("--model", default="general")
    parser.add_argument("--config", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--errors", action="store_true", help="list the mistakes after training")
    parser.add_argument("styles", nargs="*", default=list(STYLES))
    options = parser.parse_args()
    scorer, wild = load_scorer(options.shared), read_jsonl(options.shared / "data" / "wild" / "dev.jsonl")
    records, half = library(options.shared, random.Random(options.seed)), REFERENCES // 2

    def wholly_right(model: citeparse.Parser, gold: list[dict], errors: bool = False) -> str:
        parsed = [each.record for each in model.parse_many((row["text"] for row in gold), related=False)]
        report = quietly(lambda *pair: scorer.score_records(*pair[:2], errors), gold, parsed)[1]
        print(report if errors else "", end="")
        return re.search(r"([\d.]+%) wholly right", report)[1]

    old = citeparse.Parser(options.model)
    before = field_f1(scorer, old, wild)
    print(f"| style | wholly right before | after | F1 on wild/dev, from {before:.2f} | CPU s |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        catalogue = Path(folder, "catalogue.json")
        catalogue.write_text(json.dumps(records[half:]))
        for style in options.styles:
            gold, began = [printed(record, style) for record in records[:REFERENCES]], time.process_time()
            model = citeparse.train(
                [row["text"] for row in gold],
                init=options.model,
                catalogues=catalogue,
                config=options.config,
                seed=options.seed,
                out=Path(folder, "model"),
            )
            seconds, new = time.process_time() - began, citeparse.Parser(model)
            shares = f"{wholly_right(old, gold[:half])} | {wholly_right(new, gold[:half], options.errors)}"
            print(f"| {style} | {shares} | {field_f1(scorer, new, wild):.2f} | {seconds:.0f} |", flush=True)


if __name__ == "__main__":
    main()
