# The date of publication, and the date on which a web page was read.
version: 1
classes:
  day: {phrase: '[0-3]?\d(?: ?(?:st|nd|rd|th|er))?(?!\d)'}
  days: {phrase: '{day}(?:\.?{dash}{day})?'}
  months: {phrase: '{month}\.?(?: ?[-–/] ?{month}\.?)?'}
  day_month_year: {phrase: '\b(?=\D{0,30}+\d)(?:{days}\.? (?:de |of )?)?(?=\p{L}{3}){months},? ?(?:del? )?(?:{days},? ?)?{year}\b'}
  year_month_day: {phrase: '\b{year}[,.]? (?:[–—-] )?(?:{days} )?{months}(?: {days}(?![(:]))?(?= ?[;:).,\[\]]|$)'}
  numeric_date:
    phrase: |
      (?=\d)(?:
      (?<![\d-]|\d\.)(?:{year}[-./][01]?\d[-./][0-3]?\d(?:/\d\d)?|[0-3]?\d[-./] ?[0-3]?\d[-./] ?{year}|[01]?\d/[0-3]?\d/\d\d)(?![\d-]|\.\d)
      |\b{day}-{month}-{year}|{year}\. [01]?\d\. [0-3]?\d\.(?! ?\d)|{year}(?: ?[年년]|,(?= \d\d?월))(?: ?[01]?\d ?[月월](?: ?[0-3]?\d ?[日일])?|版)?)
  month_day: {phrase: '\b(?=\D{0,12}+\d)(?<=[.,] |\p{L} )(?:(?=\p{Lu}){month}\.? {days}|{days}\.? {month})(?=\.(?: |$)|\)|$)'}
  calendar_date: {is: (day_month_year or year_month_day or numeric_date or (month_day and after(year))) and not (cued_volume or cued_issue or cued_pages or link or archived_copy)}
  year_span: {phrase: '(?<![\d-]){year}(?:{dash}|/)(?:{year}|\d\d)\b'}
  lone_year:
    is: >-
      year and not (page_range or cued_pages or identified or link or quoted or archived_copy or (comma and next(next(opens_bracket and year))))
      and (opens_clause or previous(capitals or opening_names or place or number or periodical or press or known_journal) or semicolon)
      and (closes_clause or previous(opening_names) or next(number or east_asian or month))
  early_year:
    is: >-
      year and (previous(end(opening_names or east_asian_names) or editor_cue)
      or (previous(end(before_early_date)) and (bracketed or not after(after(end(sure_names) and dotted)
      and ((lower_case and not name_filler) or before(year and previous(press and comma))))))
      or (opening_word and not (next(capitals or ordinal) or before(meeting))))
  access_date:
    phrase: |
      {access_word}(?: (?:on|am|le|el|em|en|il|online))?[ :,：]{0,3}(?:{day_month_year}|{year_month_day}|{numeric_date}|{year}|\d\d?\.\d\d?\.\d\d\b)
      |[\[［]{numeric_date}[\]］]|(?=\d){numeric_date}\.? ?{access_word}(?![ :]*+\w)
  early_bracket: {phrase: '{lead}[^(\d]{2,300}+\(\K[^()]{2,20}+(?=\))'}
  undated:
    is: undated_word and ((early_bracket and not after(plain_word and not undated_word)) or previous(end(opening_names)))
  no_date: {phrase: '(?<=[(\[.,] ?| (?=n\.d\.,))(?:n\. ?d|s\. ?[df]|o\. ?J|no date)(?:\.?-[a-z])?(?=[.)\]])'}
  date_cue: {is: dated_word and (next(calendar_date or month or year) or next(dated_word and next(calendar_date or month))) or (previous(end(byline)) and function_word)}
  copyright_date: {phrase: '(?<=[;,.] )c{year}\b'}
  revision_date: {phrase: '\[(?:updated|modified|revised|reviewed) [^\];]{4,20}+(?=[;\]])'}
  meeting_days: {phrase: '(?<=\p{L} \(|\d \()[^()]{0,60}?\b{days}(?:,| \p{L}{3,10}+) {year}(?=\)[.,])'}
  year_closing_a_title:
    is: >-
      year and stop and not (early_year or bracketed or calendar_date) and previous(not number)
      and not after(opening_in or meeting or press or periodical or quoted or free_number and not year)
      and (after(early_year) and (next(opening_in) or before(volume_and_range))
      or before(lone_year and not (other_printing or access_date) and (semicolon or previous(press or lone_place or periodical))))

rules:
  - name: years-are-dates
    why: A year set off by punctuation is the date.
    token: {tag: date, is: lone_year and not access_date}
    weight: 4
  - name: years-after-names
    why: A year right after the names is surely the date.
    token: {tag: date, is: early_year}
    weight: 3
  - name: calendar-dates
    why: A month and day go with their year.
    token: {tag: date, is: calendar_date and not (access_date or quoted) and (opens_clause or previous(calendar_date or number or capitalised))}
    weight: 2
  - name: lone-months
    why: Some styles set the month apart from the year.
    token: {tag: date, is: month and opens_clause and closes_clause and not (opening_names or access_date)}
    weight: 3
  - name: undated-works
    why: '"n.d." and "in press" may stand in the place of the year.'
    token: {tag: date, is: no_date or undated or previous(undated and not marked)}
    weight: 4
  - name: dates-hold-only-dates
    why: A date is a year, with perhaps a month and days.
    token: {tag: date, is: not (year or month or calendar_date or year_span or no_date or copyright_date or date_cue or undated or previous(undated and not marked))}
    weight: -7
  - name: dates-in-running-text
    why: A year after "in" or "of" is part of a title.
    token: {tag: date, is: ((year or month) and previous(lower_case and not (marked or calendar_date or others_word or date_cue))) or (year and not (marked or early_year) and next(plain_word))}
    weight: -2
  - name: one-year-to-a-date
    why: Of two years in a row, the second is a volume or a page.
    segment: {tag: date, each_inner: year and next(year) and not (year_span or next(opens_square))}
    weight: -5
  - name: date-required
    why: Almost every reference is dated.
    reference: {lacks: date}
    weight: -2
  - name: access-dates
    why: A date after "accessed" says when a page was read.
    token: {tag: accessed, is: access_date}
    weight: 4
    examples:
      - reference: 'Quill, A. (n.d.). Slack water. Retrieved May 3, 2020, from https://example.org/tides'
        expect: {date: 'n.d.', accessed: 'Retrieved May 3, 2020'}
  - name: dates-after-links
    why: A full date after a link is most often the date of access.
    token: {tag: accessed, is: calendar_date and (after(address and not named_on_the_page) or (after(medium_word and dotted and opens_clause) or previous(medium_word)) and not after(format_note))}
    weight: 1.8
  - name: access-dates-hold-only-dates
    why: Nothing else is a date of access.
    token: {tag: accessed, is: not (access_date or calendar_date or access_word)}
    weight: -7
  - name: access-dates-need-a-sign
    why: Without a cue or a link, a date is that of publication.
    segment: {tag: accessed, lacks: access_date or after(address or medium_word)}
    weight: -5
  - name: years-in-brackets
    why: A year alone in brackets is surer still.
    token: {tag: date, is: year and opens_bracket and closes_bracket and not quoted}
    weight: 1.5
  - name: spans-of-years-in-an-imprint
    why: A work in several volumes is dated by a span of years.
    token: {tag: date, is: year_span and (after(press or (place and colon)) or early_year or previous(early_year)) and not (numbered or after(lone_year))}
    weight: 2.5
  - name: dates-keep-their-cue
    why: '"Published" or "Updated" goes with its date.'
    token: {tag: date, is: date_cue and (opens_clause or previous(date_cue))}
    weight: 2
  - name: copyright-dates
    why: Vancouver style writes "c2018" for the year of copyright.
    token: {tag: date, is: copyright_date}
    weight: 4
    examples:
      - reference: 'Quill A. Northern tides. Leeds: Aire Press; c1999.'
        expect: {date: 'c1999'}
  - name: revisions-are-notes
    why: Its "[updated 2019 Jan 7" is neither the date of publication nor that of access.
    token: {tag: note, is: revision_date and after(year and not revision_date)}
    weight: 6
  - name: days-of-a-meeting
    why: With a year of publication elsewhere, the days in brackets after a meeting are part of its name.
    token:
      tag: booktitle
      is: meeting_days and calendar_date and after(meeting) and (after(early_year) or before(lone_year and not meeting_days))
    weight: 4
  - name: years-after-late-names
    why: The year that follows such names is the date.
    token: {tag: date, is: year and previous(names_before_year and late_names)}
    weight: 4
  - name: dates-after-the-medium
    why: MLA gives the date of publication, then "Web.", then the date of access.
    token: {tag: accessed, is: calendar_date and after(medium_word and dotted and opens_clause and not opens_bracket and after(year or no_date))}
    weight: 2
  - name: years-closing-a-title
    why: Of two years, one that comes before the container or the imprint is the end of the title.
    token: {tag: date, is: year_closing_a_title}
    weight: -6
    examples:
      - reference: 'Quill A. Storms of the coast, 1953. Coast Res. 1999;12:3-9.'
        expect: {title: 'Storms of the coast, 1953', date: '1999'}
