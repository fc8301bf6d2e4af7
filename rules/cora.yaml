# Rules for the 13 tags of the Cora corpus: computer-science references, mostly in the BibTeX styles of the 1990s.
# A field keeps its cue words: "pages 3-9" is all pages, and "In Proceedings of ..." is all booktitle.
version: 1
include: [words/function-words.yaml, words/journals.yaml, words/places.yaml, words/publishers.yaml]

tags:
  author: {csl: author}
  editor: {csl: editor}
  title: {csl: title}
  journal: {csl: container-title, type: article-journal}
  booktitle: {csl: container-title, type: chapter}
  date: {csl: issued}
  volume: {csl: volume}
  pages: {csl: page}
  publisher: {csl: publisher}
  institution: {csl: publisher}
  location: {csl: publisher-place}
  tech: {csl: genre, type: report}
  note: {csl: note}

classes:
  # Shapes
  number: {pattern: '\d+[a-z]?'}
  year: {pattern: '(1[89]|20)\d\d[a-z]?'}
  day: {pattern: '[0-3]?\d'}
  letter: {pattern: '\p{Lu}'}
  capitals: {pattern: '\p{Lu}{2,}'}
  lower_case: {pattern: '\p{Ll}\p{L}*'}
  short: {pattern: '\p{Lu}\p{L}{0,4}'}
  address: {phrase: '(https?|ftp)://\S+|www\.\S+'}

  # Punctuation
  marked: {followed_by: '[.,;:?!()\[\]"“”]|'''''}
  spaced: {followed_by: '\s|^$'}
  dotted: {followed_by: '\.'}
  comma: {followed_by: '[,;]'}
  colon: {followed_by: ':'}
  quoted: {phrase: '(?<!\w)(["“]|``).{8,}?(["”]|'''')(?!\w)'}
  stop: {is: dotted and spaced and not (comma or letter or abbreviation)}
  abbreviation:
    is: journal_abbreviation or (short and (meeting_word or institution_word or region or journal_word)) or short_form

  # Cue words
  month:
    words: [January, February, March, April, May, June, July, August, September, October, November, December, Jan, Feb,
            Mar, Apr, Jun, Jul, Aug, Sep, Sept, Oct, Nov, Dec, Spring, Summer, Fall, Autumn, Winter]
  in_word: {words: [in]}
  joiner: {words: [and, et al, Jr, Sr, de, der, den, van, von, la, le, du, di, da]}
  editor_word: {words: [ed, eds, editor, editors, edited by]}
  page_word: {words: [p, pp, page, pages, pg, pgs]}
  volume_word: {words: [vol, vols, volume, v, 'no', number, num, issue, nr]}
  short_form:
    words: [Proc, Int, Intl, "Int'l", Natl, "Nat'l", Conf, Symp, Ann, Tech, Rep, Rept, Dept, Univ, Ph, Sc, vs, St, Vol, 'No',
            Comp, Comput, Sci, Trans, Lang, Prog, Syst, Sys, Pub, Co, Inc, Ltd, Corp, Jr]
  report_word:
    words: [technical report, tech report, tech rep, tech rept, research report, internal report, report no, TR, thesis,
            dissertation, PhD, Ph D, "Master's", Masters, MSc, M Sc, doctoral, memo, memorandum, technical note,
            working paper, RFC, preprint, draft, manuscript, personal communication, unpublished]
  report_hint: {words: [report, rep, paper, note, technical]}
  note_word:
    words: [to appear, in press, submitted, forthcoming, in preparation, available, reprinted, also, accepted, edition,
            revised, to be published, to be presented, under review, chapter, published as]
  company_word: {words: [IBM, Xerox, INRIA, CMU, MIT, NASA, Corporation, Center, Centre, Division, Group, School]}
  company_suffix: {words: [Inc, Ltd, Co]}
  society: {words: [ACM, IEEE, AAAI, SIAM, USENIX]}
  collection_word: {words: [Advances in, Handbook, Readings in, Lecture Notes, Encyclopedia]}

  # Phrases
  surname:
    phrase: (?:(?i:de|der|den|van|von|la|le|du|di|da|del) ){0,2}\p{Lu}[\p{L}'’]++(?:- ?\p{L}++)?(?:,? Jr\.?)?
  and_word: {phrase: '(?:[,;]? (?:and|&) |[,;] )'}
  inverted_name: {phrase: '{surname}(?: {surname})?, ?\p{Lu}(?:\.(?:[ -]{0,2}\p{Lu}\.){0,3}+|(?=,| [(&]| and))'}
  initialled_name: {phrase: '(?:\p{Lu}\.?-? ?){1,3}?(?<=[. ]){surname}'}
  full_name: {phrase: '\p{Lu}\p{Ll}++(?:-\p{L}++)?(?: \p{Lu}\.){0,2}+ {surname}(?: {surname})?(?=[.,;:]| [(&]| and| et )'}
  et_al: {phrase: ',? (?:& )?et\.? al\b'}
  opening_names:
    phrase: |
      ^(?:{inverted_name}(?:{and_word}(?:{inverted_name}))*(?:(?:{and_word}{initialled_name})*,? and {initialled_name})?
      |{surname} \p{Lu}{1,3}(?=[,.:])(?:\.?, {surname} \p{Lu}{1,3}\b)*
      |(?:{initialled_name}|{full_name})(?:, (?:{initialled_name}|{full_name})(?=[,.]| and| &| et ))*
      (?:,? (?:and|&) (?:{initialled_name}|{full_name}))?){et_al}?
  initials_and_name: {phrase: '(?<![\w.])(?:{inverted_name}|(?:\p{Lu}\.-? ?){1,3}{surname})'}
  page_range: {phrase: '(?<![\w-])\d+ ?[-–]+ ?\d+(?![\w-]|\)[,:] ?\d)'}
  cued_pages: {phrase: '(?<![\w.])(?:(?i:pp|pages?|pgs?)|p)\.? ?\d+(?: ?[-–]+ ?\d+)?'}
  cued_volume: {phrase: '(?<![\w.])(?:(?i:vol|volume|no|number|issue|nr)|v)\.? ?(?:\d+|[IVX]+\b)(?:[-/]\d+)?'}
  volume_and_issue: {phrase: '(?<![\w-])\d{1,3} ?\(\d{1,2}(?:[-/,] ?\d+)?\)'}
  calendar_date: {phrase: '(?:\b{day}(?:-{day})? )?{month}\.?(?: ?[-/] ?{month}\.?)?,?(?: {day}(?:-{day})?,?)? {year}\b'}

  # Evidence
  meeting: {is: meeting_word or (meeting_name and capitals) or collection_word}
  periodical: {is: (journal_word and not lower_case) or journal_name or journal_abbreviation}
  place: {is: ((city or country or region) and not lower_case) or (region_code and capitals and previous(comma))}
  lone_place: {is: place and previous(marked or place or page_range) and (marked or last_word or next(place or number))}
  press: {is: (publisher_name or publisher_word) and not lower_case}
  academy: {is: (institution_word or company_word) and not lower_case}
  lone_year: {is: year and (previous(marked) or not previous(any)) and (marked or last_word) and not (page_range or cued_pages)}
  opening_in: {is: in_word and (previous(marked) or not lower_case) and not note_word}

rules:
  # The shape of a reference
  - name: names-come-first
    why: Nearly every style opens with its authors, or with the editors of a collection.
    reference: {first: author or editor}
    weight: 6
  - name: authors-only-first
    why: Names further on are editors.
    transition: {from: any, to: author}
    weight: -8
  - name: title-required
    why: A work is almost always cited by its title.
    reference: {lacks: title}
    weight: -5
  - name: title-comes-early
    why: Only names and a date come before the title.
    reference: {order: {earlier: not (author or editor or date or title), later: title}}
    weight: -6
  - name: one-of-each
    why: A field seldom occurs twice.
    reference: {repeats: any}
    weight: -3.5
  - name: one-title
    why: A second title is much rarer than a second date or place.
    reference: {repeats: title or journal}
    weight: -3
  - name: journal-stands-alone
    why: An article is not also a chapter or a report, and has no editors or publisher.
    reference: {has: journal, also_has: booktitle or tech or editor or publisher or institution}
    weight: -3.5
  - name: journal-has-numbers
    why: A journal is cited with its volume.
    reference: {has: journal, lacks: volume}
    weight: -2
  - name: numbers-need-a-container
    why: A volume, pages or editors belong to a journal or a book.
    reference: {has: volume or pages or editor, lacks: journal or booktitle}
    weight: -3
  - name: journal-then-volume
    why: The volume directly follows the journal's name.
    transition: {from: journal, to: volume}
    weight: 2.5
  - name: usual-neighbours
    why: Editors introduce their book.
    transition: {from: editor, to: booktitle}
    weight: 2
  - name: report-then-issuer
    why: A report or thesis is followed by the body that issued it.
    transition: {from: tech, to: institution}
    weight: 2

  # Boundaries
  - name: fields-end-at-punctuation
    why: A bare space or a hyphen seldom separates fields.
    boundary: {after: not (marked or cued_pages or page_range), before: not (number or month or cued_pages or cued_volume)}
    weight: -6
  - name: numbers-may-follow-a-space
    why: Some styles put nothing before a volume or a date, but most do.
    boundary: {after: not marked}
    weight: -1.5
  - name: phrases-stay-whole
    why: No field ends inside a range, a quotation or a date.
    boundary:
      after:
        - page_range and not end(page_range)
        - quoted and not end(quoted)
        - calendar_date and not end(calendar_date)
        - cued_pages and not end(cued_pages)
        - cued_volume and not end(cued_volume)
        - opening_in
        - next(company_suffix)
    weight: -6
  - name: no-inner-full-stop
    why: A full stop that ends no abbreviation ends the field.
    segment: {tag: not (volume or pages or date or note), each_inner: stop and not (short and (next(short and dotted) or previous(abbreviation and dotted)))}
    weight: -4
  - name: few-inner-commas
    why: Most fields that are not lists end at their first comma.
    segment: {tag: title or journal or booktitle or publisher or tech, each_inner: comma and not quoted}
    weight: -1
  - name: fields-start-with-capitals
    why: A lower-case word continues a field, unless it is a cue.
    segment:
      tag: not (author or note)
      starts_with: lower_case and not (in_word or page_word or volume_word or editor_word or report_word)
    weight: -2.5
  - name: subtitles-stay
    why: A colon in a title opens its subtitle.
    boundary: {from: title or booktitle or journal, after: colon, before: not number}
    weight: -3

  # Names
  - name: opening-names
    why: A well-formed list of names at the start is the author field.
    token: {tag: author or editor, is: opening_names}
    weight: 1.5
  - name: names-end-with-the-list
    why: Where the well-formed list ends, so does the field.
    boundary: {from: author, after: end(opening_names)}
    weight: 2
  - name: initials-belong-to-names
    why: Initials beside a surname are a person's.
    token: {tag: author or editor, is: initials_and_name and not (periodical or place)}
    weight: 1
  - name: names-hold-only-names
    why: Ordinary words and numbers are no part of a name.
    token:
      tag: author or editor
      is: (lower_case and not (joiner or editor_word or opening_in)) or number or quoted or meeting_word
    weight: -3
  - name: editors-say-so
    why: A list of names is an editor field only if a word says so.
    segment: {tag: editor, lacks: editor_word}
    weight: -8
    examples:
      - reference: A. Quill. Sorting tides. In B. Roe and C. Marsh, editors, Advances in Sea Computing, pages 3-9, 1994.
        expect: {author: A. Quill, editor: 'In B. Roe and C. Marsh, editors'}
  - name: editor-words
    why: The word "editors" closes the list of names that it marks.
    segment: {tag: editor, ends_with: editor_word and not previous(number)}
    weight: 5
  - name: opening-editors
    why: Opening names that run up to the word "editors" are not authors.
    token: {tag: author, is: opening_names and before(editor_word and previous(opening_names))}
    weight: -3
  - name: editors-are-names
    why: A cue with no name beside it is not an editor field.
    segment: {tag: editor, shorter_than: 3}
    weight: -5

  # Titles and containers
  - name: quotations-are-titles
    why: Many styles put the title, and nothing else, in quotation marks.
    token: {tag: title, is: quoted}
    weight: 1
  - name: titles-hold-ordinary-words
    why: Only titles are written in sentence case.
    token: {tag: title, is: lower_case and not (function_word or report_word or note_word or page_word or volume_word)}
    weight: 0.5
  - name: titles-have-some-length
    why: A title of one word is more often a piece of another field.
    segment: {tag: title, shorter_than: 2}
    weight: -2
  - name: in-opens-a-container
    why: '"In" after punctuation introduces a book or its editors.'
    segment: {tag: booktitle or editor, starts_with: opening_in}
    weight: 3.5
  - name: meetings-are-booktitles
    why: Proceedings and conferences name the book that a paper is in.
    segment: {tag: booktitle, contains: meeting}
    weight: 4.5
  - name: meeting-words-stay-together
    why: Such words are rare in any other field.
    token: {tag: not (booktitle or note), is: meeting_word and not lower_case}
    weight: -1.5
  - name: periodicals-are-journals
    why: Journals are named with a small stock of words.
    segment: {tag: journal, contains: periodical}
    weight: 2.5
  - name: containers-cost-something
    why: Without evidence, a stretch of words is not a new container.
    segment: {tag: journal or booktitle}
    weight: -0.7
  - name: journals-hold-no-numbers
    why: Numbers after a journal's name are its volume, date or pages.
    token: {tag: journal or publisher, is: number}
    weight: -2.5
  - name: containers-hold-words
    why: A bare number is no container, place or issuer.
    segment: {tag: not (date or volume or pages), lacks: not number}
    weight: -4

  # Numbers
  - name: years-are-dates
    why: A year set off by punctuation, or with its month, is the date.
    token: {tag: date, is: lone_year or calendar_date or (month and previous(marked) and marked)}
    weight: 4
  - name: dates-hold-only-dates
    why: A date is a year, with perhaps a month and days.
    token: {tag: date, is: not (year or month or calendar_date)}
    weight: -3
  - name: date-required
    why: Almost every reference is dated.
    reference: {lacks: date}
    weight: -2
  - name: ranges-are-pages
    why: A range of numbers, or a number after "pp.", gives the pages.
    token: {tag: pages, is: cued_pages or (page_range and not (calendar_date or cued_volume or volume_and_issue))}
    weight: 3
  - name: volumes-look-so
    why: '"Vol. 12" and "12(3)" give the volume.'
    token: {tag: volume, is: (cued_volume and not after(report_word)) or volume_and_issue}
    weight: 2.5
  - name: volume-before-pages
    why: A lone number between a name and the pages or the year is the volume.
    token: {tag: volume, is: number and not (year or page_range) and marked and next(page_range or cued_pages or lone_year)}
    weight: 1.5
  - name: locators-hold-only-numbers
    why: Volumes and pages are numbers with their cue words.
    token: {tag: volume or pages, is: not (number or cued_pages or cued_volume)}
    weight: -3
  - name: volume-then-pages
    why: Of two bare numbers, the first is the volume and the second the page.
    transition: {from: volume, to: pages}
    weight: 0.5

  # Publishers, institutions and places
  - name: presses-are-publishers
    why: Publishers are few, and most are known by name.
    segment: {tag: publisher, contains: press}
    weight: 3.5
  - name: publishers-are-short
    why: A long stretch with a publisher's word in it is something else.
    segment: {tag: publisher, longer_than: 5}
    weight: -3
  - name: societies-publish
    why: A society's name on its own is the publisher.
    segment: {tag: publisher, starts_with: society, shorter_than: 2}
    weight: 0.3
  - name: academies-are-institutions
    why: Universities, departments and laboratories issue reports and theses.
    token: {tag: institution, is: academy and not (press or next(press))}
    weight: 2
  - name: issuers-need-a-sign
    why: A publisher or an institution nearly always has a telling word.
    segment: {tag: publisher or institution, lacks: press or academy or society}
    weight: -3
  - name: places-are-locations
    why: A known place that stands alone is the location.
    token: {tag: location, is: lone_place}
    weight: 2
  - name: locations-need-a-sign
    why: A location nearly always names a known city, state or country.
    segment: {tag: location, lacks: place}
    weight: -2
  - name: locations-hold-only-places
    why: Other words count a little against a location, so that it does not spread.
    token: {tag: location, is: not place}
    weight: -0.4

  # Reports and notes
  - name: reports-say-so
    why: Reports and theses are marked by a few fixed phrases.
    token: {tag: tech, is: report_word}
    weight: 2.5
    examples:
      - reference: A. Quill. Sorting tides. Technical Report 94-12, University of Leeds, 1994.
        expect: {tech: Technical Report 94-12, institution: University of Leeds, date: '1994'}
  - name: reports-need-a-sign
    why: Without such a phrase, a field is not a report's number.
    segment: {tag: tech, lacks: report_word or report_hint}
    weight: -5
  - name: reports-carry-numbers
    why: Letters and digits after "Technical Report" are its number.
    token: {tag: tech, is: (capitals or letter or number) and after(report_word or report_hint) and not (lone_year or place)}
    weight: 0.4
  - name: notes-say-so
    why: Remarks such as "to appear" and web addresses are notes.
    segment: {tag: note, contains: address or (note_word and (previous(marked) or marked or last_word))}
    weight: 8
  - name: notes-open-with-the-remark
    why: What comes before the remark is a field of its own.
    segment: {tag: note, each_inner: (comma or stop) and not (after(note_word) or note_word)}
    weight: -2.5
  - name: notes-are-rare
    why: A note is the last resort.
    segment: {tag: note}
    weight: -4.5
