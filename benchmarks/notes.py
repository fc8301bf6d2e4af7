"""How well footnotes are cut into citations, and short forms resolved. documents.py scores the footnoted PDFs.

    python benchmarks/notes.py --shared PATH [--errors] [--seed N]

The short forms are those of documents that pandoc renders from the library's records, in note styles that the model
never saw. Each style gives two, in different formats, of which one has a bibliography too. A fifth of the works share
their first author with another.
"""

import argparse
import importlib
import random
import re
import sys
from collections import Counter
from pathlib import Path

from scoring import read_jsonl

import citeparse

sys.path.insert(0, str(Path(__file__).parents[1] / "fitting"))
from note_styles import MEASURING_STYLES, Cite, Record, citing, markdown_of, pandoc, read_records

WORKS, CITES = 30, 70
FORMATS = {"docx": "docx", "odt": "odt", "html": "html", "markdown_strict+footnotes": "md", "latex": "tex"}
LEADS = ("See", "See also", "Vgl.", "Voir", "Cfr.", "Véase")
REMARKS = (
    "The figures are those of the second survey, and they have not been adjusted.",
    "Nothing is known of how this was received.",
    "I return to the point in the last chapter.",
)


def score_cutting(parser: citeparse.Parser, shared: Path, errors: bool) -> None:
    sys.path.insert(0, str(shared / "tools"))
    gold = read_jsonl(shared / "data/notes.jsonl")
    found = parser.parse_text("\n".join(" ".join(note["text"].split()) for note in gold), split="notes")
    predicted = [{"line": each.line, "text": each.text} for each in found]
    importlib.import_module("score_documents").score_notes(gold, predicted, errors)


def draw_works(records: list[Record], rng: random.Random) -> list[Record]:
    works = [dict(record) for record in rng.sample(records, WORKS)]
    for one, other in zip(*[iter(rng.sample(works, WORKS // 5))] * 2, strict=True):
        other["author"] = one["author"][:1] + other["author"][1:]
    return works


def draw_notes(rng: random.Random) -> list[list[Cite]]:
    """The cites of each note. Some have two, and some none."""
    cites, notes = citing(WORKS, CITES, rng), []
    while cites:
        count = rng.choices((0, 1, 2), (1, 7, 2))[0]
        notes.append(cites[:count])
        del cites[:count]
    return notes


def markdown_for(notes: list[list[Cite]], rng: random.Random) -> str:
    paragraphs = []
    for cites in notes:
        remark, lead = rng.choice(REMARKS), rng.choice(LEADS)
        before = rng.choice(("", "", f"{lead} ", f"{remark} {lead} "))
        note = f" [{before}{'; '.join(map(markdown_of, cites))}]" if cites else f"^[{remark}]"
        paragraphs.append(f"The argument goes on, as it does in any paper{note}.")
    return "\n\n".join([*paragraphs, "# Bibliography"])


def work_of(reference: citeparse.Reference, works: list[Record]) -> int:
    """The work whose title and first author the entry has most of."""

    def words(text: str) -> set[str]:
        return set(re.findall(r"\w{2,}", text.casefold()))

    wanted = [words(f"{work['title']} {work['author'][0]['family']}") for work in works]
    shares = [(len(each & words(reference.text)) / len(each), len(each)) for each in wanted]
    return shares.index(max(shares))


def tally_of(found: list[citeparse.Reference], notes: list[list[Cite]], works: list[Record], errors: bool) -> Counter:
    """`later` counts the citations of a work after its first in the notes. Any entry can be resolved `wrong`ly."""
    by_id, seen, tally = {each.record["id"]: each for each in found}, set(), Counter()
    for mark, cites in enumerate(notes, 1):
        entries = [each for each in found if each.footnote == str(mark)]
        resolved = Counter(work_of(by_id[each.repeats], works) for each in entries if each.repeats)
        later = Counter(cite.work for cite in cites if cite.work in seen or seen.add(cite.work))
        wrong = resolved.keys() - {cite.work for cite in cites}
        tally.update(later=later.total(), right=(later & resolved).total(), wrong=len(wrong))
        if errors and (wrong or later - resolved):
            print(f"  note {mark}, {'wrong' if wrong else 'missed'}: {[works[work]['title'][:40] for work in later]}")
            for each in entries:
                print(f"      {each.text} -> {by_id[each.repeats].text[:70] if each.repeats else each.doubts[-1:]}")
    return tally


def score_short_forms(parser: citeparse.Parser, shared: Path, seed: int, errors: bool) -> None:
    records, rng, total = read_records(shared), random.Random(seed), Counter()
    for place, style in enumerate(MEASURING_STYLES):
        tally = Counter()
        for listed in (False, True):
            to, ending = list(FORMATS.items())[(2 * place + listed) % len(FORMATS)]
            works, notes = draw_works(records, rng), draw_notes(rng)
            options = ("-M", f"suppress-bibliography={str(not listed).lower()}")
            data = pandoc(markdown_for(notes, rng), works, style, to, *options)
            tally += tally_of(list(parser.parse_file(f"paper.{ending}", data)), notes, works, errors)
        print(f"{style}: {tally['right']} of {tally['later']} right, {tally['wrong']} wrong")
        total += tally
    right, wrong = (100 * total[name] / total["later"] for name in ("right", "wrong"))
    print(f"{total['later']} short forms: {right:.1f}% resolved to the right work, {wrong:.1f}% to a wrong one")


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    options.add_argument("--shared", type=Path, required=True, help="the folder that holds data/ and tools/")
    options.add_argument("--errors", action="store_true", help="list the mistakes")
    options.add_argument("--seed", type=int, default=1, help="of the documents; those of 0 were used for tuning")
    options.add_argument("--model", default="general")
    options.add_argument("--notes-model")
    given = options.parse_args()
    parser = citeparse.Parser(given.model, notes_model=given.notes_model)
    score_cutting(parser, given.shared, given.errors)
    score_short_forms(parser, given.shared, given.seed, given.errors)


if __name__ == "__main__":
    main()
