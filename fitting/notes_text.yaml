# The grammar of invented footnotes. Alternatives stand between bars, and one that ends in *3 is three times as likely.
# {name} is another symbol of the note's language or of `all`, {name?} is there half the time, {^name} has a capital,
# and each # becomes a digit. <c>…</c> is a citation, <l>…</l> a lead-in, and all else is a remark.
# notes_text.py supplies: family given title short journal place publisher body url word words salad real styled law.
all:
  note: >-
    {cites} *26 | {^lead} {cites} *24 | {remarks} *17 | {remarks} {^lead} {cites} *8 | {remarks} {cites} *2
    | {^lead?} {cites} {remarks} *7 | {^lead?} {cites} {dash?} {^lead} {cites} *6 | {^clause}{stop} {lead} {cites} *4
    | {remarks?} {^lead} {cites} {remarks} {^lead} {cites} {remarks?} *4 | {^quotation}{quote_end} {lead?} {cites} *2
    | {^lead?} {chain}{quote_mark} {quotation}. {remarks?} *2 | {remarks?} {^mention}. {remarks?} *9
    | {^clause} ({lead?} {chain}). {remarks?} *2 | {^lead?} {chain}, {comment}. *3 | {front} *7 | {lettered} *2
    | {run_on} *1 | {^framed}. *2 | {^lead?} {dated_chain}. *3 | {^lead?} {bare_chain}. *3
  stop: ' ; *3 | , *2 | : *2 | . | {dash}'
  dash: '- | – | —'
  quote_end: '. | , | : | ; | '
  quote_mark: ': *3 | , | .'
  cites: '{chain}. *12 | {chain} | {chain}. {cites} *2'
  chain: '{cite} *13 | {cite}; {chain} *6 | {cite}{link} {chain} *2 | {cite} ({aside}){more_chain?}'
  more_chain: '; {chain}'
  bare_chain: '<c>{bare}</c>; {bare_chain} | <c>{bare}</c>; {chain} *2 | {chain}; <c>{bare}</c> *2 | <c>{bare}</c>'
  bare: '{ibid} | {families}, {short} *3 | {families}, {lq}{short}{rq} | {idem}, {short}'
  long_title: '{title} *3 | {title} {period} *2 | {title} {year}'
  period: '{year}–{year} *2 | {year}-{year} | {year} - {year} | {year}/##'
  link: '; <l>{and}</l> *2 | , <l>{and}</l> | {space}<l>{and}</l> | ; {lead} *5 | , {lead} | , <l>{quoted_in}</l>'
  cite: >-
    <c>{full}</c> *34 | <c>{brief}</c> *24 | <c>{real}</c> *16 | <c>{styled}</c> *17 | <c>{legal}</c> *5
    | <c>{web}</c> *4
  legal: '{law}'
  lead: '<l>{signal}</l> *7 | <l>{topical}</l> *3'
  remarks: '{sentence} *5 | {sentence} {remarks} *4'
  sentence: >-
    {^clause}. *8 | {^clause}, {conjunction} {clause}. *3 | {^clause}; {clause}. | {^clause}: {quotation}.
    | {^salad}. *5
    | {^clause} ({aside}). *2 | {^clause}, {salad}. *2 | {^salad} ({aside}) {salad}. | {^stock}. *2
    | {^clause}: {listing}.
    | {^salad}? | {^salad} {quotation} {salad}. | {^clause} {salad} {figure} {salad}. *2
  listing: >-
    {family}, {family} {and} {family} | {place}, {place}, {place}
    | {word} ({figure}), {word} ({figure}), {words} ({figure}) | {person} ({place}), {person} ({place})
  aside: >-
    {salad} *3 | {figure} *2 | {acronym} *2 | {words} | {pointer} *2 | {year} | {year}–{year} | {quotation}
    | {person} | {gloss} *3
  gloss: '{stock}'
  figure: >-
    {n} % | {n}% | #,# % | #.# | {year} | {date} | {n} | N = {page} | p < 0.0# | {n}.### | {year}/## | {year}-{year}
    | $ {page}
  quotation: >-
    {lq}{^salad}{rq} *2 | {lq}{^clause}{rq} *2 | "{^clause} […] {salad}" | “{salad}” | {lq}{words}{rq}
    | {lq}{^clause}. {^clause}{rq}
  mention: >-
    {clause} ({dated_chain}) *4 | {clause} ({lead} {dated_chain}) *3 | <c>{narrative}</c> {predicate} *2
    | {according} <c>{narrative}</c> {salad} *2 | {clause} ({dated_chain}) {salad} *2
    | {salad} <c>{narrative}</c> {and} <c>{narrative}</c> {salad}
    | {quotation} ({dated_chain})
  dated_chain: >-
    <c>{dated}</c> *4 | <c>{dated}</c>; {dated_chain} *2 | <c>{dated}</c>, {dated_chain} *2 | <c>{ibid}{at?}</c>
    | <c>{dated}</c> <l>{and}</l> <c>{dated}</c>
  front: >-
    {affiliation} *4 | {affiliation}; {n} {affiliation} *2 | {^contact}: {person}, {affiliation}. {email} *2 | {email}
    | {person}, {affiliation} {email} {remarks} *2 | {affiliation}. {history} {remarks?} *2 | {history}
    | {copyright} {remarks?} *2
    | {contents} | {affiliation} ABSTRACT {remarks} {remarks} Keywords: {words}, {words}; {words}
    | {affiliation} {history} {copyright} | {words} | {table} *2 | {copyright?} {own_citation}: {real}. {history?} *3
    | {history} {journal} {year}; {n}({n}):{range} doi: 10.####/{word}.### {copyright?}
    | {letter} {affiliation}, {letter} {affiliation}. {email?} | {person}, {person}, {person} {affiliation}
    | {^clause} ({figure}; {body}, {place}, {country}). {^salad} [{n}–{n}]. {remarks}
  own_citation: >-
    How to cite this article *2 | Cite this article as | Please cite this paper as | Suggested citation | Citation
    | Como citar este artigo | Cómo citar | Zitiervorschlag | To cite this article
  table: >-
    {word} {figure} {figure} {table} *2 | {^words}, n (%) {n} (##.#) {n} (#.##) 0.### {table} | ({figure}) {table}
    | {words} {n} {n} *2
  contents: '{short} {page} #.# {contents} *2 | {short} . . . . . . . {n}'
  affiliation: >-
    {department}, {university}, {place}, {country} *4
    | {department}, {body}, {page} {family} Road, {place} #####, {country} *2
    | {university}, {place} | {post}, {department}, {university}, {place}, {country} | {body}, {place}, {country}
    | {university}, {department}, {department}. {place}, {acronym}, {country}
  department: >-
    Department of {Words} *5 | School of {Words} | Faculty of {Words} | Key Laboratory of {Words} | Centre for {Words}
    | Institut für {Words} | Departamento de {Words} | Dipartimento di {Words} | Laboratoire de {Words}
    | {Words} Unit | Programa de {Words}
  university: >-
    University of {place} *3 | {place} University *3 | {family} Institute of Technology | Universität {place}
    | Université de {place}
    | Universidad de {place} | Universidade Federal de {place} | Università di {place} | {place} Medical College
    | {place} General Hospital
  post: Professor | Senior Lecturer | Research Fellow | Associate Professor and Head | PhD student | Dr. {person}
  country: >-
    USA | China | India | Germany | Brasil | España | United Kingdom | Japan | Italy | Kenya | P.R. China | Canada
    | Iran | France
  contact: >-
    correspondence | corresponding author | address for correspondence | Kontakt | present address
    | autor para correspondência
  email: >-
    E-mail: {word}@{word}.edu | (e-mail: {word}.{word}@{word}.com).
    | Tel: +## ### ######; Fax: +## ### ####; Email {word}@{word}.org | {word}@{word}.de
  history: >-
    Received {date}; accepted {date}. | Received: {date} Revised: {date} Published: {date}
    | Recibido el {date}, aprobado el {date}. | These authors contributed equally to this work.
  copyright: >-
    © {year} {family} et al. | Copyright © {year} the Author(s). Published by {publisher}.
    | © {year} {publisher}. All rights reserved.
    | This is an open access article under the terms of the Creative Commons Attribution License ({url}), which permits {salad}.
  lettered: >-
    a) <c>{science}</c>; b) <c>{science}</c>{lettered_c?}. *2
    | (a) <c>{science}</c>. (b) <c>{science}</c>. (c) <c>{science}</c>.
    | <l>{^topical}</l>: a) <c>{science}</c>; b) <c>{science}</c>. | (a) <c>{real}</c>; (b) <c>{real}</c>.
  lettered_c: '; c) <c>{science}</c> | ; c) <c>{science}</c>; d) <c>{science}</c>'
  run_on: >-
    <c>{physics}</c>; <c>{sequel}</c>. *2 | <c>{physics}</c>; <c>{sequel}</c>; <c>{physics}</c>.
    | <c>{science}</c>; <c>{science}</c>.
  physics: >-
    {initialled}, {journal} {n}, {page} ({year}) *2 | {initialled} and {initialled}, {journal} {n}, ##{page} ({year})
    | {initialled} et al., {journal} {n} ({year}) {page}
  sequel: >-
    {n}, {page} ({year}) *3 | ibid. {n}, {page} ({year}) | {journal} {n}, {page} ({year})
    | {initialled}, ibid. {n}, {page} ({year})
  science: >-
    {physics} | {initialled}, {initialled}, {initialled}, {journal} {year}, {n}, {range} *2
    | {inverted}; {inverted}; {inverted} {journal} {year}, {n}, {range} *2
    | {inverted}; {inverted} {title}. {journal} {year}, {n}, {page}

  n: '1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 1# *4 | 2# *2 | 3# *2 | 4# | 5# | 6# | 7# | 8#'
  page: '{n} *3 | 1## | 2## | 3## | {n}#'
  range: '{page}-{page} *2 | {page}–{page} *3 | {page} - {page} | {page}–#'
  pages: '{page} *6 | {range} *4 | {page} {ff} *2 | {page}{ff} | {page}, {page} | {range}, {page} {ff}'
  ff: f. | ff. *3 | ff
  year: 19## *5 | 200# *3 | 201# *3 | 202# | 18## | 17##
  roman: I | II | III | IV | VII | XII | XIX
  acronym: '{letter}{letter}{letter} *3 | {letter}{letter} | {letter}{letter}{letter}{letter}'
  initials: '{letter}. *5 | {letter}.{letter}. | {letter}. {letter}. | {letter}.-{letter}.'
  initialled: '{initials} {family}'
  inverted: '{family}, {initials}'
  person: '{given} {family} *4 | {given} {letter}. {family}'
  names: >-
    {person} *6 | {initialled} *6 | {family} *2 | {family}, {given} *2 | {inverted} | {person} {and} {person} *2
    | {initialled} {and} {initialled} *2
    | {person}, {person} {and} {person} | {initialled}, {initialled} | {person} {others} | {initialled} {others}
    | {body} *2 | {own_names} *5 | {family}, {given}; {family}, {given}
  own_names: '{person} | {initialled} | {FAMILY}, {given} | {initials} {FAMILY} | {initialled}-{initialled}'
  families: >-
    {family} *9 | {family} {and} {family} *2 | {family}/{family} | {family} {others} *2
    | {family}, {family} {and} {family} | {family} & {family} | {acronym}
  others: et al. *3 | et al
  quoted: '{lq}{title}{rq} *3 | "{title}"'
  lq: «
  rq: »
  at: ', {p} {pages} *3 | , {pages}'
  dated: >-
    {families} {year} *3 | {families} {year}: {pages} *2 | {families} {year}{at} *2 | {families}, {year}{at?}
    | {families} {year}a
  narrative: >-
    {families} ({year}) *5 | {families} ({year}: {pages}) *2 | {families} ({year}{at}) | {families} [{year}]
    | {person} ({year}b)
  brief: >-
    {ibid} *2 | {ibid}{at} *4 | {families}, {short}{at} *4 | {families}, {lq}{short}{rq}{at?} *2
    | {families}, {opcit}{at?} *3 | {names}, {short}, {opcit}{at} *2
    | {dated} *4 | {narrative} *3 | {narrative}{at} | {families} {noteref}{at?} *2 | {families} {noteref} {pages} *2
    | {families}, {short} {noteref}{at} | {families}{at}
    | {families} {roman?} {pages} *2 | {idem}, {short}{at} | {dated} {noteref} | {own_brief} *4
  own_brief: '{initialled}, {opcit}{at} | {initialled}, {short}…, {opcit}{at}'
  full: '{book} *5 | {article} *5 | {chapter} *3 | {press} | {own_full} *8'
  book: >-
    {names}, {title}, {place}, {publisher}, {year}{at?} *2 | {names}, {title}, {place} {year}{at?} *2
    | {names} {ed}, {title}, {place}, {year} | {idem}, {title}, {place} {year}{at?} | {title}, {place} {year}{at}
    | {names}, {long_title}. {title}, {place} {year}{at?} | {names}, {title}; {translated} {person} ({place}, {year})
  translated: trans. | translated by | trad. | übers. von
  article: >-
    {names}, {quoted}, {journal}, {n}, {year}, {p} {range}{here?} *2
    | {names}, {title}, {in} {lq}{journal}{rq}, {roman} ({year}), {p} {range}
    | {idem}, {quoted}, {journal}, {no} {n}, {year}{at}
  chapter: >-
    {names}, {quoted}, {in} {names} {ed}, {title}, {place}, {publisher}, {year}, {p} {range}{here?} *2
    | {names}, {title}, {in} {title}, {edited_by} {names}, {place} {year}{at} | {names}, {title}, {in} {ibid}{at}
    | {names}, {title}, {in} {families} {noteref} {pages}
  press: >-
    {paper}, {date}{at?} *2 | {quoted}, {paper}, {date} *2 | {names}, {title}, {paper}, {date}{at?} *2
    | {title}, {in} {paper}, {date}{at?} | {paper} {date} | {body}, {short}, {date}
  paper: '{journal} *2 | {place} Times | Le {family} | {place}er Zeitung | {^word} | {^word} ({place})'
  web: >-
    {url} *2 | {url} ({accessed} {date}) *2 | {names}, {quoted}, {url} ({accessed} {date}) *2
    | {body}, {title}, {date}, {available} {url} *2 | {title}, <{url}> {accessed} {date} | {full}, {available} {url}
    | {short}: {url}
  framed: '{clause} {lead} {chain}'
  no: n. | nº | n°
  ibid: Ibid. *3 | Ibidem | ibid. | Idem | Id.
  idem: Id. | Idem | Ead. | ID.

en:
  and: and *6 | as well as | and also
  lq: ‘ | “
  rq: ’ | ”
  p: p. *3 | pp. *2 | at | at p. | ch. | para.
  in: in
  no: no.
  ed: (ed.) | (eds.) | (eds) | ed. | eds.
  edited_by: ed. | edited by | eds. | trans.
  others: et al. *4 | and others
  ff: ff. | ff | et seq. | and passim | n. {n}
  here: ', at {page} | , {page} | , esp. {range} | {space}at {page} | , here {page}'
  month: January | March | May | June | Sept. | October | Dec. | Feb.
  date: '{n} {month} {year} *2 | {month} {n}, {year} *2 | {month} {year}'
  accessed: accessed | last visited | retrieved
  available: available at | at | online at | available online at
  ibid: Ibid. *4 | ibid *2 | Id. *2 | id. | ibid.
  idem: idem | Idem | id.
  opcit: >-
    op. cit. *4 | loc. cit. | supra | op. cit., n. {n} *2 | supra note {n} *3 | above n {n} | note {n} above
    | supra n. {n}
  noteref: (n {n}) *4 | (n. {n}) | (note {n} above) | (as in n. {n}) | (supra n. {n})
  own_brief: >-
    Id. at {pages} *3 | {families}, supra note {n}, at {pages} *3 | ibid {pages} *2 | {family}, {page} U.S. at {page}
    | {family}, {page} F.3d at {pages} | Id. § {n}
    | {families}, “{short},” {pages} *2 | {short}, supra note {n}, at {pages} | Above, n. {n} | Supra note {n}{at?}
    | {family} (n {n}) [{n}] | “{short},” {pages}
  own_full: >-
    {names}, {Title} ({place}: {publisher}, {year}){at?} *4 | {names}, {Title} ({year}) {pages?} *3
    | {names}, {Title} ({publisher} {year}) {pages?} *2 | {names}, {Title} ({place}, {year}){at?} *2
    | {names}, “{Title},” {journal} {n}, no. {n} ({year}): {range}{here?} *3
    | {names}, ‘{Title}’ ({year}) {n} {journal} {page}{here?} *4 | {names}, ‘{Title}’ [{year}] {acronym} {page}
    | {names}, {Title}, {n} {journal} {page}, {pages} ({year}) *3 | {names}, {Title} {pages} (2d ed. {year})
    | {names}, {Title} {page} ({year}) [hereinafter {short}]
    | {names}, ‘{Title}’ in {Title}, {edited_by} {names} ({year}) {pages?} *2
    | {names}, ‘{Title}’ in {names} {ed}, {Title} ({publisher} {year}) {pages?} *2
    | {names}, “{Title},” in {Title}, ed. {names} ({place}: {publisher}, {year}), {range} *2
    | {names}, “{Title}” (PhD diss., University of {place}, {year}){at?}
    | {person} to {person}, {date}, {family} Papers, box {n}, folder {n}, {body}
    | {names}, {Title}, trans. {person}, {n} vols. ({place}, {year}), {roman}, {pages}
  legal: >-
    {law} *5 | {family} v. {family} ({year}) {n} {letter}.{letter}.R. {page}{here?}
    | ({year}) {n} {letter}.{letter}.{letter}.R. {page} ({letter}.{letter}.)
    | {family} v {body} [{year}] {n} {acronym} {page} | {Words} Act {year} ({acronym}){section?}
    | {family} v. {family}, {page} F.2d {page}, {page} (2d Cir. {year}){history_of_case?}
    | {case} [{year}] {acronym} {page} ({Word}) | Section {n} {statute}
    | {case} [{year}] {acronym} {n} [{n}] ({judge}), [{n}]–[{page}] ({judge})
  case: '{family} v {family} *2 | {letter} v {acronym} | R v {family} | {family} v. {Words} *2 | {Word} of {place} v. {family}'
  reported: '{case}, {n} {Word}. {page} *2 | {case}, {n} {letter}. {page} | {case} ({year}) {n} {acronym} {page}'
  judge: Lord {family} | {family} LJ | {family} J
  statute: '{Words} Act {year} *2 | {Words} Act, {year} | {Words} ({Words}) Act {year} ({letter}.{letter}.) | {Words} Act {year} ({Word}.) *2'
  statutes: >-
    <c>{statute}{section?}</c>; {statutes} *3 | <c>{statute}{section?}</c> <l>and the</l> <c>{statute}</c>
    | <c>{statute}{section?}</c> *2
  framed: >-
    {clause} {lead} {chain} *4 | {lead?} {statutes} *3 | {signpost} *3 | {chain}; {signpost}
    | the {adverb?} {adjective} case of <c>{reported}</c>, {predicate}
    | the {adverb?} {adjective} cases of <c>{reported}</c>, and <c>{reported}</c>, {predicate}
    | {clause} in <c>{reported}</c>, where {clause} | <l>{signal} {writing}</l> {chain} *2
  writing: 'my article: | the study by | the essay by | his book: | the recent paper by | the report:'
  signpost: >-
    see above, pp. {range} | see below, p. {page} | see supra notes {n}–{n} and accompanying text | above, pp. {range}
    | see infra pp. {range} | see infra note {n} and accompanying text | cf. pp. {range} below | see infra Part {roman}
  section: ', s. {n} | , ss {n}–{n} | {space}s {n}(#)'
  history_of_case: >-
    , aff’d, {page} U.S. {page} ({year}) | , cert. denied, {page} U.S. {page} ({year}) | {space}(en banc)
    | {space}({family}, J., dissenting) | , rev’d on other grounds, {page} F.3d {page} (9th Cir. {year})
  quoted_in: quoted in | cited in | as cited by | discussed in | citing | quoting | with
  signal: >-
    see *12 | see also *6 | cf. *3 | see, e.g., *3 | see, for example, *2 | but see | compare | see generally | e.g.,
    | accord | contra | see further | but cf. | see especially
    | quoted in | cited in | for example, | also | source: | see, among others, | see too | following | based on
    | adapted from | as in | per | see in particular | and see | notably
  topical: >-
    for {a_study} of {np}, see *5 | on {np}, see *4 | for {a_study}, see, e.g., *2 | on this point see
    | for {np} see also *2 | {np} is {done} in *3 | this is {done} {adverb} by
    | the {noun} comes from | for {np}, compare | the best {noun} remains | {np} can be found in
    | I {owe} this {noun} to | as {done} by | {a_study} is given by | for reviews, see
  owe: owe | attribute
  a_study: >-
    a discussion | an overview | a fuller account | a critique | a different view | a recent survey
    | a detailed analysis | an early statement | further details | a {adjective} treatment
  according: according to | as noted by | in | following | unlike | we follow | the {noun} of | this was shown by
  done: >-
    discussed | described | taken up | examined | reported | developed | criticised | summarized | quoted | set out
    | rejected | measured | defined | excluded | used | printed | omitted
  noun: >-
    argument | question | term | figure | point | court | data | sample | approach | view | author | law
    | distinction | evidence | estimate | phrase | government | problem | letter
    | model | result | claim | study | case | variable | position | period | account | committee | {word} *14
  adjective: >-
    similar | earlier | same | legal | whole | later | original | main | broader | useful | so-called | first
    | social | present | general | latter | critical | {word} *5
  np: >-
    the {noun} *3 | the {adjective} {noun} *3 | this {noun} | {words} *3 | the {noun} of {words} *2
    | a {adjective} {noun} | {family}’s {noun} | the {Words} | such {noun}s | {np} in {place}
  subject: '{np} *8 | {family} *2 | {person} | he | she | it *2 | this *2 | the {body} | one'
  verb: >-
    shows | argues for | suggests | denies | includes | refers to | ignores | describes | remained | became | took
    | found | does not explain | may reflect | has changed | would require
    | rejected | makes | led to | depends on | is | was | is not | had | provides | held | wrote of | gave | calls
    | seems to be | can only be | failed to address
  adverb: >-
    however | also | often | probably | indeed | of course | at length | here | later | rarely | in fact | still
    | already | more fully | briefly | only
  predicate: >-
    {verb} {np} *5 | {adverb} {verb} {np} *2 | is {done} {adverb} | was {done} in {year} | argues that {clause}
    | notes that {clause} | {verb} {np} and {np} | has been {done} by {np} | {verb} {salad} *3
  clause: >-
    {subject} {predicate} *10 | in {year}, {subject} {predicate} | {adverb}, {subject} {predicate} *2
    | although {subject} {predicate}, {subject} {predicate} | there is no {noun} for {np}
    | we {use} {np} *2 | I {use} {np} | on {date}, {subject} {predicate} | for example, {subject} {predicate}
    | note that {subject} {predicate} | {np} are {done} in {pointer} | {person} ({year}–{year}) {predicate}
  use: use | do not consider | have omitted | return to | assume | thank | follow | cannot discuss | estimated
  conjunction: but | and | although | because | while | so that | since | whereas
  comment: >-
    who {predicate} *2 | which {predicate} *2 | where {clause} | arguing that {clause} | for {a_study} of {np} *2
    | with further references | emphasis added | on {np} | and the works cited there | my translation
  gloss: >-
    holding that {clause} *2 | arguing that {clause} | discussing {np} *2 | emphasis added | noting {np}
    | emphasis in original | my translation | internal citations omitted
  pointer: Table {n} | Section {n} | see Figure {n} | Appendix {letter} | chapter {n} below | see Part {roman}
  stock: >-
    I am grateful to {person} for this {noun} | I thank {person}, {person} and {person} for comments
    | all translations are my own | emphasis added | see Table {n} | see below, Section {n}
    | results are available on request | this work was supported by the {body} under grant {acronym}-#####
    | an earlier version was presented at the University of {place} in {month} {year}
    | see the discussion in chapter {n} | my italics | own calculations | that is, {np}
    | see Appendix {letter} for details | literally, {quotation} | born in {place} in {year}, he {predicate}

de:
  and: und *4 | sowie *3 | bzw. | oder | und auch
  lq: „ *3 | » | "
  rq: “ *3 | « | "
  p: S. *8 | Rn. | Sp. | Kap.
  in: 'in: *4 | in'
  no: Nr. | Heft | H.
  ed: (Hrsg.) *2 | (Hg.)
  edited_by: hrsg. von | hg. v.
  others: u. a. | u.a. | et al.
  here: ', hier S. {pages} *2 | {space}({pages}) *2 | , hier: S. {page} | , bes. S. {pages}'
  month: Januar | März | Mai | Juli | Oktober | Dezember
  date: '{n}.{n}.{year} *3 | {n}. {month} {year} *2 | {n}. {n}. {year} | {month} {year}'
  accessed: Zugriff am | abgerufen am | Stand | letzter Zugriff
  available: 'online: | abrufbar unter | unter: | URL: | in:'
  ibid: Ebd. *4 | ebd. *3 | Ebenda | ebenda | Ibid. | A.a.O.
  idem: Ders. *2 | ders. *3 | dies. | Dies.
  opcit: a.a.O. *3 | a. a. O. | aaO | a.a.O. (Fn. {n}) | op. cit.
  noteref: >-
    (Anm. {n}) *2 | (wie Anm. {n}) *2 | (Fn. {n}) *2 | (oben N. {n}) *2 | [s. Anm. {n}] | (o. Fn. {n}) | (vorige Fn.)
  own_names: >-
    {person}/{person} *3 | {person}/{person}/{person} | {initialled}/{initialled} *2 | {family}/{family} *2
    | {family}, {given}/{family}, {given} *2 | {family} *3 | {family}, {given} / {person}
    | {family}, {given}; {family}, {given}
  own_brief: >-
    {families}, {acronym} {year}, {page} ({page}) | {family}, in: {family}/{family}, {acronym}, § {page} Rn. {n}
    | {families}: {short}{at} | {families} {year}, S. {pages} | {acronym}, S. {pages} | {narrative}, S. {pages}
  own_full: >-
    {names}, {title}, {place} {year}{at?} *5 | {names}: {title}, {place} {year}{at?} *2
    | {names}, {long_title}. {long_title}, {place}/{place} {year}{at?} *3
    | {names} ({year}): {title}. {place}: {publisher}{at?} *3
    | {names}, {title}, in: {journal}, {n} ({year}) {n?}, S. {range}{here?} *3
    | {names}, {title}. In: {journal} {n} ({year}), S. {range} *2
    | {names}: {title}, in: {journal} {n}/{year}, S. {pages} *2
    | {names}, {title}, {journal} {n} ({year}) {pages}{here?} *3 | {names}, {title}, {acronym} {year}, {pages}
    | {names}, {title} ({place?} {year}) {pages?} *2 | {names}, {title}, {n}. Aufl., {place} {year}{at?}
    | {names}, {title}, in: {names} {ed}, {title}, {place} {year}, S. {range}{here?} *4
    | {names}, {title}. {title}. In: {names} {ed}, {title}, {place} {year}, S. {range} *2
    | {names} ({year}): {title}, in: {names} {ed}: {title}. {place}, S. {range} *2
    | {names}, {title}, in: ders. {ed?}, {title}, Bd. {n}, {place} {year}{at}
    | {names}, {title}, in: {family}/{family} {page} ({pages})
    | {body} ({year}): {long_title}. {title}. {place} *2 | {names} ({year}): {long_title}. {title}. {place}
    | {body} ({year}): {title}. {place} *2 | {body} {ed}, {title}, {place} {year}{at?}
    | {quoted}, in: {paper} vom {date}{at?} | {names}: {quoted} [{title}], in: {paper}, {date}{at?}
    | {title}, in: {journal}, Nr. {n}/{year}{at} | BT-Drs. {n}/####{at?} | {body}, Pressemitteilung vom {date}
    | {names}, {title}, Diss. {place} {year} | {names}, {title}, Festschrift für {family} ({year}) {pages}
    | {idem}, {title}, in: {journal} {n} ({year}), S. {range} *2
    | {person} an {person}, {date}, {acronym}, Bestand {n}, Nr. {page}, Bl. {n}
  quoted_in: zit. nach | zitiert nach | zit. n. | zitiert bei
  signal: >-
    vgl. *16 | siehe *6 | vgl. auch *3 | siehe auch *3 | s. | vgl. {particle} *7 | siehe {particle} *5 | dazu *2
    | dazu {particle} *3 | so *2 | so {particle} | ähnlich | anders | a. A. | zit. nach | zitiert nach
    | grundlegend | kritisch dazu | ausführlich | ferner | Quelle: | hierzu {particle} | ebenso | s. a.
    | vgl. {particle} {particle} *3 | näher | etwa | z. B. | nach | statt vieler | zum Ganzen | außerdem
  particle: >-
    dazu *2 | hierzu *2 | etwa *2 | z. B. | z.B. | u. a. | nur | insbesondere | näher | ausführlich | bereits | auch
    | zuletzt | allgemein | vor allem | beispielsweise | dagegen | unter anderem: | aber | jetzt
  topical: >-
    zu {dative} vgl. *4 | zur {Noun} {genitive} siehe {particle?} *4 | zum {Noun} {particle} *2
    | für einen Überblick {genitive?} vgl. *2 | hierzu und zum Folgenden | {np} findet sich bei *2
    | weitere Nachweise bei
    | {adjective}e Angaben in *2 | zur {Noun} in {place} vgl. {particle?} *2 | {np} stammt aus | {adverb} zu {dative}
    | vgl. zu {dative} *2 | vgl. zur {Noun} {genitive} *2 | einen Überblick bietet | siehe den Beitrag von | zur {Noun}
  framed: >-
    beispielhaft sei auf {chain} verwiesen | {np} wird bei {chain} {done} | {clause}, wie {chain} zeigt
    | {lead} {chain} m.w.N | <l>{signal} {writing}</l> {chain} *3 | {signpost}
    | {np} {predicate} in <c>{narrative}</c> | {np} basiert auf {dative} in <c>{paper}, Nr. {n}/{year}{at}</c>
  writing: 'meinen Beitrag: *2 | meinen Aufsatz | die Studie von | den Aufsatz von | den Band: | den Artikel in der'
  signpost: siehe oben, S. {range} | vgl. unten S. {page} | s. oben S. {pages} | dazu unten, S. {range}
  according: nach | laut | bei | in Anlehnung an | wie | die Studie von | im Sinne von
  Noun: >-
    Frage | Begriff | Entwicklung | Kritik | Diskussion | Regierung | Zahl | Anteil | Untersuchung | Bedeutung
    | Daten | Ergebnis | Ansatz | Problem | Fall | Unterschied | Verfasser | Analyse
    | Gesetz | Befragten | Rolle | Zusammenhang | Auffassung | Modell | {Word} *26
  adjective: >-
    ähnlich | politisch | neu | weiter | sozial | deutsch | genau | früher | wichtig | eigen | rechtlich | sogenannt
    | gesamt | erst | detailliert | hoh | öffentlich
  np: >-
    die {Noun} *3 | der {Noun} *2 | das {Noun} | die {adjective}e {Noun} *2 | eine {adjective}e {Noun}
    | diese {Noun} *2 | {np} {genitive} *3 | {np} von {dative} | {np} in {place} | ein {Noun} | {Noun} und {Noun}
    | der Begriff {lq}{Noun}{rq}
  genitive: der {Noun} *2 | des {Noun}s | der {adjective}en {Noun} | dieser {Noun}
  dative: >-
    der {Noun} | dem {Noun} | den {adjective}en {Noun} | diesem {Noun} | einer {adjective}en {Noun}
    | {dative} {genitive}
  subject: '{np} *9 | {family} | {person} | er | sie | es | dies *2 | man'
  verb: >-
    zeigt | betont | ist *3 | war *2 | bleibt | gilt als | betrifft | umfasst | enthält | bezeichnet | hat | hatte
    | bildet | erklärt | unterscheidet | nennt | kritisiert | beschreibt | sind | waren | erhielt | bedeutet
    | liegt über | spricht für
  done: >-
    berücksichtigt | erhoben | verwendet | diskutiert | durchgeführt | ausgeschlossen | dargestellt | gegründet
    | berechnet | übernommen | behandelt | genannt | zusammengefasst | veröffentlicht
  infinitive: erklären | zeigen | unterscheiden | vergleichen | feststellen | verstehen | bestimmen | annehmen
  adverb: >-
    allerdings | jedoch | auch | hier | dabei | zudem | nicht | bereits | freilich | daher | nur | insgesamt | damals
    | vor allem | zunächst | inzwischen | kaum | so | dazu | ausführlich | z. B. | u. a.
  predicate: >-
    {verb} {np} *3 | {verb} {adverb} {np} *3 | wurde {adverb} {done} *2 | wird in {dative} {done} *2
    | wurde {year} von {dative} {done} | lässt sich {adverb} {infinitive} | kann {adverb} nicht {done} werden
    | {verb}, dass {subordinate} *2 | bezieht sich auf {np} | {verb} {salad} *3 | beträgt {figure}
    | geht davon aus, dass {subordinate}
  subordinate: >-
    {subject} {adverb} {done} wurde | {subject} {np} {verb} *2 | {subject} {salad} {verb}
    | sich {np} {adverb} {infinitive} lässt
  clause: >-
    {subject} {predicate} *9 | {adverb} {verb} {subject} {np} *3 | im Jahr {year} wurde {np} {done}
    | es handelt sich um {np} | bei {dative} {verb} {subject} {np} *2 | am {date} {verb} {subject} {np}
    | wenn {subordinate}, {verb} {subject} {np} | in {dative} werden {np} {done} *2 | gemeint ist {np}
    | {year} {verb} {subject} {np} | um {np} zu {infinitive}, wurde {np} {done}
    | {person} ({year}–{year}) {predicate} | wir haben {np} {done}
  conjunction: aber | und | denn | doch | d. h.
  comment: >-
    der {np} {verb} *2 | wonach {subordinate} | mit weiteren Nachweisen | m. w. N | Hervorhebung im Original
    | die {adverb} {np} {verb} | wo {subordinate} | zu {dative}
  pointer: 'Tabelle {n} | vgl. Abbildung {n} | siehe Kapitel {n} | s. Abschnitt #.# | Anhang {letter} | siehe unten'
  stock: >-
    ich danke {person} für {np} | Hervorhebung im Original | eigene Berechnungen | Übersetzung des Verfassers
    | Anm. d. Red | siehe dazu unten Kapitel {n} | vgl. Tabelle {n} im Anhang | eigene Darstellung auf Basis {genitive}
    | für Hinweise danke ich {person} und {person} | {Noun} {genitive}, {done} nach {dative} | im Folgenden {acronym}
    | ohne {Noun} und {Noun} | Stand: {date} | überarbeitete Fassung eines Vortrags vom {date} in {place}

fr:
  and: et *3 | ainsi que | ou
  lq: '«{space}'
  rq: '{space}»'
  p: p. *4 | pp.
  in: dans | in
  ed: (dir.) | (éd.)
  edited_by: sous la dir. de | éd.
  ff: sq. | et s. | et suiv. | sqq.
  here: ', ici p. {page} | , spéc. p. {page}'
  date: '{n} janvier {year} | {n} mai {year} | {n} octobre {year}'
  accessed: consulté le
  available: 'en ligne : | disponible sur'
  opcit: op. cit. *4 | art. cit. | loc. cit. | ouvr. cité | préc. | supra note {n} | art. cité
  noteref: (cité n. {n}) | (supra, n. {n}) | (note {n}) | (cit. note {n})
  own_full: >-
    {book} *2 | {article} | {chapter}
    | {names}, {title}, t. {roman}, {place}, {publisher}, coll. {lq}{short}{rq}, {year}{at?}
    | {family} ({given}), {title}, {place}, {year}, {page} p
  quoted_in: cité par | cité dans
  signal: >-
    voir *6 | cf. *4 | voir aussi *2 | voir notamment *2 | v. | voir par exemple | cité par | comp. | en ce sens,
    | d’après | voir également | lire | source :
  topical: >-
    sur {np}, voir *4 | pour {np}, cf. *2 | sur ce point, voir notamment | on se reportera à
    | à propos de {np}, on lira | {np} se trouve dans | nous renvoyons à
  according: selon | d’après | pour | comme le montre
  np: >-
    la question | le terme | cette {word} *2 | les {word} *2 | la {word} de {words} *2 | le {word} *2
    | une analyse de {words} | l’auteur | ce {word} | l’histoire de {place}
  subject: '{np} *5 | il *2 | elle | on | {family} | {person}'
  verb: >-
    est *2 | était | montre | désigne | reste | a été | ne semble pas | fut | souligne | rappelle | concerne
    | devient | peut être | avait | propose | sont | n’est pas
  predicate: '{verb} {np} *3 | {verb} {salad} *3 | note que {clause} | {verb} toutefois {np}'
  clause: >-
    {subject} {predicate} *6 | en {year}, {subject} {predicate} | il s’agit de {np} | nous avons retenu {np}
    | cependant, {subject} {predicate} | il faut noter que {subject} {predicate}
  conjunction: mais | et | car | tandis que | même si
  comment: qui {predicate} *2 | où {clause} | nous soulignons | pour {np}
  pointer: tableau {n} | voir annexe {n} | chapitre {n}
  stock: >-
    je remercie {person} pour {np} | c’est nous qui soulignons | notre traduction | voir le tableau {n}
    | souligné dans le texte | nous y reviendrons au chapitre {n}

it:
  and: e *4 | ed | nonché
  p: p. *3 | pp. *3 | pag. | c.
  in: in
  ed: (a cura di)
  edited_by: a cura di
  ff: ss. | sgg. | e ss. | e segg.
  here: ', in part. p. {page} | : {page} | , qui p. {page}'
  date: '{n} gennaio {year} | {n} maggio {year} | {n} ottobre {year}'
  accessed: consultato il | ultimo accesso
  available: disponibile su | in
  ibid: Ivi *4 | Ibidem *2 | Ibid. *2 | ivi
  opcit: cit. *5 | op. cit. *3 | loc. cit. | art. cit.
  noteref: (cit. nota {n}) | (nota {n}) | (supra, nota {n})
  own_full: >-
    {book} *3 | {article} *2 | {chapter} | {names}, {title}, vol. {roman}, {place}-{place} {year}{at?}
    | {acronym}, {short}, b. {n}, fasc. {n}, c. {n}r
  quoted_in: citato in | cit. in | citato da
  signal: >-
    cfr. *9 | si veda *3 | vedi *2 | v. | cfr. anche *2 | si vedano | si veda anche | cfr. ad esempio | così
    | in proposito cfr. | vd. | citato in | v. inoltre | fonte:
  topical: >-
    su {np} si veda *3 | per {np} cfr. *3 | sul punto v. | si rinvia a | su {np} rimando a | {np} si legge in
    | sull’argomento si vedano almeno
  according: secondo | come osserva | per | in
  np: >-
    la questione | il termine | questa {word} *2 | le {word} | la {word} di {words} *2 | il {word} *2
    | un quadro di {words} | l’autore | i {word} | la storia di {place}
  subject: '{np} *6 | egli | ciò | {family} | {person}'
  verb: >-
    è *3 | era | mostra | indica | resta | è stato | non sembra | fu | sottolinea | ricorda | riguarda | viene
    | può essere | aveva | sono | non è | ha
  predicate: '{verb} {np} *3 | {verb} {salad} *3 | osserva che {clause} | {verb} tuttavia {np}'
  clause: >-
    {subject} {predicate} *6 | nel {year} {subject} {predicate} | si tratta di {np} | abbiamo escluso {np}
    | tuttavia, {subject} {predicate} | va notato che {subject} {predicate}
  conjunction: ma | e | perché | mentre | anche se
  comment: che {predicate} *2 | dove {clause} | corsivo mio | con bibliografia | secondo cui {clause}
  pointer: tabella {n} | vedi fig. {n} | capitolo {n}
  stock: >-
    ringrazio {person} per {np} | il corsivo è mio | traduzione mia | si veda la tabella {n}
    | se ne dirà nel capitolo {n}

es:
  and: y *4 | así como | o
  lq: « | “
  rq: » | ”
  p: p. *3 | pp. *3 | pág. | págs.
  in: en
  ed: (ed.) | (coord.) | (comps.)
  edited_by: ed. de | coord. por
  others: et al. *2 | y otros
  ff: y ss. | ss. | y sigs.
  here: ', esp. p. {page}'
  date: '{n} de enero de {year} | {n} de mayo de {year} | {n} de octubre de {year}'
  accessed: consultado el
  available: 'disponible en | en línea:'
  ibid: Ibíd. *2 | Ibídem *2 | Ibid. *2 | Ídem | Ibidem
  opcit: op. cit. *4 | ob. cit. *2 | cit. | loc. cit. | art. cit. | op. cit., nota {n}
  noteref: (nota {n}) | (supra nota {n}) | (cit. n. {n})
  own_full: >-
    {book} *2 | {article} | {chapter} | {FAMILY} {FAMILY}, {given}: {title}, {place}, {publisher}, {year}{at?}
    | {person} {family}, {quoted}, en {journal}, vol. {n}, núm. {n}, {year}{at}
  quoted_in: citado en | citado por
  signal: >-
    véase *7 | ver *2 | cfr. *2 | cf. | vid. *2 | véase también *2 | véanse | véase, por ejemplo, | citado en
    | al respecto, véase | en este sentido, | vid., entre otros, | fuente:
  topical: >-
    sobre {np}, véase *4 | para {np}, ver *2 | puede consultarse | acerca de {np}, cfr. | {np} se encuentra en
    | remitimos a | {np} puede verse en
  according: según | como señala | para | de acuerdo con
  np: >-
    la cuestión | el término | esta {word} *2 | los {word} | la {word} de {words} *2 | el {word} *2
    | un análisis de {words} | el autor | las {word} | la historia de {place}
  subject: '{np} *6 | esto | ello | {family} | {person}'
  verb: >-
    es *3 | era | muestra | indica | sigue siendo | ha sido | no parece | fue | subraya | recuerda | se refiere a
    | puede ser | había | son | no es | tiene | está en
  predicate: '{verb} {np} *3 | {verb} {salad} *3 | señala que {clause} | {verb} también {np}'
  clause: >-
    {subject} {predicate} *6 | en {year} {subject} {predicate} | se trata de {np} | hemos excluido {np}
    | sin embargo, {subject} {predicate} | cabe señalar que {subject} {predicate}
  conjunction: pero | y | porque | mientras que | aunque
  comment: quien {predicate} | que {predicate} | donde {clause} | la cursiva es mía | entre otros
  pointer: cuadro {n} | véase el anexo {n} | capítulo {n}
  stock: >-
    agradezco a {person} {np} | la cursiva es nuestra | traducción propia | véase el cuadro {n} | elaboración propia

pt:
  and: e *4 | bem como | ou
  lq: “ *2 | «
  rq: ” *2 | »
  p: p. *4 | pp.
  in: 'In: | in | em'
  ed: (org.) | (Orgs.) | (coord.)
  edited_by: org. | coord. de
  ff: e ss. | e segs. | ss.
  here: ', aqui p. {page}'
  date: '{n} de janeiro de {year} | {n} maio {year} | {n} out. {year}'
  accessed: 'acesso em: | consultado em'
  available: 'Disponível em: | disponível em'
  ibid: Ibid. *2 | Ibidem *2 | Idem *2 | Idem, ibidem | Id., ibid.
  opcit: op. cit. *5 | ob. cit. *2 | cit. | loc. cit.
  noteref: (nota {n}) | (cit. nota {n})
  own_full: >-
    {FAMILY}, {given}. {title}. {place}: {publisher}, {year}. p. {pages} *3
    | {FAMILY}, {given}; {FAMILY}, {given}. {title}. {journal}, {place}, v. {n}, n. {n}, p. {range}, {year} *2
    | {FAMILY}, {given}. {title}. In: {FAMILY}, {given} {ed}. {title}. {place}: {publisher}, {year} | {book}
  own_brief: '{FAMILY}, {year}, p. {pages} | {FAMILY}, {given}. Op. cit., p. {pages} | {FAMILY}, op. cit., p. {pages}'
  quoted_in: apud | citado por
  signal: >-
    ver *5 | cf. *5 | veja-se *2 | vide | ver também *2 | conferir | ver, por exemplo, | apud | nesse sentido,
    | a esse respeito, ver | conforme | fonte:
  topical: >-
    sobre {np}, ver *4 | para {np}, cf. *2 | consulte-se | a respeito de {np}, veja-se | {np} encontra-se em
    | remetemos a
  according: segundo | como observa | para | de acordo com
  np: >-
    a questão | o termo | esta {word} *2 | os {word} | a {word} de {words} *2 | o {word} *2 | uma análise de {words}
    | o autor | as {word} | a história de {place}
  subject: '{np} *6 | isso | ele | {family} | {person}'
  verb: >-
    é *3 | era | mostra | indica | continua a ser | tem sido | não parece | foi | destaca | lembra | refere-se a
    | pode ser | havia | são | não é | tem | está em
  predicate: '{verb} {np} *3 | {verb} {salad} *3 | afirma que {clause} | {verb} também {np}'
  clause: >-
    {subject} {predicate} *6 | em {year}, {subject} {predicate} | trata-se de {np} | optamos por {np}
    | no entanto, {subject} {predicate} | vale notar que {subject} {predicate}
  conjunction: mas | e | porque | enquanto | embora
  comment: que {predicate} *2 | onde {clause} | grifo nosso | entre outros
  pointer: tabela {n} | ver anexo {n} | capítulo {n}
  stock: agradeço a {person} por {np} | grifos nossos | tradução nossa | ver a tabela {n} | elaboração própria
