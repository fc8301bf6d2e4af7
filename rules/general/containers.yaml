# What holds the work: a journal, a book or proceedings, a series.
version: 1
classes:
  meeting:
    is: >-
      (meeting_word and not (east_asian_transactions or publisher_name) and (not lower_case or cyrillic or (opens_clause and not previous(colon))))
      or (meeting_name and not lower_case) or presented_word
  periodical: {is: (journal_word or journal_abbreviation) and not lower_case}
  known_journal: {is: journal_name and not lower_case}
  english_in: {pattern: 'In|IN'}
  opening_in:
    is: >-
      east_asian_in or in_word and (previous(marked or quoted) or (colon and (english_in or previous(page_range))) or next(start(angle_quoted))) and not (note_word or undated_word or quoted or link_word or medium_word)
      and (colon or not next(lower_case) or next(meeting_word or particle)) and (colon or capitalised or previous(comma or quoted) or next(start(quoted)))
      and (colon or before(editor_word and next(press or lone_place)) or (lower_case and next(capitalised) and before(editor_word)) or not (previous(end(opening_names) or colon) or previous(year and previous(end(opening_names)))))
      and (colon or english_in or previous(comma or quoted) or next(start(quoted)) or (previous(dotted) and not previous(letter)))
  # A run of capitalised words that ends at a journal's numbers.
  name_before_numbers:
    phrase: |
      (?<=\p{Ll} )(?=\p{Lu})(?:(?:\p{Lu}\p{L}{0,20}+ ){1,6}(?=\(?{year}[;)]|\d{1,4} ?[:(])
      |(?:\p{Lu}\p{L}{0,20}+\.?:? ){1,8}(?=\d{1,4} [A-Z]?\d))
  section_letter:
    is: >-
      letter and next(number) and previous(capitalised and not (comma or opening_names)) and not (numbered or cyrillic or previous(number))
  # An unknown short word between a comma and a clipped word, as "Pestic." in "J. Pestic. Sci.", is clipped too.
  lone_clipped_word:
    is: >-
      capitalised and dotted and not (comma or long_word or opening_names or quoted or place)
      and (opens_clause or previous(early_year))
      and (next((journal_abbreviation and dotted) or false_initial) or plain_abbreviation or previous(false_initial)
      or (previous(journal_abbreviation and dotted) and next(capitalised and not marked and next(number))))
  after_apostrophe: {preceded_by: '[''’]$'}
  bracketed_series: {phrase: '(?<=\p{L}\.? \()(?:= ?)?\p{Lu}\p{L}++(?: [\p{L}&]++){1,7}+[,;.]? \d{1,3}(?=\)[.,] [^:\d]{2,40}:)'}
  # ABNT: "In: CONGRESSO DE PESCA, 5., 2010, Natal. Anais..."
  abnt_meeting: {phrase: '(?<=In: )\p{Lu}{3}[^.]{5,150}+(?:\., {year}, [^.]{3,40}+)?\. (?:Anais|Atas|Resumos|Proceedings)(?: eletrônicos)?'}
  # BibTeX: "volume 20 of Lecture Notes", "number 3 in Tide Studies", "ser. Tide Studies"
  series_opening: {phrase: '(?:[Vv]ol(?:ume|\.)|[Nn](?:umber|o\.)) \d{1,5} \K(?:of|in)(?= \p{Lu})|(?<=, )ser(?=\. \p{Lu}\p{L})'}
  section_number: {phrase: '(?<=\p{Lu}\p{Ll}{4,9} Trans\.? )[12](?=,? \(?{year})'}
  meeting_year: {phrase: 'In \p{Lu}{2,}+ (?:\p{Lu}\p{L}++ ){0,2}+\K\d\d(?=[,.] )'}
  closing_venue: {phrase: '[?!] \K\p{Lu}\p{L}*+(?: (?:\p{Lu}\p{L}*+|of|and|&)){0,5}+(?=, {year}\.?$)'}

rules:
  - name: in-opens-a-container
    why: '"In" after punctuation introduces a book or its editors.'
    segment: {tag: booktitle or editor, starts_with: opening_in}
    weight: 6
  - name: in-may-open-a-journal
    why: German and French styles write "In" before a journal too.
    segment: {tag: journal, starts_with: opening_in}
    weight: 3
  - name: slashes-open-a-container
    why: In GOST and GB/T 7714, "//" introduces the container.
    boundary: {to: journal or booktitle, after: slashes}
    weight: 5
  - name: meetings-are-booktitles
    why: Proceedings and conferences name the book that a paper is in.
    segment: {tag: booktitle, contains: meeting}
    weight: 5
    examples:
      - reference: 'A. Quill. Slack water. In Proceedings of the Workshop on Tides, pages 3-9, 1999.'
        expect: {booktitle: 'In Proceedings of the Workshop on Tides'}
  - name: meetings-are-not-titles
    why: Such words are rare in a title, a publisher or a place.
    token: {tag: title or publisher or location or institution or note, is: meeting and not quoted}
    weight: -1.5
  - name: handbooks-are-booktitles
    why: Handbooks and encyclopedias hold other works.
    segment: {tag: booktitle, contains: collection_word}
    weight: 1.5
  - name: booktitles-need-a-sign
    why: Without "In", editors or a meeting, a stretch of words is seldom a book that holds the work.
    segment: {tag: booktitle}
    weight: -3.5
  - name: booktitles-follow-titles
    why: A book is a container only of something else.
    reference: {has: booktitle, lacks: title}
    weight: -1
  - name: periodicals-are-journals
    why: Journals are named with a small stock of words.
    segment: {tag: journal, contains: periodical or known_journal or (newspaper_word and capitalised)}
    weight: 2.5
  - name: abbreviations-are-journals
    why: Each clipped word makes a journal more likely.
    token: {tag: journal, is: periodical or false_initial or lone_clipped_word}
    weight: 0.5
  - name: journals-cost-something
    why: Without evidence, a stretch of words is not a journal.
    segment: {tag: journal}
    weight: -1
  - name: journal-then-numbers
    why: The volume or issue directly follows the journal's name.
    transition: {from: journal, to: volume or issue}
    weight: 2.5
  - name: journal-names-stay-whole
    why: No field ends between two clipped words of a journal's name.
    boundary:
      after: (journal_abbreviation or lone_clipped_word or (journal_initial and not opening_names)) and capitalised and not (comma or quoted)
      before: periodical or section_letter or false_initial or lone_clipped_word or (meeting_word and short)
    weight: -2.5
  - name: journal-after-no-punctuation
    why: When the stop after a title is lost, the journal begins at the last run of capitalised words.
    boundary: {from: title, to: journal, after: not function_word, before: start(name_before_numbers)}
    weight: 2.5
  - name: journals-have-few-commas
    why: A journal's name seldom has a comma, and never a question mark.
    segment: {tag: journal or series, each_inner: comma or question}
    weight: -2.2
  - name: journals-have-few-colons
    why: Few journals have a subtitle.
    segment: {tag: journal, each_inner: colon and not in_word}
    weight: -1
  - name: booktitles-have-few-commas
    why: A comma more often ends a book's title than not.
    segment: {tag: booktitle, each_inner: comma and not next(lower_case)}
    weight: -0.8
  - name: journals-hold-no-numbers
    why: Numbers after a journal's name are its volume, date or pages.
    token: {tag: journal or publisher or location, is: number}
    weight: -3
  - name: journals-are-capitalised
    why: Few journals are written in sentence case.
    token: {tag: journal, is: plain_word and not cyrillic}
    weight: -0.2
  - name: section-letters-belong-to-the-journal
    why: In "Phys. Rev. D 48" the letter names a section of the journal.
    token: {tag: journal, is: section_letter}
    weight: 2
    examples:
      - reference: 'A. Quill, Nucl. Phys. B 12 (1999) 345.'
        expect: {journal: 'Nucl. Phys. B', volume: '12'}
  - name: known-series
    why: Some book series are known by name.
    token: {tag: series, is: series_name}
    weight: 2
  - name: series-say-so
    why: Others have a word such as "Series" in their name.
    segment: {tag: series, contains: series_word or series_name}
    weight: 3
  - name: series-are-rare
    why: Few references name a series.
    segment: {tag: series}
    weight: -3.5
  - name: series-are-numbered
    why: A name and a number between a book's title and its imprint are its series.
    segment: {tag: series, ends_with: number and not (year or page_range) and not previous(number) and before(place and colon)}
    weight: 3.5
  - name: series-follow-a-title
    why: A series comes on top of a book's own title.
    reference: {has: series, lacks: publisher or booktitle or location}
    weight: -2
  - name: known-journal-after-no-punctuation
    why: Or it begins at the first of a closing run of journals' words.
    boundary:
      from: title
      to: journal
      after: not (marked or function_word or periodical or known_journal)
      before: (periodical or known_journal or journal_initial) and (name_before_numbers or dotted or next(periodical or number))
    weight: 2.5
  - name: journals-are-not-sentences
    why: A long stretch in sentence case holds a title.
    segment: {tag: journal, contains: plain_word and not cyrillic, longer_than: 7}
    weight: -2
  - name: journals-without-titles-are-terse
    why: Styles that leave out the title clip the journal; a sentence after the names is a title.
    segment: {tag: journal, starts_with: previous(end(opening_names) or early_year) and not (periodical or false_initial or lone_clipped_word or lower_case), longer_than: 4}
    weight: -3
  - name: quotations-have-containers
    why: A title in quotation marks is part of something larger.
    boundary: {from: title, to: journal or booktitle, after: end(first_quotation)}
    weight: 2
  - name: meetings-hold-their-years
    why: The year in a meeting's name, as in "ICCV'99", is part of the name.
    token: {tag: booktitle, is: number and (previous(meeting and not (comma or dotted)) or after_apostrophe or meeting_year)}
    weight: 2
  - name: series-in-closing-brackets
    why: French and German styles put the series in brackets after the imprint.
    segment: {tag: series, starts_with: opens_bracket and capitalised and previous(lone_year or page_count) and after(place), ends_with: last_word}
    weight: 4.5
  - name: newspapers-have-full-dates
    why: A name followed by a day and a month is a newspaper or a magazine.
    boundary: {from: journal, to: date, before: calendar_date}
    weight: 1.5
  - name: booktitles-mostly-end-at-a-stop
    why: A full stop ends the title of a book, unless a subtitle follows.
    segment: {tag: booktitle, each_inner: stop and not (clipped or quoted)}
    weight: -3
  - name: conferences-are-not-journals
    why: Journals are called "Proceedings", but seldom "Conference" or "Workshop".
    segment: {tag: journal, contains: meeting_word and capitalised and not (short or previous(not marked and periodical) or opens_clause)}
    weight: -2.5
  - name: proceedings-of-something
    why: '"Proc." does not end a field.'
    boundary: {from: booktitle, after: meeting_word and short and not comma and (opens_clause or previous(in_word))}
    weight: -4
  - name: sites-precede-their-address
    why: A name between the title and its web address is the site.
    boundary: {from: booktitle, to: url or accessed}
    weight: 2.3
  - name: preprint-servers
    why: A preprint server stands where a journal would.
    token: {tag: journal, is: server_name and not (identified or link)}
    weight: 4
  - name: series-need-a-sign
    why: Without such a word or a number, a stretch of words is more likely a subtitle.
    segment: {tag: series, lacks: series_word or series_name or number or opens_bracket}
    weight: -2.5
  - name: volume-of-a-set
    why: '"Vol. 4 of" introduces the set that holds the book.'
    boundary: {from: volume, to: booktitle, after: cued_volume and not marked, before: function_word}
    weight: 7
  - name: series-after-their-number
    why: BibTeX's styles put a series after the number in it, or after "ser.".
    segment: {tag: series, starts_with: series_opening}
    weight: 6
    examples:
      - reference: 'A. Quill. Slack water. In Coastal Readings, volume 9 of Harbour Papers, pages 1-30. Gannet Press, 1984.'
        expect: {booktitle: 'In Coastal Readings', volume: 'volume 9', series: 'of Harbour Papers'}
      - reference: 'A. Quill, Slack Water, ser. Harbour Papers. Leeds: Gannet Press, 1984.'
        expect: {title: 'Slack Water', series: 'ser. Harbour Papers'}
  - name: numbers-in-a-series
    why: That number is the volume.
    boundary: {from: volume, to: series, before: series_opening}
    weight: 5
  - name: series-before-the-imprint
    why: A name and a number in brackets after a book's title are its series.
    segment: {tag: series, starts_with: start(bracketed_series) and not (genre or before(genre and bracketed_series) or cued_volume or report_hint), ends_with: end(bracketed_series)}
    weight: 5
  - name: meetings-in-abnt
    why: ABNT makes a meeting's number, year and town part of its name.
    token: {tag: booktitle, is: abnt_meeting}
    weight: 3.5
  - name: collections-have-imprints
    why: In GOST, a container with a city and no number is a book.
    boundary: {from: booktitle, to: location, before: cyrillic and place and after(slashes) and not before(cued_volume or cued_issue)}
    weight: 3
  - name: journals-open-with-their-subject
    why: In "column Plasma Phys. Lett." the journal begins at the first capital.
    boundary: {from: title, to: journal, after: plain_word and not marked, before: capitalised and not marked and next(journal_abbreviation and dotted)}
    weight: 3
  - name: series-hold-no-imprint
    why: A colon in a closing bracket or after a place opens the publisher.
    segment: {tag: booktitle, each_inner: colon and end(imprint) and after(abnt_meeting)}
    weight: -5
  - name: numbered-sections
    why: Some chemistry journals number their sections, as in "Perkin Trans. 2".
    token: {tag: journal, is: section_number}
    weight: 11
  - name: journals-without-numbers
    why: A name after a question mark, before a DOI, or in a work in press is a journal that has no numbers yet.
    segment: {tag: journal, ends_with: end(closing_venue) or (previous(dotted) or capitalised) and (next(start(doi_number)) or (last_word and after(undated and not no_date))), lacks: press or body_word or lone_place, starts_with: previous(stop or question)}
    weight: 3
    examples:
      - reference: 'Ada Quill and Ben Voss. Mind the tide! Harbour Almanac, 2019.'
        expect: {title: 'Mind the tide!'}
  - name: journals-open-with-a-name
    why: A bracket, a Roman number or "ser." is the end of the title, not the start of the journal.
    segment: {tag: journal, starts_with: not opening_word and (opens_bracket or closes_bracket or (roman and dotted and not letter) or (series_word and lower_case) or (part_word and next(number or roman)))}
    weight: -3.5
    examples:
      - reference: 'Quill A (1931) Dune beetles. III. Darwiniana 9: 18-62.'
        expect: {journal: 'Darwiniana'}
