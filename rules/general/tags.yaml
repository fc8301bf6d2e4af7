# The fields of a reference, and the CSL variable that each fills. Those of the law are in law.yaml.
version: 1
tags:
  list_number: {csl: citation-number}
  author: {csl: author}  # people, and the dash or "ibid." that repeats them
  editor: {csl: editor}
  translator: {csl: translator}
  title: {csl: title}  # of the work cited, be it an article or a whole book
  journal: {csl: container-title, type: article-journal}  # newspapers too
  booktitle: {csl: container-title, type: chapter}  # the book, proceedings or web site that holds the work
  series: {csl: collection-title}
  date: {csl: issued}
  accessed: {csl: accessed}
  volume: {csl: volume}
  issue: {csl: issue}
  pages: {csl: page}  # or an article's number, or a book's length
  edition: {csl: edition}
  publisher: {csl: publisher}
  institution: {csl: publisher}  # of a thesis or report
  location: {csl: publisher-place}
  tech: {csl: genre, type: report}  # "PhD thesis", "Tech. Rep. 12", a patent's number
  medium: {csl: medium}  # [J], [Internet], Print
  url: {csl: URL}
  doi: {csl: DOI}
  identifier: {csl: note}  # arXiv, ISBN, ISSN, PMID
  note: {csl: note}
  organisation: {csl: author, literal: true}  # an author that is a body, whose name is not split
