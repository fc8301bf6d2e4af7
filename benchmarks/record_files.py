"""The CPU time that writing each format takes, and that reading the formats of records back takes.

python benchmarks/record_files.py --shared PATH
"""

import argparse
import io
import time
from pathlib import Path
from typing import get_args

from citation_styles import from_library

from citeparse import formats
from citeparse.bibliography.ids import with_ids
from citeparse.readers.records.references import read_records


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, required=True)
    parser.add_argument("--size", type=int, default=3_000)
    options = parser.parse_args()
    references = list(with_ids(from_library(options.shared, "test", options.size), "place"))
    for format in get_args(formats.Format):
        start = time.process_time()
        formats.write(references, written := io.BytesIO(), format)
        line = f"{format:9} writes {len(references) / (time.process_time() - start):8,.0f} a second"
        if format in ("bibtex", "ris", "csl"):
            text, start = written.getvalue().decode().replace("\r\n", "\n"), time.process_time()
            again = list(read_records(format, [text]))
            line += f"; reads {len(again) / (time.process_time() - start):7,.0f} a second"
            formats.write(again, rewritten := io.BytesIO(), format)
            line += f"; written again the same: {rewritten.getvalue() == written.getvalue()}"
        print(line)


if __name__ == "__main__":
    main()
