import pytest

from citeparse.errors import CiteparseError
from citeparse.xml_trees import parse_xml, recovered_xml

from .readers.markup.files import texts

LAUGHS = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))


@pytest.fixture
def outside(tmp_path):
    """The address of a file that no parser should open."""
    (tmp_path / "outside.dtd").write_text('<!ENTITY e "private">')
    return (tmp_path / "outside.dtd").as_uri()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        '<!DOCTYPE a [<!ENTITY e "text">]><a>&e;</a>',
        '<!DOCTYPE a [<!ENTITY e "text">]><a b="&e;"/>',
        f"<!DOCTYPE a [{LAUGHS}]><a>&e9;</a>",
        '<!DOCTYPE a [<!ENTITY e SYSTEM "{}">]><a>&e;</a>',
        '<!DOCTYPE a [<!ENTITY % p SYSTEM "{}"> %p;]><a>&e;</a>',
        '<!DOCTYPE a SYSTEM "{}"><a>&e;</a>',
    ],
    ids=["inner", "attribute", "multiplying", "external", "parameter", "dtd"],
)
def test_entities_are_refused(outside, text, encoding):
    with pytest.raises(CiteparseError) as raised:
        parse_xml(text.format(outside).encode(encoding))
    assert raised.value.code in ("xml-entities", "xml-too-deep")


def test_the_lenient_readers_open_no_other_file(outside):
    text = f'<!DOCTYPE article [<!ENTITY e SYSTEM "{outside}">]><article><p>So &e;</p></article>'
    assert "private" not in "".join(recovered_xml(text).itertext())
    assert texts("xml", text.encode()) == ["So \ufffd"]


def test_what_is_not_well_formed_has_its_line():
    assert parse_xml(b'<!DOCTYPE a SYSTEM "a.dtd"><a>&amp;&#233;<!-- no --></a>').text == "&é"
    with pytest.raises(CiteparseError, match="line 2: is not well-formed XML"):
        parse_xml(b"<a>\n&</a>")
