"""Small Word and OpenDocument files, built from their XML, and the lines of a file of any kind."""

import io
import zipfile
from xml.sax.saxutils import escape

from citeparse.document import Document
from citeparse.lexicon import bundled_lexicon
from citeparse.readers.markup import html, jats, latex, markdown, opendocument, word

A = "Abara, K. L. (2004). Sediment transport in braided rivers. Journal of Fluvial Studies, 18(2), 101–119."
B = "Brandt, I. (1987). The salt roads of Europe. Leeds: Moorland Press."
C = "Halloran, T., & Ito, K. (1999). Memory for tunes heard in childhood. Music and Mind, 7, 33–48."
PROSE = "We have shown that this is so, and there is no reason to think that it was not so before."
READERS = {
    "docx": word.read_docx,
    "odt": opendocument.read_odt,
    "html": html.read_html,
    "md": markdown.read_markdown,
    "tex": latex.read_latex,
    "xml": jats.read_jats,
}
W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:mc="urn:other" xmlns:m="urn:math"'


def read(kind, content):
    """The lines, and the document with its records and notices."""
    document = Document("a")
    return READERS[kind](content, document, bundled_lexicon()), document


def lines(kind, content):
    return read(kind, content)[0]


def texts(kind, content):
    return [line.text for line in lines(kind, content)]


def roles(kind, content):
    return [(line.role, line.text) for line in lines(kind, content)]


def notices(kind, content):
    return [(notice.code, notice.lost) for notice in read(kind, content)[1].notices]


def links(line):
    return [(line.text[link.start : link.end], link.address or link.keys) for link in line.links]


def parts(line, stretches):
    return [line.text[start:end] for start, end in stretches]


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return data.getvalue()


def docx(body, prologue="", others=None, **named):
    """`named` are parts such as styles; `others` are members of any kind, whose ids are their names."""
    others = others or {}
    related = [f'<Relationship Type="x/{name}" Target="{name}.xml"/>' for name in named]
    related += [f'<Relationship Id="{name}" Target="{name}"/>' for name in others]
    return zipped(
        {
            "word/document.xml": f"{prologue}<w:document {W}><w:body>{body}</w:body></w:document>",
            "word/_rels/document.xml.rels": f"<Relationships>{''.join(related)}</Relationships>",
            **{f"word/{name}.xml": f"<w:{name} {W}>{text}</w:{name}>" for name, text in named.items()},
            **{f"word/{name}": text for name, text in others.items()},
        }
    )


def r(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def p(*runs, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(run if run[0] == '<' else r(run) for run in runs)}</w:p>"


def mark(kind, inside=""):
    return f'<w:r><w:fldChar w:fldCharType="{kind}">{inside}</w:fldChar></w:r>'


def code(text):
    return f"<w:r><w:instrText>{escape(text)}</w:instrText></w:r>"


def field(text):
    """A field up to the beginning of its result."""
    return mark("begin") + code(text) + mark("separate")


END = mark("end")


def odt(body, styles="", manifest="<manifest/>", others=None):
    spaces = 'xmlns:o="urn:office" xmlns:t="urn:text" xmlns:s="urn:style"'
    content = f"<o:automatic-styles>{styles}</o:automatic-styles><o:body><o:text>{body}</o:text></o:body>"
    members = {"content.xml": f"<o:content {spaces}>{content}</o:content>", "META-INF/manifest.xml": manifest}
    return zipped(members | (others or {}))
