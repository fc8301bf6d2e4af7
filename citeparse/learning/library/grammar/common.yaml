# The rules that most styles share, in the notation of derivation.py. A reference is the rule named after its type.
# The switch `year-first` puts the year after the names, and `untitled` leaves out the title of a part.
habits: ['¶', '·', first-name, next-name, inner-name, direct-name, inverted-name, between, before-last]
rules:
  '¶': [[10, '. '], [7, ', '], [0.6, '; '], [0.5, ' ']]
  '·': [[12, ', '], [2, '. '], [0.6, ' '], [0.3, '; ']]
  end: [[5, '.'], '']

  # Names. $authors are written as at the head of a reference, and $inner-editors as inside one.
  direct-name: [[5, '$initials $family'], [4, '$given $family'], '$close-initials $family', [0.3, '$letters $family'],
                [0.4, '$initials $FAMILY'], [0.2, '$given $FAMILY']]
  inverted-name: [[5, '$family, $initials'], [2, '$family, $close-initials'], [3, '$family, $given'], [2, '$family $letters'],
                  '$family $initials', [0.5, '$family $close-initials'], [0.5, '$family $spaced-letters'], [0.3, '$family, $letters'],
                  [0.6, '$FAMILY, $initials'], [0.3, '$FAMILY, $given'], [0.4, '$FAMILY $given']]
  first-name: ['?inverted <inverted-name>', '!inverted <direct-name>']
  next-name: [[3, '?inverted <inverted-name>'], '<direct-name>']
  inner-name: ['?inverted <inverted-name>', '<direct-name>']
  name-ending: [[400, ''], ' Jr', ' Jr.', ', Jr.', [0.3, ' III'], [0.5, '?inverted  van'], [0.5, '?inverted  von'], [0.7, '?inverted  de']]
  between: [[8, ', '], [2, '?inverted ; ']]
  before-last: [[4, ' and '], [3, '<between>and '], [3, '<between>'], ' & ', '<between>& ']
  others: [[4, ' et al.'], [3, ', et al.'], [0.3, ' and others']]
  editor-cue: ['?several-editors <editors-word>', '!several-editors <editor-word>']
  editors-word: [[3, ', editors'], [3, ' (Eds.)'], [3, ' (eds.)'], [2, ' (eds)'], [2, ', eds.'], [2, ', Eds.'], ', eds', ' (Eds)', ' (editors)']
  editor-word: [[3, ', editor'], [3, ' (Ed.)'], [4, ' (ed.)'], [2, ', ed.'], [2, ', Ed.'], ' (ed)', ' (editor)']
  cued-editors: ['$inner-editors<editor-cue>']
  edited-by: [[3, 'edited by $inner-editors'], [2, 'Ed. by $inner-editors'], 'ed. by $inner-editors', [2, 'ed. $inner-editors'],
              'Edited by $inner-editors', '?several-editors eds. $inner-editors', [0.5, 'ed $inner-editors']]
  later-editors: [[3, '<¶edited-by>'], [0.3, '<·(cued-editors)>'], [3, '<·cued-editors>'], '< (cued-editors)>', '< (edited-by)>']
  book-editors: ['?authors <later-editors>']
  translated: ['Trans. by $inner-translators', 'translated by $inner-translators', 'trans. $inner-translators']

  # The head: a label, the names and perhaps the year.
  label: [[6, ''], [6, '[$label] '], [2, '$label. '], [0.5, '$label '], [0.3, '($label) '], [0.3, '$label) '], [1, '<named-label>']]
  named-label:
    - [2, '[{citation-number $lead et al., $year}] ']
    - '[{citation-number $lead and $second, $year}] '
    - '[{citation-number $lead $year}] '
    - '[{citation-number $lead et al.($year)$lead, $surname, and $second}] '
    - [2, '{citation-number $lead et al. ($year)} ']
    - [4, '!several-authors !year-first {citation-number $lead ($year)} ']
    - '?several-authors {citation-number $lead and $second ($year)} '
    - '?several-authors {citation-number $lead, $second ($year)}: '
    - [0.5, '{citation-number $lead et al. [$year]} ']
  names: ['$authors', '!authors $editors<editor-cue>']
  head: ['!year-first <label><led>', '?year-first <label><names><early-date>']
  led: ['?authors <names><after-names>', '!authors ?editors <names><after-names>']
  after-names: [[10, '¶'], [2, ': '], '. ', ', ']
  early-date: [[4, ' ($year). '], [2, ' ($year) '], [2, ' ($year), '], ' ($year): ', [3, '. $year. '], [2, ', $year. '], ' $year, ', ' $year ',
               ', $year, ', ' $year. ', [0.5, ': $year, '], [0.5, ', $year: '], [0.3, ' [$year], '], [0.3, '. ($year). '],
               [0.3, ' ($year, <long-month>). '], [0.2, '. <month> $year. '], [0.1, ' {issued <day> % $year} '], [0.01, '. ']]
  date: [[12, '$year'], [2, '<month> $year'], [0.2, '<month> <day>, $year'], [0.2, '% $year']]
  late-date: ['!year-first <date>']

  # Titles
  part-title: [[12, '$title'], [6, '“$title”'], [1.5, '‘$title’'], [0.5, '"$title"']]
  work: ['!untitled <part-title¶>']
  in: [[6, 'In '], [4, 'in '], [3, 'In: '], 'in: ', [1.5, '']]
  host: [[14, '$container'], [0.7, '‘$container’'], [0.3, '“$container”']]

  # Numbers
  volume-word: [[5, vol.], [4, Vol.], [3, volume], Volume, [0.5, vol], [0.2, v.]]
  cued-volume: ['<volume-word> $volume']
  cued-issue: [[6, 'no. $issue'], [2, 'No. $issue'], [0.5, 'issue $issue'], [0.5, 'number $issue']]
  cued-pages: [[8, '?range pp. $pages'], [4, '?range pages $pages'], '?range pp $pages', '?range pp.$pages', [0.5, '?range Pp. $pages'],
               [1.5, 'p. $pages'], [0.5, '!range page $pages'], [0.3, 'p $first-page'], [0.1, '?pages !range {page p. %## ###}'],
               [0.4, '?issue {page <article-word> <small-number>}']]
  article-word: [[2, Article], Article ID, Art. no., art.]
  any-pages: [[5, '<cued-pages>'], '$pages']
  volume-and-issue: ['$volume<($issue)>', [0.3, '$volume< ($issue)>'], '!volume ($issue)']
  chapter-number: [[30, ''], '{note chapter %}', '{note chap. %#}', '{note ch. %}']
  ordinal: [[3, 2nd], [2, 3rd], 1st, '%th', [2, second], [2, Second], third, Third, fourth, Fifth, '%', '%.']
  cued-edition: [[15, '?edition {edition <ordinal> <edition-word>}'], '?edition {edition <revised> <edition-word>}',
                 '?edition {edition <spelt-ordinal>}']
  revised: [Revised, revised, Rev., New, Revised and updated, Second revised, 2nd enlarged, Enlarged]
  spelt-ordinal: [[2, Second], Third, Fourth]
  edition-word: [[4, edition], [4, ed.], [2, edn.], edn, Edition]

  # A series, with the volume or the number in it. A book outside any series may have a volume of its own.
  series:
    - [9, '?volume <cued-volume> of $series']
    - [0.6, '?volume <cued-volume>, of $series']
    - [0.4, '$volume of $series']
    - [0.3, '?volume Bd. $volume von $series']
    - [5, '?volume $series·<cued-volume>']
    - [2, '?volume $series {collection-title <small-number>}']
    - [0.7, '?volume $series, {collection-title <small-number>}']
    - [1.5, 'ser. $series<·cued-volume>']
    - [0.7, '?volume {volume <number-word> <small-number>} in $series']
    - [0.5, '?volume $series, {volume No. <small-number>}']
    - [6, '!volume $series']
    - '!series <cued-volume>'
  number-word: [Number, number, No., no.]
  bare-series: [[5, '$series'], [2, 'ser. $series']]
  any-series: [[12, '<·series>'], [5, '<¶series>'], [2, '< (series)>']]

  # The imprint
  imprint: [[10, '$publisher<, $place>'], [6, '$place: $publisher'], [0.4, '$place, $publisher'], [0.3, '$publisher: $place'],
            [0.3, '$publisher $place'],
            [5, '!publisher $place']]
  dated-imprint: ['<imprint><, late-date>', '!publisher !place <late-date>']
  any-imprint: [[6, '<¶imprint><·late-date>'], '< (dated-imprint)>', [0.3, '<¶imprint>< (late-date)>'], [0.2, '<¶imprint><; late-date>']]

  # What follows the reference proper
  doi: [[3, 'doi: $doi'], [3, 'doi:$doi'], [3, 'DOI: $doi'], 'DOI $doi', [4, 'https://doi.org/$doi'], 'http://dx.doi.org/$doi',
        'URL https://doi.org/$doi', [0.3, '$doi']]
  url: [[4, '$url'], [3, 'URL $url'], [3, 'URL: $url'], [2, '[Online]. Available: $url'], 'Available at $url', 'Available at: $url',
        'Available from: $url', 'Retrieved from $url', [0.5, '‹$url›'], [0.5, 'url: $url'], [0.3, '($url)']]
  visited: [[5, ''], '?url  ({accessed visited on <some-date>})', '?url . {accessed Accessed: <some-date>}', '?url  [{accessed Accessed <some-date>}]',
            '?url , {accessed accessed <some-date>}', '?url  ({accessed Accessed <some-date>})', '?url . {accessed Last accessed <some-date>}',
            [0.5, '?url . [{accessed Online; accessed <day>-<long-month>-<some-year>}]']]
  link: ['<url><visited>']
  standard-number: ['ISBN $isbn', 'ISBN: $isbn', [2, '?issue {identifier ISSN <issn-number>}'], '?issue {identifier ISSN: <issn-number>}',
                    '?issue {identifier MR %######}', [10, '?issue '], [0.01, '']]
  eprint: [[4, '{identifier <preprint>}'], '{identifier arXiv: <arxiv-number> [<arxiv-class>]}', [0.3, '{identifier eprint: <arxiv-number>}'],
           [0.4, '{identifier <arxiv-number>}'], [0.3, '{identifier ArXiv:<arxiv-number>}']]
  remark: ['To appear', 'to appear', 'In press', 'Submitted', 'In Russian', 'in German', 'Publisher: $press', 'Special issue on $topic',
           'Translated from the French', 'With an appendix by @. $surname', 'Reprint of the <some-year> edition', 'Invited paper',
           'Extended abstract', 'R package version %.#.#', 'Cited on page %#', 'cit. on p. %#']
  rarity: [[40, ''], [2, '<eprint>'], [2, '{note <remark>}'], [0.5, '({note <remark>})'], [0.3, '{identifier PMID: %#######}'],
           [0.2, '{identifier hdl:%####/%###}']]
  extras: [[3, '<¶standard-number><¶doi><¶link><¶rarity><end>'], '<. standard-number><. doi><. link><. rarity><end>',
           '~ <¶doi><¶link><¶rarity>', [0.5, '.< doi>< link>< rarity>']]

  # The types
  article-journal: ['<head><work><journal><journal-numbers><extras>']
  journal: [[12, '$container'], 'In: $container', [0.2, '$container, {publisher <society>}']]
  journal-numbers:
    - [5, '?volume <·volume-and-issue><:$pages><, late-date>']
    - [2, '?volume < volume-and-issue><: $pages><, late-date>']
    - [3, '< volume-and-issue><, any-pages>< (late-date)>']
    - [4, '<, cued-volume><, cued-issue><, cued-pages><, late-date>']
    - '< $volume><, $issue>< (late-date)><, $pages>'
    - [2, '< $volume>< (late-date)><, cued-issue><, any-pages>']
    - [2, '< volume-and-issue>< (late-date)>< $pages>']
    - [2, '< $volume><, $first-page>< (late-date)>']
    - '?volume !year-first <. late-date>;<volume-and-issue><:$pages>'
    - [2, '?volume  $volume<.$issue>< (late-date)><, cued-pages>']
    - '<, $volume><, $issue><, $pages><, late-date>'
    - '<, late-date><, volume-and-issue><, any-pages>'
    - [0.5, '< volume-and-issue>< $pages><, late-date>']
    - [0.5, '~ <·cued-volume><·cued-pages><·late-date>']
    - [0.5, '<, late-date>']
    - [0.3, '?range  $volume: $issue, $pages<, late-date>']
    - [0.2, '?volume  {container-title (%)} $volume< (late-date)><, cued-issue><, $pages>']

  book:
    - [6, '<head>$title<book-editors><·translated><any-series><¶imprint><·cued-edition><·late-date><extras>']
    - [6, '<head>$title<·cued-edition><book-editors><any-series><any-imprint><extras>']
    - '<head>$title<any-series><·cued-edition><any-imprint><·cued-pages><extras>'
    - '<head>$title<·bare-series><¶imprint><·late-date><·cued-volume><extras>'
    - [0.7, '<head>$title< ($series)><¶imprint><·late-date><·cued-volume><extras>']
    - '<head>$title<¶cued-volume><¶$series><¶cued-edition><any-imprint><extras>'
    - '<head>$title<book-details><extras>'
    - [0.6, '?volume <head>$series, <cued-volume>, $title<·cued-edition>< (dated-imprint)><extras>']
    - [0.4, '<head>“$title”<any-series><any-imprint><extras>']
  book-details: ['~ <any-series><¶imprint><·cued-edition><·late-date>']

  chapter: ['<head><work><contained><extras>']
  paper-conference: [[12, '<head><work><contained><extras>'], '<head><work><at-a-meeting><extras>']
  contained:
    - [6, '<editors-and-host><any-series><·chapter-number><·any-pages><¶imprint><·cued-edition><·late-date>']
    - [5, '<editors-and-host><any-series><any-imprint><·chapter-number><·any-pages>']
    - [5, '<host-and-editors><·cued-edition><any-series><any-imprint><·any-pages>']
    - [2, '<host-and-editors><any-series><·any-pages><any-imprint>']
    - [2, '<editors-and-host><any-series><·cued-pages><·$place><·late-date><¶$publisher>']
    - [2, '<in-host><·bare-series><later-editors><·cued-volume><¶imprint><·late-date><·cued-pages>']
    - '<in-host><·bare-series><later-editors><¶imprint><·late-date><·cued-volume><·cued-pages>'
    - '<in-host><any-series><later-editors>< (dated-imprint)>< cued-pages>'
    - '<host-and-editors><¶cued-volume><¶$series><¶imprint><·late-date><·cued-pages>'
    - [1.5, '<editors-and-host><, cued-edition>< (any-pages)><any-series><any-imprint>']
    - [0.4, '{page Pages $pages of}: <any-host><any-series><any-imprint>']
    - '<any-host><¶imprint><·late-date><any-series><·cued-pages>'
    - '<in-host>< (place-and-date)><later-editors><any-series><·$publisher><·cued-pages>'
    - [3, '<any-host><part-details>']
    - [0.7, '<any-host><any-series>< $publisher><: $pages>']
    - [1.5, '<in-host><, cued-editors><any-series><. imprint><, $pages>']
    - [0.7, '?volume in $series, <cued-volume>, $container<later-editors>< (dated-imprint)><, $pages>']
  part-details: ['~ <any-series><¶imprint><·any-pages><·late-date>']
  place-and-date: ['$place<, late-date>', '!place <late-date>']
  in-host: ['<in><host>']
  editors-and-host: ['?editors <in-editors><after-editors><host>', '!editors <in-host>']
  in-editors: ['<in><cued-editors>']
  after-editors: [[6, ', '], [2, ' '], '. ', ': ', [0.2, ', , ']]
  host-and-editors: ['<in-host><later-editors>']
  any-host: ['<editors-and-host>', '<host-and-editors>']
  at-a-meeting:
    - '<presented> {container-title <nth> <meeting-kind> on $topic}, {publisher-place <venue>}<, late-date>'
    - [0.7, '<presented> {container-title <proceedings-of-a-talk>}, {publisher-place <venue>}, {issued <days>}']
    - [0.8, '{container-title Proc. <society-of-volumes>} {volume <large-volume>}, {page <article-number>}< (late-date)>']
    - [2, '<in-host>, {publisher-place <venue>}<, late-date><, cued-pages>']
    - '<in-host>, ({publisher-place <venue>})<, cued-pages><, $publisher><, late-date>'
    - '<in-host> {container-title (<venue>) (<acronym> ’##)}<. imprint><, $pages>'
    - '<in-host>, {collection-title <acronym> ’##}<, cued-pages><, $place><, late-date><. $publisher>'
  society-of-volumes: [[2, SPIE], '<acronym>']
  presented: [[2, Paper presented at the], presented at the, Presented at the, Poster presented at the, Paper prepared for the,
              Paper presented to the, Talk given at the, Invited talk at the, Abstracts of the]
  proceedings-of-a-talk: ['<nth> Annual Meeting of the $topic Association', '<acronym> <meeting-kind> “$topic”', '<meeting-kind> of the <agency>']

  thesis:
    - [6, '<head><part-title>¶$genre<·$publisher><·$place><·late-date><extras>']
    - '<head><part-title> ($genre)<¶$publisher><·$place><·late-date><extras>'
    - '<head><part-title> [$genre]<¶imprint><·late-date><extras>'
    - '<head><part-title><¶imprint><·late-date>¶$genre<extras>'
  report:
    - [5, '<head><part-title>¶<numbered-genre><·$publisher><·$place><·late-date><extras>']
    - [3, '<head><part-title><¶$publisher><·$place>·<numbered-genre><·late-date><extras>']
    - '<head><part-title> (<numbered-genre>)<any-imprint><extras>'
    - '<head><part-title><report-details><extras>'
    - [2, '<head><part-title><any-imprint><extras>']
    - [0.4, '<head><part-title>. <numbered-genre>< $publisher>< $place><·late-date><extras>']
    - [0.4, '<head><part-title> ({genre $topic} <numbered-genre>)<any-imprint><extras>']
  numbered-genre: [[4, '$genre< $number>'], '$genre No. $number', [0.3, '$genre Number $number'],
                   [0.7, '{genre <acronym>} $genre< $number>'], [0.5, '{genre <acronym>} $genre No. $number']]
  report-details: ['~ <¶numbered-genre><¶imprint><·late-date>']
  webpage:
    - [4, '<head><part-title><·late-date><¶link><end>']
    - [3, '<head><part-title><¶link><·late-date><end>']
    - '<head><part-title><¶$container><·late-date><¶link><end>'
    - [2.5, '<label>{organisation <brand>}<after-names><part-title><, date><. link><end>']
    - [0.5, '<label>{organisation <brand>}. <part-title>. <link><end>']
    - [0.5, '<label>{organisation <brand>}. $title, <date>. {accessed <changed> <some-date>}. <url><end>']
    - [0.5, '<label>{organisation <brand>}<early-date><part-title><. link><end>']
    - [1.2, '<label>{title <terse-title>}<before-link><link><end>']
    - [0.3, '<head>$title¶{note Version %.#}<·late-date><¶link><end>']
  before-link: [[5, '. '], ', ', '. — ', ' ', ': ']
  changed: [Last modified, Last updated, Last visited, Accessed on, Retrieved]
  article:
    - [5, '<head><work><eprint><·late-date><end>']
    - [3, '<head><part-title><·late-date>¶<eprint><end>']
    - '<head><part-title>< (late-date)>·<eprint><end>'
    - '<head><work>{container-title CoRR}·{identifier abs/<arxiv-number>}<·late-date><end>'
    - [0.5, '<head><part-title><·late-date>¶{identifier <arxiv-number>}<end>']
    - [0.5, '<head><work>{identifier arXiv e-prints, <preprint>}<·late-date><end>']
    - [0.5, '<head><work>{identifier <preprint>}< late-date><end>']
    - [0.5, '<head><part-title><·late-date>¶{URL URL https://arxiv.org/abs/<arxiv-number>}<end>']
    - [0.5, '<head><part-title><·late-date>¶{genre <unpublished>}<end>']
    - [0.7, '<head><part-title>¶{genre <unpublished>}, {publisher <institution>}<·late-date><end>']
  unpublished: [Preprint, preprint, Unpublished manuscript, Manuscript, manuscript, Mimeo, Working paper, Manuscript under review,
                Manuscript submitted for publication, Manuscript in preparation, Working draft]
