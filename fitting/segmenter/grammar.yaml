# What documents hold beside their prose, as further symbols for the grammar of ../notes_text.yaml, which explains the
# notation. ⏎ is a line break that the author made, ¦ a bar, № a number sign, and ⇥ the gap between two cells.
# Each 字 becomes some ideograph. To mend a layout that is misread, add its like here or in genres.py, and train again.

# Entries. A list takes a few alternatives of one symbol, and keeps to them.
humanities: >-
  {surname_first} ({year}): {title}. {place}: {publisher}. *2 | {surname_first} ({year}): {title}, {place}.
  | {surname_first}, {year}: {title}. In: {journal} {n}, S. {range}. *2 | {surname_first}: {title}. {place} {year}.
  | {surname_first}: {title}, in: {person} (Hrsg.): {title}, {place} {year}, S. {range}. *2
  | {surname_first}. {Title}. {place}: {publisher}, {year}. *2 | {surname_first}, {title}, {place}, in press.
  | {surname_first}. {year}. “{Title}.” {journal} {n} (#): {range}. *2 | {person}, {Title} ({publisher}, {year}). *2
  | {FAMILY}, {given}. {title}. {place}: {publisher}, {year}. {page} p. | {title}, {place} {year}.
  | {FAMILY}, {initials}; {FAMILY}, {initials} {title}. {journal}, v. {n}, n. #, p. {range}, {year}. *2
  | {FAMILY}, {initials} {title}. {year}. Disponível em: <{url}>. Acesso em: {date}.
  | {FAMILY} {given} ({year}), {title}, {place}, {publisher} | {full}. *6 | {full} *2 | {law}
  | {surname_first} {year}: {title}. {place} | {surname_first} ({year}). {title}. {journal}, {n}, {range}
  | {family} {year} = {initialled}, {title}, {place} {year}. | {family} {year}⏎{person}, {title}, {place} {year}.
  | {surname_first}, {year}, {Title}, Working Paper, {university} | {surname_first}, {year}, {Title}, {Words}, {body}
  | {capitals_first}, {year}, {title}, {place}, {publisher}. | {capitals_first}, {year}, {quoted}, {journal}, n°{n}: {range}.
  | {capitals_first} ({year}): {title}, {words}, {university}. | {capitals_first}, {title}, Thèse, {university}, {date}.
  | {surname_first} ({year}): {title}. In: {surname_first}; {surname_first} {ed}: {title}. {place}: {publisher}, {p} {range}. *2
  | {surname_first}, {title}, in:⏎{url} ({accessed} {date})
capitals_first: '{FAMILY} {given} *2 | {FAMILY} {given}, {FAMILY} {given} | {FAMILY} {initials}, {FAMILY} {initials} | {acronym} {FAMILY}'
surname_first: >-
  {family}, {given} *5 | {inverted} *3 | {family}, {given}/{family}, {given} | {family}, {given}, {and} {person} *2
  | {inverted}; {inverted} | {family}, {given}/{person}/{person} | {body} | {acronym} | {family}, {given} {ed}
sciences: >-
  {science}. *3 | {physics}. *3 | {physics} *2 | {initial_last}, {initial_last}, {year}, {acronym}, {page}, {page} *2
  | {inverted}, {inverted}, & {inverted} {year}, {journal}, {n}, {page} *2 | {inverted} {year}, {acronym}, {n}, {page}
  | {people}. {title}. In {Title}, pages {range}, {year}. *2 | {people}. {title}. {journal}, {n}(#):{range}, {year}. *2
  | {people}. {year}. {title}. In Proceedings of {Title}. {publisher}, {place}, {range}. {doi?} *2
  | {people}. {title}. arXiv preprint arXiv:####.#####, {year}. | {people}. {title}, {year}. URL {url}. *2
  | {initialled}, {initialled}, and {initialled}, “{title},” {journal}, vol. {n}, no. #, pp. {range}, {year}. *2
  | {initialled} et al. ({acronym} Collaboration), {journal} {n}, {page} ({year}), arXiv:####.#### [hep-ph].
  | {lettered} | {run_on} | {initialled}, {Title} ({publisher}, {place}, {year}).
  | {initial_last}, {initial_last} {title} // {journal}. – {year}. – Т. {n}, № #. – С. {range}. *2
  | {initial_last} {title} / {initialled}, {initialled}. — М.: {Word}, {year}. — {page} с. *2
  | {title} [Электронный ресурс]. – URL: {url} (дата обращения: ##.##.{year}). | ГОСТ {page}-{year}. {title}.
  | {vancouver}. {title}. {journal}. {year};{n}(#):{range}. {doi?} *2 | {vancouver} ({year}) {title}. {journal} {n}:{range}
  | {initial_last}; {initial_last}, {title}, {journal}, {n}, #, pp. {range}, ({year}) *2 | {initial_last}, {Title}, ({year})
  | {crowd}. {title}. {journal}, {year}.
exported: >-
  {exported_names}, {title}, {journal}, {n}, #, pp. {range}, ({year}) *4 | {exported_names}, {Title}, ({year})
  | {exported_names}, {title}, {journal}, {n}, pp. {range}, ({year}) *2 | {inverted}, {year}, {acronym}, V{n}, P{page}
exported_names: '{initial_last} *2 | {initial_last}; {exported_names} *2'
unstopped: >-
  {surname_first}, {year}, {Title}, {report}, {university} *2 | {surname_first} ({year}) {Title}, {journal} {n}, {range}
  | {people}, {Title}, {publisher}, {year} | {surname_first}, {year}, {Title}, {body} | {surname_first} {year}: {title}. {place}
report: Working Paper | Discussion Paper | Technical Report | {Words} | Doctoral Thesis
people: '{person} *2 | {person} and {person} *2 | {person}, {person}, and {person} *3 | {person}, {person}, {people}'
crowd: '{people}, {people}, {people}, {crowd?} {people}'
initial_last: '{family} {initials}'
vancouver: '{family} {letter}{letter?} *2 | {family} {letter}{letter?}, {vancouver} *4 | {family} {letter}, et al'
doi: 'doi:10.####/{word}.{year}.### | https://doi.org/10.####/{acronym}#####-### *2 | DOI: 10.####/{word}.##.####.'
east_asian: >-
  {han_names}. {han_title}[J]. {han_word}, {year}, {n}(#): {range}. *3 | {han_names}. {han_title}[M]. 字字: {han_word}, {year}. *2
  | {han_names}．{han_title}［J］．{han_word}，{year}，{n}（#）：{range}． | {han_names}. {han_title}[D]. {han_word}, {year}.
  | {han_names} ({year})「{han_title}」『{han_word}』{n} 字 # 字, {range} 字. *2 | {han_names} ({year})『{han_title}』{han_word}. *2
  | {han_names}（{year}）。{han_title}。{han_word}，{n}（#），{range}。 | {han_note} *2
  | {han_names}，“{han_title}，” {han_word}，vol.{n}, no.#, pp.{range}, {year}.
  | {han_names}. {han_title}[J]. {han_word}, {year}, {n}(#): {range}.⏎{FAMILY} {given}, {FAMILY} {given}. {title}[J]. {journal}, {year}, {n}(#): {range}. {in_chinese?} *2
in_chinese: (in Chinese)
han_names: '字字字 *3 | 字字 | 字字字字 | 字字字, {han_names} *2 | 字字字字・{han_names} | 字字、{han_names}'
han_word: 字字字字 | 字字字字字字 | 字字字字字
han_title: '{han_word}{han_word} *2 | {han_word}{han_title} *2 | {han_word}'
han_note: >-
  {han_names}：《{han_title}》，{han_word}{year}字字，字{page}字。 *2 | {han_names}：《{han_title}》，《{han_word}》{year} 字字 # 字。 *2
  | 字字{han_names}：《{han_title}》，{han_word} {year} 字字，字 {range} 字。
han_prose: >-
  {han_title}，{han_title}。{han_prose} *5 | {han_title}、{han_title}[{n}]。{han_prose} | {han_title}{year}{han_title}。
  | {han_title}（字字字，{year}）{han_title}。{han_prose?}
# Entries that any list may hold now and then.
odd_entry: >-
  {body} ({year}). {title}. *2 | {body}. {title}. {url} *2 | {body} (n.d.). {title}. {available} {url} ({accessed} {date}). *2
  | {short}. {url}, {year}. *2 | {short}. {url} *2 | {body}. {short}. | {title}. | {Title} | {web}. *2 | {law} | {press}.
  | {person}, personal communication. | {initialled}, unpublished. | {inverted} (forthcoming). {title}. | Ibid., p. {page}.
  | {journal} {n} ({year}) {range} *2 | {journal} {year}, {n}, {range} | {journal} {n}: {range}, {year}.
  | {surname_first} ({year}). {title}.⏎{acronym} Discussion Papers⏎{n}, {place}. | {surname_first}: {title}, {year}.⏎Working Papers in {Words}
  | {year} {journal} {n} {page} | {acronym} ({year}) {short}. | {Word}, {url} | Ibid. | {initialled}, in preparation
  | {family} v. {family}, {page} U.S. {page} ({year}). | R Core Team ({year}). {title}. {place}. | {word}. {title}, {year}.
same_author: '———. *2 | ———, | — | ______. | ---. | -, | ders.: | Dies. | — — | ——— | –'
after_same_author: >-
  {year}. {title}. {place}: {publisher}. | ({year}): {title}, {place}. | {title}, {journal} {n} ({year}), {range}.
  | {Title}. {place}: {publisher}, {year}. | ({year}b). {title}. {journal}, {n}, {range}.
under_name: '{year} {title}. {place}: {publisher}. | {year} {title}. {journal} {n}:{range}. | {year}a {Title}. {place}.'
terse: >-
  {short}, {year}. | {families} ({year}) | {families} {year} | {acronym} {page}, {page} ({year}) | {url} *2
  | 10.####/{word}.#### | {family}, {short} | {Title} | {title} *2 | {title}. | {journal} {n}, {page} ({year}) | {brief}.
link_line: >-
  {doi} *4 | {url} *2 | URL: {url} *2 | URL {url} | Available from: {url} | Available at: {url} ({accessed} {date}) | PMID: ########
  | Retrieved from {url} | [CrossRef] [PubMed] | PubMed Abstract ¦ Publisher Full Text | Google Scholar
  | [http://dx.doi.org/10.####/{word}.####] [PMID: ########] | [PMID: ########] | PubMed Abstract | Publisher Full Text | ISBN 978-#-###-#####-#
tail: >-
  [CrossRef] [PubMed] | [CrossRef] | [Google Scholar] | (Cited on page {n}.) | (cit. on pp. {n}, {n}). | {n}, {n} | {doi} *2
  | PMID: ######## | [ Links ] | Citado na página {n}.
own_work: >-
  “{Title}” (with {people}). {journal}, {year}, {n}: {range}. *2 | “{title}” (with {person}). {year}. *2
  | “{Title},” {journal} {n} ({year}), {range}. *2 | {Title} ({publisher}, {year}). | {Title}, with {person}, {journal}, {year}
  | {year} “{Title}.” {journal} {n}(#): {range}. *2 | {year}⇥{Title}. {place}: {publisher}. | “{Title},” {journal}, forthcoming.
  | {title}⏎{people}⏎{journal}, {year} *4 | {Title}⏎{people}⏎{acronym} {year} *2 | {people}⏎{title}⏎In {Title}, {year}. *2
  | {title} [slides]⏎{person}, {initialled}⏎{journal}, {year} | {Title}⏎with {people}. {journal}, {year}.
  | {person}⏎{Title}⏎{year}⏎{publisher} *2 | {Title}⏎{person}⏎{publisher}⏎{year} | {title}⏎{people}. {journal} {n}, {range} ({year})
  | “{Title}.” Paper presented at the {body}, {place}, {date}. | {people} ({year}).⏎{title}.⏎{journal} {n}, {range}.

# What is no entry.
section_title: '{short} *3 | {Words} *3 | Introduction | Methods | Results | Discussion | Conclusion | Literature review | {Title}'
byline: '{people} *2 | {person}1, {person}2,*, {person}1 and {person}3 | {person} | {person}, {university} | {date}'
front_line: >-
  {affiliation} *3 | #{affiliation} *2 | {history} | {copyright} | {email} | {own_citation}: {real}. *2 | {running_head} *2
  | Keywords: {words}, {words}; {words} | {doi} | {^contact}: {person}, {affiliation}. {email} | JEL: {letter}##, {letter}##
venue_line: >-
  Proceedings of the {n}th {Title}, pages {range}, {place}, {date}. © {year} {body}
  | {n}th Conference on {Words} ({acronym} {year}), {place}, {country}.
  | Proceedings of the {n}th International Conference on {Words}, {place}, {acronym} {page}, {year}. Copyright {year} by the author(s).
  | {copyright} {doi} | Preprint submitted to {journal} {date} | {own_citation}: {real}.
running_head: >-
  {journal} {n} ({year}) {range} *2 | {family} et al. *2 | {short} *2 | {page} {person} | {Title} {page} | {journal}, Vol. {n}, No. #, {year}
  | Published as a conference paper at {acronym} {year} | {initialled} et al. / {journal} {n} ({year}) {range} | Downloaded from {url} on {date}
  | Under review as a conference paper at {acronym} {year} | {journal} ¦ {url} {page} | Page {n} of {n} | REFERENCES {page} | Bibliography
caption: >-
  Figure {n}. {title}. {sentence?} *2 | Table {n}: {title} *2 | Fig. {n} {title} ({dated}). | Abbildung {n}: {title}
  | Source: {dated}; {dated}. | Note: {remarks} | Table {n}. Continued | Quelle: {body} {year}
row: >-
  {^words}⇥{figure}⇥{figure}⇥{figure} *3 | {narrative}⇥{place}⇥{n}⇥{words} *2 | {families} [{n}]⇥##.#⇥##.#⇥#.## *2 | {n}⇥{Words}⇥{year}⇥{figure}
  | {n} {family} et al., {year}⇥{country}⇥{words}⇥{page} *2 | {person}⇥{university} | {acronym}⇥{Words} | {year}⇥{title}
  | {n} {person}, {place}, {year}⇥{figure} | #.##⇥#.##⇥#.## | {Words}⇥##.#⇥##.#⏎[{families}, {year}] *2
source_row: >-
  {Word}⇥{sources} *3 | {Words}⇥{sources}, {words} *2 | {acronym}⇥{Words}⇥{sources} | {family}⇥{sources}; {sources}
  | {^words}⇥{body} ({year}), {words} | {country}⇥{year}–{year}⇥{sources}
sources: '{narrative} *3 | {family} ({year}; {year}) | {narrative}, {Word} {words} | {narrative}; {narrative} | {words}, p.c.'
sources_heading: 'Sources *3 | Data sources | Quellen | Primary sources | {caption} *2'
jotting: >-
  {sentence} *3 | {remarks} *2 | {^words}. *2 | {^words} | {^words}. {sentence} | {^verb} {np}. | {^np}. | {^salad}. | {instruction}
  | {cited_claim} *2 | {^words}! | TODO: {words}
talk: >-
  “{Title}”, {university}, {date}. *3 | {year}⇥“{Title}.” {department}, {university}. | Keynote, {body}, {place}, {year}.
  | {Title}. Invited talk at the {university}, {place}, {date} *2 | {year}: {university}, {university}, {body}
  | {university} ({year}) | “{title},” {Words} Seminar, {university}, {year} *2 | {Words} Colloquium, {university}, {date}
talks: 'Invited Talks *4 | Invited Lectures | Selected Invited Presentations | Keynotes and Invited Talks | Gastvorträge'
formula: '{letter}({letter}) = {letter} + #{letter} ({n}) | {letter} = #.# ± #.# | ∑ {letter}, {letter} ∈ [0, 1] | {n} | {letter} | ({n})'
index_line: '{family}, {given}, {page}, {range} *2 | {words}, {page}, {page} | {short} . . . . . . . . . . {n} *2 | #.# {short} {page} | {acronym} {Words}'
point: >-
  {sentence} *4 | {remarks} *2 | {title} | {^words}: {sentence} *2 | {^salad}? | {^mention}. *2 | {narrative} {predicate}.
  | {affiliation} | {person} ({year}–{year}), {words} | {^verb} {np} from {acronym} ({year}). | {^words}, as in {narrative}. *2
check: >-
  {Words}⏎Question: {^salad}?⏎Answer: [Yes]⏎Justification: {sentence} *2 | {^salad}? [Yes] See Section {n}. | {^salad}? [N/A]
  | {Words}⏎Question: {^clause}?⏎Answer: [NA]⏎Justification: See Section {n}.⏎Guidelines:
biography: >-
  {person} is Professor of {Words} at the {university}. {remarks} *2 | {person}, {affiliation}. {email} *2
  | {person} received the Ph.D. degree from the {university}, {place}, in {year}. {remarks} *2
  | {person}, geb. {year}, Dr. phil., wissenschaftliche Mitarbeiterin an der {university}. Forschungsschwerpunkte: {Words}, {Words}. Veröffentlichungen u.a.: {title}, {place} {year}; {title}, in: {journal} {n}, {year}. *2
  | {person}, {university}⏎Tel.: ####/######⏎{word}.{word}@{word}.de
  | Prof. Dr. {person}, {university}, {family}str. {n}, ##### {place}⏎{email} | {person}⏎{department}⏎{university}⏎{place}, {country}⏎{email} *2
  | {person} is a senior lecturer in {words}. She is the author of {Title} ({publisher}, {year}) and {Title} ({year}).
  | ({initialled}) {affiliation}⏎Email address: {word}@{word}.edu | Prof. Dr. {person}, {family}weg {n}, ##### {place}.
  | {given} {FAMILY} is a researcher at the {department}, {university}. {remarks}
after_list: >-
  {history} *3 | {copyright} *2 | {own_citation}: {real}. *4 | {own_citation}:⏎{real}. *2 | {biography} *3 | {^contact}: {person}, {affiliation}. {email}
  | We thank {people} for their help in {year} and {year}. | Publisher’s Note {remarks} | Received: {date}⏎Accepted: {date} | {venue_line}
  | Source of Support: Nil. Conflict of Interest: None declared. | Edited by {person} | (Manuscript received {date})
  | This work was funded by the {body}, the {body}, and the {body} (grant {acronym}-#####). | Citation⏎{real}.
other_works: >-
  How to Cite *2 | Cite this article | Most read articles by the same author(s) | Similar Articles | Cited by ({n}) | Recommended articles
  | Related articles | You may also like | Also available in this series: | Recent working papers in the series | Bisher erschienen:
  | Articles citing this article | Suggested citation | Other titles in this series
  | Publications of the {body} | Publikationen des {body} | Schriftenreihe des {body} | {acronym} Discussion Papers
other_work: >-
  {people}, {title}, {journal}: Vol. {n} No. # ({year}) | {real}. *2 | No. {page} {people}: {title}, {date}
  | {n} {surname_first}: {title}, {page} S., {place} {year}, ISBN #-#####-###-# | {person}: {title}, {year}, {page} pp., € {n}.##
  | No. #/{year} {title}. {people} *2 | Nr. {n}⇥{person}⏎{title} | {acronym} {year}-##⇥{people}: {title} | {people}⏎{title}⏎{year}, {page} Seiten
  | {year}-## {title}, {people} | {title}⏎{people}⏎{journal}, {year}
series_work: >-
  {people}⏎{Title}⏎{year}, {place}, {publisher}, {page} Seiten | {people} {ed?}⏎{title}⏎{place}: {publisher} {year}, {page} pp., € {n}.##
  | No. #/{year} {title}. {people} | No. #/{year}⇥{title}.⏎{people} *2 | Nr. {n}⇥{people}: {title} | {acronym} {year}-##⇥{people}⏎{title} | No. {page} {people}: {title}, {date}
series_heading: '{section_title} *3 | Books of the {body} | Bücher des {body} | {works} | Veröffentlichungen der {department}'
menu: >-
  Next article | Previous article in this issue | {Title} *2 | {Words} / {Words} | Submit to {journal}
  | Home | About | Download PDF | Share | Sign in | Privacy policy | Contact us | {Words} *3 | Metrics | View all | © {year} {publisher}
  | Vol. {n} No. # ({year}) | Published {date} | Back to top | Times Cited: {page} | Export citation
  | {inverted} *2 | {family}, {letter}{letter}. | {person} | on Google Scholar | {people} | PubMed | {journal} | {journal} {year}, {n}(#), {page} | {Title}
career_line: >-
  Ph.D. in {Words}, {university}, {year} *2 | B.A., {Words}, {university}, {year} | {year}–{year}⇥{post}, {university} *2
  | {post}, {department}, {university}, {year}–present | {body} Fellowship, {place}, {year}. *2 | {year}⇥{family} Prize, {body}
  | {Words}, Teaching Fellow, {year} and {year} | {body} Grant, “{Title}”, $ {page},000, {year}–{year} | {person} (PhD, {year})
  | {acronym} {page}: {Words} (Spring {year}) | Referee: {journal}, {journal}, {journal} | English (native), French, German
  | MSc, {Words}, {university}, {year} | {university}, {place}⏎{post}, {year}–{year}
career: >-
  Education *3 | Employment | Academic Positions | Grants and Awards | Teaching *2 | Honors | Service | Languages | Ausbildung | Lehre
  | Professional Experience | Research Interests | Referees | Supervision | Formation | Experiencia profesional
works: >-
  Publications *3 | Books | Journal Articles *2 | Peer-Reviewed Articles ({n}) | Working Papers *2 | Book Chapters | Selected Publications
  | Published and Forthcoming | Work in Progress | Research | Conference Talks | Aufsätze | Publikationen | Preprints | {year} *2 | {Words} *2
unit: >-
  Week {n}: {short} *3 | Week {n} ({date}): {Words} | Week {n} *2 | Session {n}. {short} | {Words} *3 | Required reading: | Further reading
  | Recommended: | {n}. Sitzung: {short} | Primary sources | {roman}. {Words} | Books | Articles | {letter} | Week {n} (Tue. Sept. {n})
  | Education | Employment | Teaching | Languages
sites: 'Links | Links: | Websites | Internetquellen | Online sources | Sitographie'
site: '{url} *3 | www.{word}.org *2 | {body}: {url} | {short}, {url} ({accessed} {date})'
cited_claim: '{^mention}. *3 | {^clause} [{n}], [{n}–{n}]. | {narrative} {predicate} ({dated_chain}). *2 | {^words} ({dated_chain}).'
instruction: >-
  Please read {np} before you come. | Skim chapter {n}, and bring your notes. | {sentence} *3 | Here are three sources on {words}:
  | Would you like more? | Essay due on {date}. | * denotes {np}. | Let me know if you need {np}.
annotation: >-
  {sentence} *3 | {remarks} *2 | Shows that {clause}. | A classic account of {np}, widely cited since {year}. | Useful for {words}.
  | A short account of {np}, with {words}. | Abstract: {remarks} | {^predicate}.
