# Volume, issue and pages. Cue words settle most; the rest follow from each style's pattern of bare numbers.
# A pattern that opens by naming its possible first characters, as (?=[pP]) does, is matched twice as fast.
version: 1
classes:
  page: {phrase: '(?:[A-Za-z]{1,2})?\d{1,8}+(?:ff|sq|[A-Za-z])?(?!\w)'}
  page_or_range: {phrase: '{page}(?:{dash}{page})?+'}
  page_range: {phrase: '\b(?<!-)[A-Za-z]?\d{1,6}+[A-Za-z]?{dash}[A-Za-z]?\d{1,6}+[A-Za-z]?(?![\w-])'}
  volume_number: {phrase: '(?<![\d.]\d|\d[-–]?)(?:\d{1,4}+[A-Z]?|\b[IVXL]{1,7})(?!\p{L})'}
  issue_number: {phrase: '(?:\d{1,4}+[A-Z]?(?:(?:{dash}|[/,&])\d{1,3})?)'}
  issue_text: {phrase: '(?:{issue_number}(?:,? ?{supplement_word}\.? ?\w{0,2})?|{supplement_word}\.? ?\w{0,3})'}
  cued_pages:
    phrase: |
      (?=[pPsScCсСaA第頁\d])(?:
      (?<![\w]|\p{Lu}\.(?=\p{Lu}))(?:(?i:pp|pages?|pgs?|p[aá]g[sg]?|Seiten?|стр)[.:]? ?|(?:Sp|cols?)\. |[pс]\.? ?|[PSСCc]\. ?(?!{year}\b(?!{dash}\d)))
      (?:[A-Z]-\d{1,2}\b|{page_or_range}(?:, ?\d{1,4}{dash}\d{1,4}){0,3}|[ivxlc]{1,6}(?:{dash}[ivxlc\d]{1,6})?\b)
      |\b(?i:art(?:icle)?\.?(?: no\.?| number| ID)?|paper(?= e)) ?{page}
      |第? ?\d{1,5}(?:{dash}\d{1,5})? ?[页頁쪽면面](?:以下)?|頁 ?{page_or_range}|第[A-Z]\d{1,2}版)
  page_count: {phrase: '(?<![\w-])(?:[ivxl]{1,6}(?:, | ?\+ ?))?(?!{year})\d{1,4} ?(?:pp?|pages|págs?|S|Seiten|[сcsf]|л)\b(?!\.? ?\d{1,3}\b|\.? ?\d++{dash})'}
  cued_volume:
    phrase: |
      (?=[vVbBjJtTтТaA第제卷\d])(?:
      (?<!\w)(?:(?i:vols?|volumen?|Bd|Band|Jg|Jahrgang|tom[eo]|том|añ?n?o)[.:]? ?|[vtт]\.? ?|[VTТ]\. ?(?!{year}\b))
      (?:\d{1,4}+(?:[A-Z]\b|[-–/]\d{1,3}\b(?!{dash}))?|[IVXLC]{1,7}\b|[A-Z]{1,4}[- ]?\d{1,3}\b)
      |\b\d{1,3}\.? ?(?:v(?=\.$|\.,|\. \()|Jg|Jahrgang|Bde|Bände|(?:vol[ls]?|volum(?:es|i)|tom(?:es|i|os))(?!\.? ?[\dIVX]))\b
      |[第제]? ?\d{1,4} ?[卷巻권집辑輯册冊]|第[一二三四五六七八九十]{1,3}[卷巻辑輯册冊]|卷[〇一二三四五六七八九十百]{1,5})
  cued_issue:
    phrase: |
      (?=[nNiIHhfFвВбБкК№통第제\d])(?:
      (?<!\w)(?:(?i:nos?|n[úu]m|num[ée]ro|número|number|nr|issue|iss|Heft|fasc|вып|бр|кн)[.:]{0,2} ?|[nN]\.? ?[°º]\.? ?|n\.? ?|[NH]\. ?(?!{year}))
      (?:[A-Z]?{issue_text}|[IVX]{1,5}\b)|№ ?{issue_number}(?: ?\(\d{1,4}\))?
      |(?:통권 ?|[第제] ?)?{issue_number} ?[期号號호])
  supplement: {phrase: '(?=[sSpP增増])(?:(?<=\d[ ,(]{1,2})(?i:suppl?|supplement|pt)(?!\p{L})\.?(?: ?\d{1,2}\b| [A-Z]\b)?|[增増]刊\d?)'}
  numbered: {is: cued_pages or cued_volume or cued_issue or page_count}
  free_number: {is: number and not (numbered or calendar_date or link or identified or quoted or list_mark)}
  chapter_number: {phrase: '(?<=[.,] )(?:[Cc]hap(?:ter)?|[Cc]ap|ch|Kap)\.? ?\d{1,2}(?=[.,]|$)'}
  article_code: {phrase: '\d[:,] ?\K[a-z]{3,5}\d{2,7}+(?=\.? |\.?$)'}
  roman_volume: {is: roman and not letter and previous(capitalised) and next((number and (opens_bracket or not year)) or cued_pages or cued_issue)}

rules:
  - name: cued-pages
    why: A number after "pp.", or before a lone "p.", gives the pages.
    token: {tag: pages, is: (cued_pages or page_count or article_code) and not (opening_names or link)}
    weight: 3.5
  - name: cued-volumes
    why: A number after "vol." is the volume.
    token: {tag: volume, is: cued_volume and not (opening_names or link or quoted)}
    weight: 3
  - name: cued-issues
    why: A number after "no." is the issue.
    token: {tag: issue, is: (cued_issue or supplement) and not (opening_names or link or quoted or report_number)}
    weight: 3
  - name: ranges-are-pages
    why: A range of numbers mostly gives the pages.
    token: {tag: pages, is: page_range and free_number and not (year_span or report_number or bracketed_code)}
    weight: 2
  - name: volume-and-issue
    why: In "12(3)" the bracket holds the issue.
    phrase: '(?=[\dIVXL])(?<volume>(?<!№ ?)(?!{year}){volume_number}),? ?[(（] ?(?!{year} ?[)）])(?<issue>{issue_text}) ?[)）]'
    weight: 3
    examples:
      - reference: 'Quill, A. (1999). Slack water. Tidal Letters, 12(3), 45-67.'
        expect: {volume: '12', issue: '3', pages: '45-67'}
  - name: year-and-issue
    why: A journal without volumes is cited as "2019(3)".
    phrase: '\b{year}[,;]? ?[(（](?<issue>\d{1,2})[)）] ?[:：]'
    weight: 3
  - name: volume-dot-issue
    why: MLA writes "12.3 (1999)", and others "12/3" or "12:3".
    phrase: '(?<![\d./:])(?<volume>\d{1,3})(?:[./]|: ?|, )(?<issue>\d{1,2}(?:[-–/]\d{1,2})?)(?:,? \([^()]{0,20}{year}\)[:,]|, {year}, pp?\.|[,:] (?:pp?\. ?)?{page_range})'
    weight: 3
  - name: volume-and-pages
    why: In "12:345-67" and "12, 345" the volume comes first.
    phrase: '(?=[\dIVXL])(?<volume>(?!{year}(?!, \d++ \({year})){volume_number}) ?[:,：] ?(?!{year}\b(?!{dash}\d|,? ?\(?{year}))(?<pages>{page_or_range})(?! ?\(\d{1,2}\))'
    weight: 2
  - name: pages-after-the-issue
    why: A number after "12(3):" is the page, even if it looks like a year.
    phrase: '[)）](?<=\w.) ?[:：] ?(?<pages>{page_or_range})|\)(?<=\d.), ?(?!{year}\b(?!{dash}))(?<pages>{page_or_range})'
    weight: 2
    examples:
      - reference: 'Quill A. Slack water. Coast Res. 2003;12(3):1994-2001.'
        expect: {date: '2003', pages: '1994-2001'}
  - name: volume-year-page
    why: Physics and mathematics write "12 (1999) 345".
    phrase: '(?<volume>{volume_number}) ?\( ?(?:[^()\d]{3,20})?{year} ?\)[,:]? ?(?:(?<issue>{issue_number}), (?=(?:S\. )?{page_range})|(?<pages>{page_or_range}))?'
    weight: 2
  - name: year-volume-page
    why: After "1999;" come the volume and the pages, whatever they look like.
    phrase: '(?:{year}(?: \p{L}{3,9}\.?(?: \d\d?)?)? ?;|\({year}\)) ?(?<volume>\d{1,4}+)(?: ?\([^()]{1,20}\))?(?: ?[:,] ?(?<pages>{page_or_range}))?'
    weight: 2
  - name: volume-and-page-at-the-end
    why: Astronomy and physics end with a volume and a page, having given the year before.
    phrase: '(?=\d)(?<=\b{year}\b.{3,200}[\p{L}.,] )(?<volume>\d{1,4}),? (?<pages>{page_or_range})(?:\W{0,3}$|\W{1,3}(?i:arxiv|doi|http))'
    weight: 2.5
  - name: bare-volumes
    why: A bare number after a name is a volume.
    segment: {tag: volume, starts_with: (free_number or (roman and closes_clause and not next(number and not year)) or (roman and not letter and marked)) and not (year or page_range) and not previous(number)}
    weight: 1
  - name: volume-then-pages
    why: Of bare numbers in a row, the last is the page.
    transition: {from: volume or issue, to: pages}
    weight: 1
  - name: volume-then-issue
    why: The issue directly follows the volume.
    transition: {from: volume, to: issue}
    weight: 0.5
  - name: bare-issues-need-a-volume
    why: A lone bare number is the volume, not the issue.
    segment: {tag: issue, starts_with: not (cued_issue or opens_bracket or supplement)}
    weight: -2
  - name: locators-hold-only-numbers
    why: Volumes, issues and pages are numbers with their cue words.
    token:
      tag: volume or issue or pages
      is: not (number or numbered or supplement or article_code or page_range or roman or ((letter or small_letter) and (joined or previous(joined))))
    weight: -6
  - name: locators-need-a-number
    why: A letter on its own locates nothing.
    segment: {tag: volume or issue or pages, lacks: number or roman or numbered or supplement}
    weight: -4
  - name: one-number-each
    why: Numbers set apart by a comma, colon or bracket are different things.
    segment:
      tag: volume or issue or pages
      each_inner: >-
        number and (marked or (spaced and next(number or letter) and not page_range)) and not (cued_pages and next(cued_pages) and not next(page_word))
        and not (cued_issue and next(cued_issue and number and opens_bracket))
    weight: -3
  - name: cues-keep-to-their-field
    why: '"Vol.", "no." and "pp." each open a field of their own.'
    segment: {tag: volume or issue or pages, each_inner: end(cued_volume) or next(start(cued_pages) or start(cued_volume))}
    weight: -3
  - name: years-are-not-volumes
    why: A number that could be the year is seldom a volume or a lone page.
    token: {tag: volume or issue or pages, is: year and not (numbered or (page_range and not year_span) or previous(number and (colon or comma)))}
    weight: -2
  - name: volumes-are-single-numbers
    why: A range or a long number is seldom a volume.
    token: {tag: volume, is: (page_range or long_number) and not cued_volume}
    weight: -2
  - name: volumes-with-titles
    why: 'In "vol. 2: The Later Years" the volume is part of the book''s title.'
    boundary: {from: volume, after: cued_volume and colon, before: capitalised and not (self_contained or lone_place)}
    weight: -5
  - name: pages-after-the-year
    why: 'GB/T 7714 ends with "2011: 9", and a newspaper''s date with its page in brackets.'
    phrase: '(?:\b{year} ?[:：] ?|\b{year}-\d\d-\d\d ?\()(?<pages>{page_or_range})\)?[.．]?$'
    weight: 3
  - name: page-after-ibid
    why: A number after "Ibid." is a page.
    boundary: {from: author, to: pages, after: same_word}
    weight: 6
  - name: one-run-of-pages
    why: Of two numbers that could be pages, the first is the issue.
    reference: {repeats: pages}
    weight: -1.2
  - name: clipped-years-are-not-volumes
    why: In "Graphics '93" the number is a year.
    token: {tag: volume or issue or pages, is: number and (meeting_year or after_apostrophe and previous(not marked or capitalised)) and not quoted}
    weight: -4
  - name: issues-are-short
    why: Five digits are the number of an article.
    token: {tag: issue, is: long_number and not cued_issue}
    weight: -3
  - name: numbers-before-the-journal
    why: A journal's own running head may put its name last.
    phrase: '^(?<date>{year}); ?(?<volume>\d{1,4})[;:] ?(?<pages>{page_or_range}) (?<journal>\p{Lu}[\p{L}. ]{2,60})$'
    weight: 6
  - name: newspaper-pages
    why: After a full date, "C1" is the page of a newspaper.
    boundary: {from: date, to: pages, after: calendar_date, before: letter and joined and next(number)}
    weight: 2
  - name: chapters-are-notes
    why: No field takes the number of a chapter.
    token: {tag: note, is: chapter_number}
    weight: 4
  - name: initials-are-not-numerals
    why: In "C. R. Acad." the first letter is no Roman number.
    token: {tag: volume, is: letter and dotted and next(letter and dotted) and not numbered}
    weight: -4
  - name: pages-before-in
    why: Some German styles put a chapter's pages before its "in".
    token: {tag: pages, is: page_range and not year_span and (next(opening_in) or next(next(opening_in))) and after(early_year)}
    weight: 2.5
