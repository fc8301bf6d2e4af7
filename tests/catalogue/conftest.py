import pytest

from citeparse.catalogue.writer import CatalogueWriter


def people(*names):
    return [dict(zip(("given", "family"), name.split(), strict=True)) for name in names]


def article(id, title, page, year=2019, volume="12", authors=("Nia Okafor", "Per Lindgren", "Ada Voss")):
    return {
        "id": id,
        "type": "article-journal",
        "author": people(*authors),
        "title": title,
        "container-title": "Marine Biology Notes",
        "issued": {"date-parts": [[year]]},
        "volume": volume,
        "page": page,
        "DOI": f"10.1234/{id}",
    }


@pytest.fixture(scope="session")
def works():
    return {
        "crabs": article("crabs", "Tidal clocks in crabs: a field study", "45-67"),
        "erratum": article("erratum", "Erratum: Tidal clocks in crabs: a field study", "190"),
        "shrimps": article("shrimps", "Lunar rhythms of shrimps in estuaries", "201-222", 2020, "13") | {"PMID": "77"},
        "waves": article("waves", "Standing waves on shoals", "1169-1186", 1996, "54", ["Bea Quill"]),
    }


@pytest.fixture
def write(tmp_path):
    """Adds records to a catalogue file, and gives its path."""

    def write(records, name="works.catalogue", revises=False):
        with CatalogueWriter(tmp_path / name) as writer:
            for record in records:
                writer.add(record, revises)
            writer.finish()
        return tmp_path / name

    return write
