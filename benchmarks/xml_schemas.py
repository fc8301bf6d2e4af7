"""Validates `--format jats` and `--format crossref` by their own schemas, which the project does not hold.

python benchmarks/xml_schemas.py --jats JATS-journalpublishing1.dtd --crossref common5.5.0.xsd FILE...
"""

import argparse
from pathlib import Path

from lxml import etree

import citeparse


def crossref_schema(path: Path) -> etree.XMLSchema:
    """The definitions that `citation_list` reaches, less MathML, which would have to be downloaded."""
    schema = etree.parse(path).getroot()
    reached, waiting = set(), ["citation_list"]
    while waiting:
        if (name := waiting.pop()) not in reached:
            reached.add(name)
            for part in schema.xpath("*[@name=$name]/descendant-or-self::*", name=name):
                waiting += filter(None, map(part.get, ("ref", "type", "base")))
    for part in [*schema.xpath("//*[starts-with(@ref, 'mml:')]"), *(p for p in schema if p.get("name") not in reached)]:
        part.getparent().remove(part)
    return etree.XMLSchema(schema)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jats", type=Path, required=True)
    parser.add_argument("--crossref", type=Path, required=True)
    parser.add_argument("files", nargs="+", type=Path)
    options = parser.parse_args()
    tagger = citeparse.Parser()
    references = [reference for file in options.files for reference in tagger.parse_file(file)]
    for format, schema in (("jats", etree.DTD(options.jats)), ("crossref", crossref_schema(options.crossref))):
        schema.validate(etree.fromstring(citeparse.write(references, format).encode()))
        print(
            f"{format}: {len(references):,} references, {len(schema.error_log)} errors",
            *list(schema.error_log)[:5],
            sep="\n",
        )


if __name__ == "__main__":
    main()
