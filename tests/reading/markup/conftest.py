import re
import shutil
import subprocess
from types import SimpleNamespace

import pytest

from citeparse.errors import CiteparseError
from citeparse.lexicon import bundled_lexicon
from citeparse.reading.kinds import kind_of
from citeparse.reading.plain.splitting import split_auto
from citeparse.reading.readers import Job, read_here

DATABASE = r"""
@article{abara04, author={Abara, Kofi L. and M{\"o}ller, Hanna}, title={Sediment transport in braided rivers},
  journal={Journal of Fluvial Studies}, year=2004, volume=18, number=2, pages={101--119}, doi={10.5555/jfs.2004.18}}
@book{brandt87, author={van der Brandt, Ilse}, title={The salt roads of {Europe}}, publisher={Moorland Press},
  address={Leeds}, year=1987}
@inproceedings{eze19, author={Eze, Dayo and Su{\'a}rez, In{\'e}s}, title={Scheduling sparse kernels on shared caches},
  booktitle={Proceedings of the Workshop on Parallel Tools}, pages={44--52}, year=2019, publisher={Quay \& Sons}}
@phdthesis{halloran99, author={Halloran, Tess}, title={Memory for tunes heard in childhood},
  school={University of Westmarch}, year=1999}
"""
WORKS = {
    "abara04": ("Möller", "sediment transport in braided rivers", "2004"),
    "brandt87": ("Brandt", "salt roads of europe", "1987"),
    "eze19": ("Suárez", "scheduling sparse kernels on shared caches", "2019"),
    "halloran99": ("Halloran", "memory for tunes heard in childhood", "1999"),
}


def entries_in(name, data):
    data, lexicon = data.encode() if isinstance(data, str) else data, bundled_lexicon()
    if (kind := kind_of(name, data, as_lines=False)) == "text":
        return list(split_auto(enumerate(data.decode("utf-8-sig").split("\n"), 1), lambda _: None, lexicon))
    found = read_here(Job(name, kind, data, "utf-8", None), lexicon)
    if found.error:
        raise CiteparseError(found.error)
    return found.entries


@pytest.fixture
def read():
    """The entries of a file of this name and content."""
    return entries_in


@pytest.fixture
def texts():
    return lambda name, data: [entry.text for entry in entries_in(name, data)]


@pytest.fixture
def office(tmp_path):
    """A folder with a BibTeX database, a way to run programs in it, and a check that its works were all found."""
    (tmp_path / "works.bib").write_text(DATABASE, encoding="utf-8")

    def run(program, *arguments):
        if not shutil.which(program):
            pytest.skip(f"{program} is not installed")
        return subprocess.run([program, *arguments], cwd=tmp_path, capture_output=True, text=True, timeout=120).stdout

    def check(name):
        entries = entries_in(name, (tmp_path / name).read_bytes())
        assert len(entries) == len(WORKS)
        for key, (family, title, year) in WORKS.items():
            (entry,) = [entry for entry in entries if title in entry.text.lower()]
            assert family in entry.text and year in entry.text and entry.key in (None, key)
            assert not re.search(r"[\\{}<>*~=]|--|&\w+;|\d(?:em|pt)\b", entry.text)
        return entries

    return SimpleNamespace(folder=tmp_path, run=run, check=check, keys=set(WORKS))
