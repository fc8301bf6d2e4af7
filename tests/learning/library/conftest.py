import pytest


@pytest.fixture(scope="session")
def records():
    people = [{"family": "Quillon", "given": "Ada"}, {"family": "Marrable", "given": "Bertram K."}]
    year = {"date-parts": [[1987]]}
    return [
        {"type": "article-journal", "author": people, "title": "Slack tides", "container-title": "Estuary Letters"}
        | {"issued": year, "volume": "41", "issue": "3", "page": "205-219"},
        {"type": "book", "author": people[:1], "title": "Brine charts", "issued": year}
        | {"publisher": "Wharfside Books", "publisher-place": "Grimsby"},
        {"type": "chapter", "author": people[1:], "editor": people[:1], "title": "Shingle banks", "issued": year}
        | {"container-title": "Coastal Readings", "page": "205-219", "publisher": "Wharfside Books"},
    ]
