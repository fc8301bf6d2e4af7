# Where one field ends and the next begins.
version: 1
classes:
  cue:
    is: >-
      in_word or page_word or volume_word or issue_word or editor_word or translator_word or link_word or access_word
      or identifier_word or doi_word or address or doi_number
  self_contained: {is: number or calendar_date or cued_pages or cued_volume or cued_issue or link or identified or early_year or no_date or roman_volume}
rules:
  - name: fields-end-at-punctuation
    why: A bare space seldom separates two fields of words.
    boundary: {after: not (marked or self_contained or end(opening_names or byline) or list_mark or end(lead)), before: not self_contained}
    weight: -5
  - name: numbers-may-follow-a-space
    why: Some styles put nothing around a number, but most do.
    boundary: {after: not marked}
    weight: -1
    examples:
      - reference: 'Quill A 1999 J. Fluid Mech. 12 345'
        expect: {date: '1999', volume: '12', pages: '345'}
  - name: fields-end-on-a-full-word
    why: No field ends in a hyphen, an "and" or an "of".
    boundary: {after: (hyphenated and not number) or ((ampersand or (function_word and lower_case)) and not marked)}
    weight: -4
  - name: phrases-stay-whole
    why: No field ends inside a range, a quotation, a date or a body's name, or between a cue and its number.
    boundary:
      after:
        - page_range and next(page_range) and (dashed or joined) and not (comma or dotted)
        - quoted and not end(quoted)
        - calendar_date and not end(calendar_date) and not (number and marked and not (next(year) or numeric_date))
        - place and next(region_code and place)
        - (cued_pages or cued_volume or cued_issue) and (page_word or volume_word or issue_word) and next(number)
        - opening_in
        - version and not end(version)
        - book_marks and not closes_book_marks
        - city_initial and not (cyrillic or comma or colon) and next(body_word or (not marked and next(body_word)))  # U.S. Department
        - academy and short and dotted and not comma and next(lone_place and comma)  # Univ. Leeds, Leeds
    weight: -6
  - name: brackets-stay-whole
    why: Words in brackets that hold no numbers or imprint are one aside.
    boundary: {after: bracketed and not (closes_bracket or comma or colon or self_contained), before: not self_contained}
    weight: -2
  - name: no-inner-full-stop
    why: A full stop that ends no abbreviation ends the field.
    segment:
      tag: author or organisation or editor or translator or journal or series or publisher or institution or location or tech
      each_inner: stop and not (clipped or (state_and_ministry and next(state_and_ministry)) or (opening_names and next(opening_names)) or quoted or (next(body_word) and after(body_word) and before(link) and after(early_year)))
    weight: -4
    examples:
      - reference: 'Quill A. Slack water. Coast Res. 1999;12:3-9.'
        expect: {title: 'Slack water', journal: 'Coast Res'}
  - name: fields-start-with-capitals
    why: A lower-case word continues a field, unless it is a cue.
    segment:
      tag: title or journal or booktitle or series or publisher or institution or location or note
      starts_with: lower_case and not (opening_in or note_word or series_word or quoted or presented_word or meeting or previous(stop or (place and colon)))
    weight: -3
  - name: word-fields-hold-words
    why: A bare number is no name, title or place.
    segment:
      tag: author or organisation or editor or title or journal or booktitle or series or publisher or institution or location
      lacks: not (number or letter or small_letter or self_contained)
    weight: -6
  - name: numbers-inside-words
    why: A number joined to letters, as in "2D" or "C4.5", is no place to end a field.
    boundary: {from: title or booktitle, after: joined or (hyphenated and not number)}
    weight: -3
  - name: areas-end-fields
    why: GOST puts a stop and a dash between fields.
    segment: {tag: any, each_inner: area_mark}
    weight: -3
  - name: initials-stay-together
    why: No field ends inside "U.S." or between the parts of a host name.
    boundary: {after: unspaced_dot and (letter or next(lower_case and not cue)), before: (letter and dotted) or lower_case}
    weight: -4
