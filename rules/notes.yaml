# Rules for cutting a footnote into its citations. docs/footnotes.md explains them.
# A citation's first word has a tag of its own, which is how two citations side by side are told apart.
# A weight of 1 or 2 is a leaning, 3 or 4 is good evidence, and 6 or more is close to a law.
version: 1
include:
  - words/function-words.yaml
  - words/names.yaml
  - words/places.yaml
  - words/footnotes.yaml
  - general/cue-words.yaml
  - notes/shapes.yaml
  - notes/citations.yaml
  - notes/remarks.yaml
tags:
  remark: {}  # and quotations
  lead_in: {}  # "See also", "Zur Kritik vgl."
  mark: {}  # the note's number, or the "b)" before a work
  opening: {}  # the first word of a citation
  citation: {}  # the rest of it, to the page cited
