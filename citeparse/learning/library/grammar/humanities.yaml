# Families of styles; sciences.yaml explains their keys.

# German social science and history.
german: &german
  weight: 3
  types: {book: 40, chapter: 22, article-journal: 15, article-newspaper: 8, report: 10, webpage: 5}
  switches: {year-first: 0.75, inverted: 0.9}
  dropped: {DOI: 1, URL: 0.85, translator: 1}
  added: {publisher-place: 0.9}
  place_alone: 0.55
  rules:
    '¶': [[3, '. '], [2, ', '], [0.3, '. – ']]
    '·': [', ']
    inverted-name: [[5, '$family, $given'], [3, '$family, $initials'], '$FAMILY, $initials']
    between: [[3, '/'], [2, ' / '], [3, '; '], [2, ', ']]
    before-last: [[8, '<between>'], ' und ', ' u. ', ' & ']
    others: [' u.a.', ' u. a.', ' et al.']
    editor-cue: [[4, ' (Hrsg.)'], [3, ' (Hg.)'], '']
    after-names: [[3, ': '], ', ']
    early-date: [[6, ' ($year): '], [2, ', $year: '], [2, ' $year: '], ' ($year), ', ' ($year). ']
    date: ['$year']
    in: [[5, 'In: '], [5, 'in: '], [0.5, '- In: '], [0.5, 'In ']]
    after-editors: [[4, ': '], ', ']
    edited-by: [[2, 'hrsg. von $inner-editors'], 'hg. v. $inner-editors', 'Hrsg. v. $inner-editors', 'Herausgegeben von $inner-editors',
                [0.4, 'Herausgegeben und <prepared> von $inner-editors']]
    prepared: [bearbeitet, kommentiert, eingeleitet, übersetzt]
    later-editors: ['<¶edited-by>']
    any-host: [[7, '<editors-and-host>'], '<host-and-editors>']
    book-title: [[60, '$title'], '„{title $topic}“. $title', [0.6, '»{title $topic}«. $title']]
    part-title: [[10, '$title'], '„$title“', '»$title«']
    cued-pages: [[4, 'S. $pages'], '$pages']
    cued-volume: ['Bd. $volume', 'Band $volume']
    cued-edition: ['?edition {edition %. Aufl.}', '?edition {edition %., überarbeitete Auflage}']
    any-series: ['< (numbered-series)>', '< (= numbered-series)>', '<¶numbered-series>', [3, '!series <·cued-volume>']]
    numbered-series: [[3, '$series {collection-title <small-number>}'], '$series, {volume Bd. <small-number>}', '$series',
                      [0.5, '$series {collection-title Sonderband %#}'], [0.5, '$series, {issue Nr. <small-number>}']]
    imprint: [[6, '$place: $publisher'], '$publisher, $place', [6, '!publisher $place'], '!place $publisher',
              [0.3, '$publisher ($place)']]
    any-imprint: ['<¶imprint>< late-date>']
    url: [[3, '$url'], 'Online verfügbar unter: $url', 'URL: $url', 'Abrufbar unter: $url', 'online: $url', 'in: $url',
          'abrufbar unter $url', [0.5, 'im Internet unter: $url']]
    visited: ['', '?url  ({accessed Zugriff am <dotted-date>})', '?url , {accessed Stand: <dotted-date>}', '?url  ({accessed <dotted-date>})',
              '?url  [{accessed letzter Aufruf: <dotted-date>}]', [0.6, '?url ; {accessed <dotted-date>}']]
    extras: ['<¶link><end>']
    book:
      - [4, '<head><book-title><book-editors><any-series><¶cued-edition><any-imprint><extras>']
      - '<head><book-title><¶cued-edition><any-imprint>< (numbered-series)><extras>'
    numbered-genre: [[3, '$genre< $number>'], [2, '$genre Nr. $number'], '$genre, Nr. $number', '{genre <acronym>}-$genre< $number>']
    report:
      - [3, '<head><part-title>¶<numbered-genre><any-imprint><extras>']
      - [2, '<head>$title (<$publisher, ><numbered-genre>)<, $place>< late-date><extras>']
      - '<head>$title (<numbered-series>)<, $place>< late-date><extras>'
      - '<head>$title<any-imprint> (<numbered-genre>)<extras>'
      - [2, '<head><part-title><any-imprint><extras>']
    webpage: [[3, '<head><part-title><·late-date><¶link><end>'], '<head><part-title>, {issued <dotted-date>}<¶link><end>']
    chapter: ['<head><work><any-host><any-series><any-imprint><·cued-pages><extras>']
    journal: [[3, '<in>$container'], '$container']
    journal-numbers:
      - [2, '< $volume>< (late-date)><, german-issue><, cued-pages>']
      - [2, '<, year-of-issue><, german-issue><, late-date><, cued-pages>']
      - '< volume-and-issue><, late-date><: $pages>'
      - '<, $volume><, $issue><, late-date><, cued-pages>'
      - '?issue <, german-issue>/$year<, cued-pages>'
      - [0.4, '?issue  $issue/$year<, cued-pages>']
      - [0.3, '?issue  $year/$issue<, cued-pages>']
    year-of-issue: ['Jg. $volume', '$volume. Jg.', 'Jahrgang $volume']
    german-issue: ['H. $issue', 'Heft $issue', 'Nr. $issue']
    article-newspaper: ['<head><work><journal><news-date><news-page><extras>']
    news-date: [[2, ', {issued <dotted-date>}'], ' {issued <dotted-date>}', ' {issued vom <dotted-date>}', ', {issued <day>. <german-month> <some-year>}']
    news-page: ['', ', {page S. %#}', ': {page %#}', ', {page %}', [0.4, ', {page @#%}'], [0.3, ': {page @%}']]

# The same styles, for works in German.
german-works:
  <<: *german
  weight: 7
  language: '\b(?:und|der|die|des|zur|von|im)\b'

# Italian and French bibliographies of books, many of which are read from scans.
romance-lists:
  weight: 4.5
  types: {book: 100}
  dropped: {author: 0, issued: 0, page: 1, translator: 1, collection-title: 1}
  added: {publisher-place: 1}
  place_alone: 0.55
  language: '\b(?:della|delle|degli|di|del|nel|nella|il|et|du|les|la|y)\b'
  rules:
    first-name: [[3, '$family $initials'], [2, '$FAMILY $initials'], [3, '$family, $initials'], '$FAMILY, $initials', [3, '$initials $family'],
                 [2, '$initials $FAMILY'], '$family, $given', '$FAMILY $given', '$family $given']
    next-name: ['<first-name>']
    between: [[4, ', '], '-', ' - ', '; ']
    before-last: [[5, '<between>'], ' e ', [0.5, ' et ']]
    after-names: [[12, ', '], '; ', [0.5, ': '], [0.5, '. ']]
    volumes: [[20, ''], ', {volume % voll.}', ', {volume % v.}', ', {volume voll. %}', ', {volume vol. <numeral>}',
              [0.3, ', {volume vol. <numeral>, parte <numeral>}'], [0.5, ', {volume <numeral>}'],
              [0.5, ', {note <reprinted>}']]
    reprinted: [rist. anast., ristampa, reprint, rist., réimpr., nuova ed.]
    published-in: [[40, '$year'], [2, '{issued 18##-18##}'], '{issued 19##-##}', '{issued 1%## / ##}', '{issued <misread-one>%##}', [0.5, '{issued 19##%}'],
                   [0.5, '{issued s. d.}'], [0.3, '{issued s. a.}']]
    misread-one: [i, I, l]
    issuer: [[2, '$publisher'], '{publisher $surname}']
    facts: [[6, '!publisher $place <published-in>'], [3, '!publisher $place, <published-in>'], [4, '?publisher <issuer>, $place, <published-in>'],
            [4, '?publisher $place, <issuer>, <published-in>'], '?publisher <issuer>, $place <published-in>', '?publisher $place, <issuer> <published-in>']
    published: [[14, ', <facts>'], '. <facts>', ' (<facts>)', [0.5, '!publisher  <facts>']]
    compiled-by: [[3, a cura di], [2, dir.], éd., ed., cur., coord.]
    names: [[14, '$authors'], '{editor $authors (<compiled-by>)}']
    book: ['?authors <names><after-names>$title<volumes><published><end>']

# Law reviews, whose small capitals come out of a PDF as capitals, and the cases that they cite.
law:
  weight: 4
  types: {article-journal: 33, book: 21, chapter: 20, article-newspaper: 6, legal_case: 22}
  switches: {capitals: 0.6}
  dropped: {issue: 1, author: 0}
  rules:
    direct-name: ['$given $family']
    before-last: [' & ']
    capital-authors: ['?capitals $AUTHORS', '!capitals $authors']
    capital-title: ['?capitals $TITLE', '!capitals $title']
    capital-host: ['?capitals $CONTAINER', '!capitals $container']
    review-name: ['$surname L. Rev.', '$city L.J.', 'U. $noun L. Rev.', '$surname J.L. & Pol’y', 'J. $noun L.', 'Am. J. Int’l L.',
                  'Harv. L. Rev.', 'Yale L.J.', 'Stan. L. Rev.', 'Colum. L. Rev.', 'N.Y.U. L. Rev.', 'U. Chi. L. Rev.']
    capital-review-name: ['$SURNAME L. REV.', '$CITY L.J.', 'U. $NOUN L. REV.', 'J. $NOUN & L.', 'HARV. L. REV.', 'YALE L.J.', 'MICH. L. REV.']
    review: ['<capital-host>', '!capitals {container-title <review-name>}', '?capitals {container-title <capital-review-name>}']
    cited: [[3, '%##'], '%#', '%###', [2, '%##–##'], [0.4, '%## n.%#']]
    pinpoint: [[2, ', {locator <cited>}'], '']
    book-page: [[2, ' {locator <cited>}'], '']
    explanation: [[8, ''], ' ({note <gerund> that $topic})', ' ({note <gerund> the $noun of $topic})']
    gerund: [arguing, noting, holding, discussing, describing, finding]
    closing-editors: ['?several-editors $inner-editors eds.', '!several-editors $inner-editors ed.']
    closing-edition: ['?edition {edition 2d ed.}', '?edition {edition %th ed.}', '?edition {edition rev. ed.}']
    closing: [' (<closing-editors, ><closing-edition >$year)']
    article-journal: ['<$authors, >$title, $volume <review>< $first-page><pinpoint>< ($year)><explanation><end>']
    book: ['<capital-authors, ><capital-title><book-page><closing><explanation><end>']
    chapter: ['<$authors, >$title, <in-book>< $first-page><pinpoint><closing><end>']
    in-book: ['in <capital-host>']
    article-newspaper: ['<$authors, >$title, <capital-host>, {issued <short-month> <day>, <some-year>}, {page at @%}<end>',
                        '<$authors, >$title, <capital-host> ({issued <short-month> <day>, <some-year>})<, $url><end>']
    party: [[6, '$surname'], [2, United States], State, 'The People', '$noun Corp.', '$surname $noun, Inc.', '@. & @. @. Ry. Co.', '@.@. $surname Co.',
            'City of $city', '$surname & Sons', 'Bd. of $noun', '<acronym>']
    reporter: [[3, U.S.], [2, F.3d], [2, F.2d], F. Supp. 2d, F. Supp., S. Ct., N.E.2d, P.2d, A.2d, So. 2d, S.W.3d, Ill., Mass., N.Y.2d, NY2d, AD2d, Cal.Rptr.3d, Cal. App. 4th]
    court: [[3, '%th Cir.'], 2d Cir., D.C. Cir., S.D.N.Y., N.D. Cal., D. Mass., Tex. App., Del. Ch.]
    decided: [' ({issued <some-year>})', ' ({court <court>} {issued <some-year>})']
    parties: ['{title <party> v. <party>}', [0.1, '{title <party> v <party>}']]
    report: ['{volume %##} {reporter <reporter>} {page %##}']
    history: ['', ', {note <outcome> <report> [<court> <some-year>]}']
    outcome: [revg, affg, affd, revd, lv denied, cert denied]
    parallel: ['', ' [{note <report>}]']
    legal_case:
      - [8, '<parties>, <report><pinpoint><decided><explanation><end>']
      - '<parties> ({issued <some-year>}) <report><pinpoint><parallel><end>'
      - '<parties> (<report> [{issued <some-year>}]<history>)<end>'

# Citations in English footnotes, which often name no publisher, and end with the page cited.
english-notes:
  weight: 6
  types: {book: 48, chapter: 20, article-journal: 30, legislation: 2}
  dropped: {author: 0, issued: 0, page: 0, translator: 1, collection-title: 1}
  place_alone: 0.35
  rules:
    direct-name: [[5, '$given $family'], [4, '$initials $family'], [2, '$close-initials $family'], [2, '$letters $family'], [1.5, '$family']]
    before-last: [[4, ' and '], ' & ', '/']
    head: ['<$authors, >']
    part-title: [[4, '‘$title’'], [3, '“$title”'], [2, '$title']]
    cited: [[3, '%#'], [3, '%##'], '%', [2, '%##–##'], '%#-%#', '%## ff.', '%# f.', '%## n. %', '%#, %##']
    pinpoint: [[4, ''], [4, ' {locator <cited>}'], [3, ', {locator <cited>}'], ', {locator at <cited>}', [0.4, ', {locator especially <cited>}'],
               [0.6, ', {locator ch. %}'], [0.3, ', {locator chs. % and %}'], [2, ', {page p. %##}'], ', {page pp. %#–%##}']
    short-edition: ['?edition {edition <ordinal> edn}', '?edition {edition <ordinal> ed.}']
    facts: [[4, '<short-edition, >$year'], [3, '<short-edition, >$place, $year'], [2, '<short-edition, >$place $year'],
            [3, '<short-edition, >$publisher $year'], [2, '<short-edition, >$place: $publisher, $year'], '$publisher, <$place, >$year',
            [0.6, '<short-edition, >{publisher <acronym>} $year']]
    published: [[8, ' (<facts>)'], ', <facts>']
    book: [[12, '<head>$title<, cued-volume><published><pinpoint><end>'], [0.6, '<head>$title, {locator <cited>}<end>']]
    in: [[5, 'in '], 'in: ', [0.2, '[in:] ']]
    any-host: [[3, '<editors-and-host>'], [2, '<in-host><, edited-by>']]
    after-editors: [[4, ', '], ' ']
    own-pages: ['', ' $first-page', ' $pages', ', $pages', ', <cued-pages>', [0.4, ' {page $first-page (<cited>)}'], [0.4, ', {page pp. $pages, here p. %#}']]
    chapter: ['<head><part-title><comma> <any-host><published><own-pages><end>']
    comma: [',', '']
    later-page: [[4, ''], ', {locator <cited>}', ', {locator at <cited>}']
    article-journal:
      - [3, '<$authors><comma> ‘$title’ ($year)< volume-and-issue> $container $first-page<later-page><end>']
      - '<$authors><comma> ‘$title’ [$year] $container< volume-and-issue><end>'
      - '<$authors><comma> ‘$title’ [$year] $container $first-page<later-page><end>'
      - [2, '<head><part-title>, $container< $volume> ($year)<own-pages><end>']
      - '<head><part-title>, $container< $volume><, cued-issue> ($year): $pages<end>'
      - '<head><part-title>, $volume $container ($year) $first-page<later-page><end>'
    jurisdiction: ['', ' ({note Cth})', ' ({note N.S.W.})', ' ({note U.K.})', ' ({note Vic})']
    legislation: ['{title $topic Act} {issued <some-year>}<jurisdiction><provision><end>']
    provision: ['', ', {section s. %#}', ' {section s %#(%)}']

# And in German, French and Italian ones.
continental-notes:
  weight: 6
  types: {book: 50, chapter: 24, article-journal: 26}
  dropped: {author: 0, issued: 0, page: 0, translator: 1, collection-title: 1}
  added: {publisher-place: 1}
  place_alone: 0.75
  language: '\b(?:und|der|die|des|zur|von|im|et|du|les|della|di)\b'
  rules:
    direct-name: [[5, '$given $family'], [3, '$initials $family'], [1.5, '$family'], [0.7, '$family, $given'], [0.4, '$initials $FAMILY']]
    between: [[2, '/'], ' / ', ', ']
    before-last: [[6, '<between>'], ' und ']
    others: [' u.a.', ' et al.']
    head: [[4, '<$authors, >'], '<$authors: >']
    editor-cue: [[3, ' (Hrsg.)'], [3, ' (Hg.)'], ' (dir.)', ' (a cura di)']
    edited-by: ['hrsg. von $inner-editors', 'hg. v. $inner-editors', 'a cura di $inner-editors']
    in: [[5, 'in: '], 'in ']
    after-editors: [[3, ', '], ': ']
    cued-volume: [[2, 'Bd. $volume'], 'vol. $volume', 't. $volume']
    cued-edition: ['?edition {edition %. Aufl.}']
    facts: [[10, '$place $year'], [2, '$place, $year'], [4, '$place, $publisher, $year'], [2, '$place: $publisher $year'], '$publisher, $place $year',
            '$year', [0.2, '$place {issued o.J.}'], [0.2, '$place, {issued s. d.}']]
    published: [[5, '<, cued-edition>, <facts>'], ' (<facts>)']
    cited: [[3, '%#'], [3, '%##'], [2, '%##–###'], [2, '%## ff.'], [2, '%# f.']]
    page-cited: [[3, ''], [4, ', {page S. <cited>}'], ', {page p. <cited>}', ', {locator <cited>}', [0.3, ', {locator Rn. %#}']]
    own-pages: [[4, ', S. $pages'], ', $pages', ', {page S. $pages, hier S. <cited>}', ', {page $first-page (<cited>)}', ', pp. $pages', '']
    book: ['<head>$title<, cued-volume><published><page-cited><end>']
    any-host: [[6, '<editors-and-host>'], [2, '<in-host><, edited-by>'], [0.6, '{editor in: <idem>}, $container']]
    idem: [ders., dies., idem, Id.]
    chapter: [[15, '<head>$title, <any-host><published><own-pages><end>'],
              '<head>$title, {editor in: $surname/$surname} {page $first-page (<cited>)}<end>']
    journal: [[4, 'in: $container'], [2, '$container'], '{container-title in: <acronym>}']
    journal-town: ['', ' ({container-title $town})']
    article-journal:
      - [5, '<head>$title, <journal>< $volume> ($year)<own-pages><end>']
      - [1.5, '<head>$title, <journal><journal-town>, Nr. $issue/$year<own-pages><end>']
      - '<head>$title, <journal>, $issue/$year<own-pages><end>'
      - '<head>$title, <journal> $issue/$year<own-pages><end>'
      - '<head>$title, <journal> $year<own-pages><end>'
      - '<head>{container-title <acronym>} $year, {page $first-page (<cited>)}<end>'

# Citations in notes of a work that is given in full elsewhere, and so have no title.
short-forms:
  weight: 1.6
  types: {book: 1}
  dropped: {author: 0, issued: 0}
  rules:
    people: [[8, '$surname'], [2, '$surname/$surname'], '$surname and $surname', '$surname und $surname', '$surname et al.', [0.5, '$surname u.a.'],
             [2, '@. $surname'], [3, '$first-author']]
    direct-name: ['$given $family']
    cited: [[3, '%#'], [3, '%##'], [2, '%##–###'], [2, '%## ff.'], '%# f.']
    page-cited: [[2, ''], [3, ', {page S. <cited>}'], [2, ', {page p. %##}'], [2, ' {locator <cited>}'], ', {locator <cited>}']
    earlier: [[2, op. cit.], [2, a.a.O.], a. a. O., loc. cit., 'op. cit., n. %#', 'supra note %#', 'above n. %#']
    earlier-note: ['oben N. %#', 'Anm. %#', 'wie Anm. %#', 'Fn. %#', 'o. Fußn. %#', 'n %#', 'supra n. %#', 's. Anm. %']
    book:
      - [3, '{author <people>} ($year)<page-cited><end>']
      - [2, '{author <people>} ($year: {locator <cited>})<end>']
      - '{author <people>} ($year, {locator <cited>})<end>'
      - [2, '{author <people>} $year<page-cited><end>']
      - [3, '{author <people>}, {note <earlier>}<page-cited><end>']
      - [3, '{author <people>} ({note <earlier-note>})<page-cited><end>']
