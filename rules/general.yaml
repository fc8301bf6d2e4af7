# Rules for references in any common style, with cue words in ten languages.
# A field keeps its cue words: "pp. 3-9" is all pages, and "In A. Quill (Ed.)," is all editor.
# A weight of 1 or 2 is a leaning, 3 or 4 is good evidence, and 6 or more is close to a law.
version: 1
include:
  - words/function-words.yaml
  - words/journals.yaml
  - words/names.yaml
  - words/places.yaml
  - words/publishers.yaml
  - words/towns.yaml
  - words/roles.yaml
  - words/web.yaml
  - words/law.yaml
  - general/tags.yaml
  - general/shapes.yaml
  - general/cue-words.yaml
  - general/order.yaml
  - general/boundaries.yaml
  - general/fonts.yaml
  - general/names.yaml
  - general/organisations.yaml
  - general/editors.yaml
  - general/titles.yaml
  - general/containers.yaml
  - general/dates.yaml
  - general/locators.yaml
  - general/publishers.yaml
  - general/reports.yaml
  - general/identifiers.yaml
  - general/notes.yaml
  - general/east-asian.yaml
  - general/web.yaml
  - general/humanities.yaml
  - general/romance.yaml
  - general/taxonomy.yaml
  - general/law.yaml
