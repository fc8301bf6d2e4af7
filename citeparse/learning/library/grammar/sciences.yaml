# Families of styles. Each has a relative weight, the types that it sets, and rules that take the place of common.yaml's.
# `switches`, `dropped` and `added` give the chance that a record has a switch, loses a variable or gains one.

# BibTeX's and biblatex's styles, and whatever else can be put together from their parts.
tex:
  weight: 40
  types: {article-journal: 22, paper-conference: 27, book: 19, chapter: 16, report: 5, thesis: 3, webpage: 5, article: 4}
  switches: {year-first: 0.42, inverted: 0.5}
  dropped: {collection-title: 0.3, translator: 0.7}
  added: {collection-title: 0.3, DOI: 0.1, URL: 0.06, editor: 0.3}
  place_alone: 0.03
  publisher_alone: 0.4
  rules: {}

# Physics, astronomy and chemistry, which often print no title and few marks.
physics:
  weight: 7
  types: {article-journal: 35, paper-conference: 20, book: 20, chapter: 17, thesis: 2, report: 2, article: 6}
  switches: {year-first: 0.4, inverted: 0.45, untitled: 0.65}
  dropped: {issue: 0.8, DOI: 0.8, collection-title: 0.3, translator: 1}
  added: {collection-title: 0.3, editor: 0.4}
  place_alone: 0.02
  publisher_alone: 0.35
  rules:
    '¶': [[4, ', '], ' ']
    '·': [[5, ', '], ' ']
    in: [[8, 'in '], 'In ', '']
    early-date: [[3, ' $year, '], [3, ', $year, '], [3, ' $year '], ' ($year), ']
    names: [[14, '$authors'], '$authors ({organisation <acronym> Collaboration})', [0.4, '$authors [{organisation <acronym> Collaboration}]'],
            [0.3, '$authors ({organisation <acronym>})'], [0.3, '$authors ({organisation $noun $noun Group})'],
            [0.5, '?authors {organisation <acronym> Collaboration}, $authors'],
            [14, '!authors $editors<editor-cue>']]
    any-imprint: [[4, '< (dated-imprint)>'], '<, imprint><, late-date>']
    journal: ['$container']
    journal-numbers:
      - [4, '< $volume><, $first-page>< (late-date)>']
      - [2, '<, late-date><, $volume><, $pages>']
      - [3, '< $volume>< (late-date)>< $first-page>']
      - [2, '?year-first < $volume>< $pages>']
      - [2, '?year-first < $volume>< $first-page>']
      - [0.5, '?year-first < $volume>< $first-page> [{note <database>}]']
    database: [INSPIRE, SPIRES, CrossRef, PubMed]
    contained:
      - [4, '<in-host><any-series><later-editors><any-imprint><·any-pages>']
      - [2, '<editors-and-host><any-series><any-imprint><·any-pages>']
      - '<host-and-editors><any-series><any-imprint><·any-pages>'
      - '?volume in $series, <cued-volume>, $container<later-editors>< (dated-imprint)><, $pages>'
      - [0.5, '?editors ?volume <in-editors>, $series <cued-volume>, $container<. imprint><, cued-pages>']

# Medicine, where a body is often the author.
medicine:
  weight: 3.5
  types: {article-journal: 55, report: 30, webpage: 15}
  switches: {year-first: 0.3}
  dropped: {DOI: 0.85}
  rules:
    head: [[3, '!year-first <label>{organisation <group>}. '], '?year-first {organisation <group>}< ($year)><after-year>',
           [0.8, '!year-first <label><$authors; >{organisation <group>}. '], [0.6, '!year-first <label><$authors, >{organisation <group>}. '],
           [0.4, '?year-first <$authors, >{organisation <group>}< ($year)><after-year>'], [0.2, '?year-first <$authors, >{organisation <group>}<, $year> '],
           [1.5, '!year-first <label><$authors. >']]
    after-year: ['. ', ': ', ' ']
    direct-name: ['$family $letters']
    before-last: [', ']
    cited-on: ['{accessed cited <some-year> <short-month> <day>}']
    article-journal:
      - [5, '<head>$title. $container<. late-date><;volume-and-issue><:$pages><. doi>.']
      - '<head>$title. $container [{medium Internet}]<. late-date> [<cited-on>]<;volume-and-issue><:$pages><. url>'
      - [0.4, '<head>$title. $container [{medium Internet}]<. late-date> [<cited-on>]<;$volume><. url>']
    report: ['<head>$title<. imprint><; late-date><. link><end>']
    webpage: ['<head>$title<. late-date><. link><end>']

# Zoology and botany.
taxonomy:
  weight: 8
  types: {article-journal: 36, book: 38, chapter: 19, report: 4, webpage: 3}
  switches: {year-first: 1, inverted: 1}
  dropped: {DOI: 0.9, URL: 0.9, translator: 1}
  added: {publisher-place: 0.9, publisher: 0.9, volume: 0.15}
  place_alone: 0.04
  rules:
    '¶': ['. ']
    label: ['']
    inverted-name: [[5, '$family $letters'], '$family, $close-initials']
    next-name: ['<inverted-name>']
    inner-name: ['<inverted-name>']
    between: [', ']
    before-last: [[5, ', '], ' & ']
    early-date: [[8, ' ($year) '], ' $year. ', [0.3, ' ($year [<some-year>]) '], [0.2, ' ($year onwards) ']]
    plates: [[12, ''], '{note pls %–%#}', '{note %# figs}', '{note pl. %#, f. %–%}']
    language: [[15, ''], '[{note In Russian}]', '[{note in Chinese with English summary}]']
    extent: [[4, '{page %## pp}'], '{page xii + %## pp}', [2, '{page 1–%##}'], [0.5, '{page %##}'], [0.4, '{page %## pp.} + {note %# pls}'], [3, '']]
    issuer: [[3, '$publisher'], '{publisher <agency>}']
    imprint: [[14, '?publisher <issuer><, $place>'], '?publisher $place, <issuer>', [0.4, '?publisher <issuer>. $place'], [14, '!publisher $place']]
    journal: [[5, '$container<journal-series>'], [2, '{container-title <learned-journal>}']]
    journal-series: [[12, ''], ', {container-title ser. %},', ' {container-title (Series %)}', ' {container-title (%)}', ', {container-title Series @}']
    article-journal: ['<head>$title<subtitle>. <journal>< volume-and-issue><: $pages><, plates>.< language>< doi>']
    subtitle: [[14, ''], '{title <misleading-ending>}', '. {title $topic}']
    book: ['<head>$title<. cued-edition><own-volume><. imprint><, extent>.< language>']
    volume-word: [[5, Vol.], [4, vol.], Volume, Tome, Tom., Band, Part, Fasc., fasc.]
    own-volume: [[4, '<. cued-volume>'], [4, '<, cued-volume>'], '< (cued-volume)>', [0.6, '?volume . $series {collection-title %#}']]
    chapter: ['<head>$title. <editors-and-host><. cued-edition><own-volume><. imprint><, $pages>.']
    editor-cue: ['?several-editors  (Eds)', '!several-editors  (Ed.)', [0.1, ' (Org)'], [0.3, '<editor-word>']]
    in: ['In: ']
    after-editors: [' ']
