# Families of references that follow no published style; sciences.yaml explains their keys.

# CVs, publication pages and reading lists, which often begin with the title.
vitae:
  weight: 5
  types: {article-journal: 50, paper-conference: 22, book: 10, chapter: 10, webpage: 8}
  dropped: {DOI: 0.85, URL: 0.9, page: 0.3, author: 0, publisher-place: 0.5}
  place_alone: 0.02
  rules:
    label: [[5, ''], '$label. ', '[$label] ', [0.5, '• ']]
    direct-name: [[4, '$given $family'], '$initials $family']
    part-title: [[3, '“$title”'], [2, '$title'], '"$title"']
    coauthors: [[4, ' (with $authors)'], [2, ', with $authors'], ' (joint with $authors)', '. With $authors', '. Joint work with $authors',
                [0.5, ', co-authored with $authors'], [2, ' by $authors'], ', by $authors', [2, '. $authors'], [2, '']]
    head: ['<label><part-title><coauthors>']
    status: [[14, ''], '{note forthcoming}', '{note Revise and resubmit}', '{note Best Paper Award}', '{note lead article}']
    extras: ['<¶status><¶doi><end>']
    article-journal: [[4, '<head>¶$container<journal-numbers><extras>'], '<head>< ($year)>¶$container<, volume-and-issue><, $pages><extras>',
                      [0.5, '<label><$year. ><part-title><coauthors>¶$container< volume-and-issue><: $pages><extras>']]
    paper-conference: ['<head>¶<in-host><·late-date><extras>', '<head>¶<in-host><·cued-pages><any-imprint><extras>']
    chapter: ['<head>¶<any-host><any-imprint><·cued-pages><extras>']
    book: ['<label>$title<coauthors><any-imprint><extras>']
    webpage: ['<label>$title by $authors {issued on <some-date>}< url>', '<head><¶$container>·{issued <some-date>}<¶url>']

# Encyclopedias' citation templates.
encyclopedia:
  weight: 5
  types: {book: 45, chapter: 25, article-newspaper: 15, webpage: 15}
  switches: {inverted: 0.85}
  dropped: {translator: 1, DOI: 0.9, collection-title: 0.8, author: 0.12, editor: 0.3}
  added: {publisher: 0.9, ISBN: 0.4, editor: 0.3}
  place_alone: 0.02
  publisher_alone: 0.55
  rules:
    inverted-name: [[4, '$family, $given'], '$family, $initials']
    direct-name: ['$given $family']
    next-name: ['<first-name>']
    inner-name: ['<first-name>']
    between: ['; ']
    before-last: ['; ']
    editor-cue: [' (eds.)', ' (ed.)', ', ed.']
    head: ['?authors <names>< ($year)>. ', '!authors ?editors <names>< ($year)>. ']
    own-year: [[3, '!authors !editors $year'], '!authors !editors {issued <some-date>}', '!authors !editors ']
    format: [[12, ''], ' ({medium PDF})']
    language: [[5, ''], ' ({note in <tongue>})']
    tongue: [French, German, Spanish, Italian, Dutch, Norwegian, Russian, Polish]
    imprint: [[12, '<$place: >$publisher'], '!place $publisher, {publisher <legal-form>}', '!publisher $place']
    legal-form: [Inc, Limited, Ltd, LLC, Incorporated]
    cued-pages: ['?range pp. $pages', '!range p. $pages']
    isbn: ['ISBN $isbn']
    retrieved: ['', '. {accessed Retrieved <some-date>}']
    own-editors: ['?authors <cued-editors>']
    book:
      - [8, '<head><own-editors. >$title<language><. $series>< (cued-edition)><. imprint><. own-year><. cued-pages><. isbn>.']
      - [2, '<head>$title<format><language><. imprint><. own-year><. cited-page><retrieved>.']
      - [0.5, '<head>$title<. own-year>. {page p. %#}<. isbn>.']
    cited-page: ['', '{page p. %##}']
    in-editors: [[2, 'In $inner-editors<editor-cue>'], 'In $inner-editors']
    chapter: ['<head>"$title". <in-editors. >$container<language><. imprint><. cued-pages><. isbn><retrieved>.']
    dated-head: ['$authors ({issued <some-date>}). ', '!authors ']
    article-newspaper: ['<dated-head>"$title". <news-place>$container<language><news-owner><news-page><. own-year><retrieved>.']
    news-place: [[10, ''], '{publisher-place $city}: ']
    news-owner: [[6, ''], ' ({publisher $surname Media})', ' ({publisher $press})', ' ({publisher-place $city})',
                 ' ({publisher-place $town}: {publisher $press})']
    news-page: [[3, ''], ': {page %#}', '. {page p. %#}']
    webpage: ['<dated-head>"$title"<language><. $container><. $publisher><retrieved>.']

# Search reports of patent offices.
patents:
  weight: 0.8
  types: {article-journal: 1}
  switches: {inverted: 1}
  rules:
    inverted-name: ['$FAMILY $spaced-letters']
    issuer: ['', ', {publisher $PRESS}, {publisher-place $CITY, @@}']
    article-journal:
      - '{author $first-author ET AL}: "$TITLE", $CONTAINER<issuer><, cued-volume><, cued-issue>, {issued <day> <long-month> <some-year> (<iso-date>)}<, cued-pages>, {identifier XP00#######}'
