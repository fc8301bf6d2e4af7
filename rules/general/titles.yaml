# The title of the work itself.
version: 1
classes:
  opening_quotation: {is: start(quoted) and not previous(in_word) and not after(quoted or ((press or lone_place or plain_word) and not (opening_names or opening_body or before_early_date or month or undated_word)))}
  first_quotation: {is: opening_quotation or (quoted and after(opening_quotation) and not after(end(quoted)))}
  marked_opening: {phrase: '{lead}\K[^.\[]{8,200}+(?=\[(?:Internet|[Oo]nline|homepage|database|Электронный))'}
rules:
  - name: quotations-are-titles
    why: Many styles put the title, and nothing else, in quotation marks.
    token: {tag: title, is: first_quotation}
    weight: 1
    examples:
      - reference: 'A. Quill, "Tides, winds. Two essays," Tidal Letters, vol. 12, pp. 3-9, 1999.'
        expect: {title: 'Tides, winds. Two essays'}
  - name: titles-end-with-the-quotation
    why: What follows the closing quotation mark is another field.
    boundary: {from: title, after: end(first_quotation)}
    weight: 3.5
  - name: titles-open-with-the-quotation
    why: What comes before the opening quotation mark is another field.
    segment: {tag: title, starts_with: start(first_quotation)}
    weight: 2
  - name: titles-hold-ordinary-words
    why: Titles are the field most often written in sentence case.
    token: {tag: title, is: plain_word and not (cue or month or note_word or report_word or thesis_word or link or cyrillic)}
    weight: 0.4
  - name: titles-have-some-length
    why: A title of one word is more often a piece of another field.
    segment: {tag: title, shorter_than: 2}
    weight: -1.5
  - name: titles-mostly-end-at-a-stop
    why: A full stop ends the title, unless what follows can only be a subtitle.
    segment: {tag: title, each_inner: stop and not quoted}
    weight: -2.5
  - name: titles-are-not-abbreviated
    why: Clipped words such as "Phys." and "J." belong to a journal.
    segment: {tag: title, each_inner: dotted and (journal_abbreviation or journal_initial) and not quoted}
    weight: -2
  - name: titles-do-not-end-clipped
    why: A title seldom ends in such a word either.
    segment: {tag: title, ends_with: dotted and (journal_abbreviation or journal_initial) and not quoted}
    weight: -1.5
  - name: titles-have-few-commas
    why: A comma before a capital, or after a question mark, more often opens the next field.
    segment: {tag: title, each_inner: ((comma and not next(lower_case)) or question) and not quoted}
    weight: -0.8
  - name: subtitles-stay
    why: A colon in a title opens its subtitle.
    boundary: {from: title or booktitle or journal, after: colon and not quoted, before: not (self_contained or genre)}
    weight: -3
  - name: asides-stay-in-the-title
    why: A bracket in the middle of a sentence does not end the title.
    boundary: {from: title, after: bracketed and closes_bracket and not (dotted or comma or quoted), before: lower_case}
    weight: -2
  - name: slashes-end-the-title
    why: GOST puts "/" before the names and "//" before the container.
    segment: {tag: not (url or doi), each_inner: slashes and not link}
    weight: -8
  - name: spans-of-years-are-in-titles
    why: '"1850-1914" after words is the period that a title names.'
    token: {tag: title or booktitle, is: year_span and not (early_year or previous(early_year) or numbered or after(cued_volume or press) or previous(number and not year_span))}
    weight: 1.8
  - name: titles-run-past-places
    why: A place that closes a sentence, as in "Lake Ree, Ireland.", belongs to the title.
    boundary: {from: location, to: publisher or institution or journal or booktitle or editor or note, after: stop or next(remark or (start(wordy_brackets) and before(volume_and_range)))}
    weight: -2.5
  - name: quotations-close-the-title
    why: Words after the closing quotation mark seldom belong to the title.
    segment: {tag: title, each_inner: end(first_quotation) and (comma or dotted)}
    weight: -2
  - name: titles-before-their-medium
    why: Opening words that run up to "[Internet]" with no stop are a title without an author.
    token: {tag: title, is: marked_opening and not (sure_names or after(sure_names or early_year and bracketed))}
    weight: 1.5
    examples:
      - reference: 'Harbour traffic, 1990-2005 [Internet]. Leeds: Port Office; 2007.'
        expect: {title: 'Harbour traffic, 1990-2005', date: '2007'}
  - name: meetings-stay-whole
    why: A meeting's name is not a title followed by its container.
    boundary: {from: title, to: booktitle or publisher, after: (meeting_word and short) or (not marked and after(opening_word and meeting_word))}
    weight: -5
  - name: titles-do-not-open-with-in
    why: '"In" before a book and its editors opens no title.'
    segment: {tag: title, starts_with: opening_in and previous(end(opening_names))}
    weight: -9
  - name: one-clipped-word-is-no-title
    why: In "Class. Quantum Grav." the first word is part of the journal.
    segment: {tag: title, starts_with: lone_clipped_word, shorter_than: 2}
    weight: -4
