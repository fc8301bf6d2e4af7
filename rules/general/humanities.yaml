# The styles of the humanities and of German social science, which often name a book's town but not its publisher:
#   A. Quill, Title. Subtitle, Town 1999, pp. 3-9.      Quill, Ada (1999): Title. Subtitle, Town.
version: 1
classes:
  town_shape: {phrase: '\p{Lu}\p{Ll}++(?:(?:-| ?[–/] ?| (?:am|an der|im|in|de|di|del|sur) | )\p{Lu}\p{Ll}++|-\p{Ll}++){0,2}+'}
  closing_town:
    phrase: |
      (?:[,.;–—] | \()\K{town_shape}(?: \(\p{Lu}{2}\)| u\. ?a\.)?
      (?= {year}(?:{dash}\d++)?\)?(?:\W{0,3}$|, (?:pp?|S|Sp|coll?|ff?|vol|Bd|t)\. ?[\dIVX]))
  unlike_a_town: {is: press or body_word or periodical or known_journal or meeting or month or opening_names or genre or note_word or (function_word and capitalised)}
  town_and_year:
    is: >-
      closing_town and not (unlike_a_town or before(closing_town and unlike_a_town) or after(closing_town and unlike_a_town))
      and (place or not after((lone_place and next(closing_town) and not closing_town) or meeting or early_year))
  # "(1999):" and "(1999),"
  german_date: {is: early_year and (colon or (closes_bracket and comma))}
  long_range: {phrase: '\b\d{3,4}+{dash}\d{2,4}+\b'}
  period:
    is: >-
      long_range and not (numbered or early_year or previous(early_year)) and before(lone_place or town_and_year)
      and not after(opening_in or quoted or periodical or lone_place or (free_number and not (year or long_range)))
  after_initials_and_comma: {phrase: '{lead}{surnames},? (?:\p{Lu}\.? ?){1,3}+[,;] \K{name_word}(?= \p{L})'}
  # In "Quill A., Ben Voss: a life, Leeds 1999" the second name opens the title.
  title_shaped_as_a_name:
    is: >-
      before(closing_town) and not (family_first_list or next(letter) or before(editor_word and name_shaped))
      and (after_initials_and_comma or (previous(comma and previous(opening_word and not (marked or given_name or letter)))
      and not (next(given_name) or letter or before(and_word and name_shaped))))
  dated_bracket: {phrase: ' \(\K\p{Lu}[^()\d]{2,80}+{year}(?:{dash}\d++)?\)'}

rules:
  - name: towns-before-a-closing-year
    why: A name with only a space between it and the closing year is a town, known or not.
    segment: {tag: location, starts_with: start(town_and_year) and not place, ends_with: end(town_and_year)}
    weight: 6
    examples:
      - reference: 'A. Quill, Le maree. Storia di un porto, Codroipo 1971.'
        expect: {title: 'Le maree. Storia di un porto', location: 'Codroipo'}
  - name: closing-years-are-dates
    why: The year after such a town is the date, and any other is part of the title.
    token: {tag: date, is: year and previous(town_and_year)}
    weight: 4
  - name: books-without-publishers
    why: These styles seldom name a publisher, so words with no sign of one are a subtitle.
    segment:
      tag: publisher or institution
      starts_with: >-
        (before(town_and_year) and (previous(stop) or function_word or not after(opening_word and letter)))
        or (after(german_date) and before(lone_place) and (previous(stop or question) or after(german_date and colon)) and not previous(place))
      lacks: press or body_word or society or capitals or ampersand or previous(place and colon)
    weight: -4.5
    examples:
      - reference: 'Quill, Ada (1999): Stilles Wasser. Soziale Formen des Wartens, Opladen.'
        expect: {title: 'Stilles Wasser. Soziale Formen des Wartens', publisher: ''}
  - name: subtitles-read-as-phrases
    why: Articles and prepositions are common in subtitles, and rare in the name of a firm.
    segment:
      tag: publisher
      contains: (function_word and not (name_filler or capitals)) or subtitle_word
      lacks: press or body_word or printer_word or previous(lone_place)
    weight: -2
  - name: books-are-not-journals
    why: What stands between the names and a town with its year is a book, even if it has volumes.
    segment: {tag: journal, starts_with: previous(end(opening_names)) and before(town_and_year or dated_bracket) and not (periodical or false_initial)}
    weight: -4
  - name: periods-are-in-titles
    why: With no container before it, "1204-1453" is the period that a book's title names.
    token: {tag: title, is: period}
    weight: 3.5
    examples:
      - reference: 'A. Quill, I porti del Nord (1204-1453), Roma 1985.'
        expect: {title: 'I porti del Nord (1204-1453)', pages: ''}
  - name: journals-in-quotation-marks
    why: Italian styles write "in" and then a journal's name in quotation marks.
    segment: {tag: journal, starts_with: opening_in and next(start(quoted)), ends_with: end(quoted)}
    weight: 7
    examples:
      - reference: 'A. Quill, Le maree, in «Il Faro», XII (1970), pp. 3-9.'
        expect: {journal: 'in «Il Faro»', volume: 'XII'}
  - name: imprints-open-their-bracket
    why: A bracket that closes with the year holds the imprint, and so ends the title.
    segment: {tag: title or journal, each_inner: next(start(dated_bracket) and not (month or capitals)) and not (quoted or after(early_year))}
    weight: -5
    examples:
      - reference: 'Ada Quill, Estuaries (Gannet Press, 2012).'
        expect: {title: 'Estuaries', publisher: 'Gannet Press'}
  - name: saints-stay-in-the-title
    why: In "la chiesa di S. Elena" the stop ends nothing.
    boundary: {from: title or booktitle, after: letter and dotted and not comma and previous(function_word and lower_case), before: capitalised and not (periodical or lone_place)}
    weight: -3
  - name: towns-follow-the-title
    why: Unknown words before a town end the title or name the publisher; they are not more towns.
    segment: {tag: location, each_inner: comma and not place_run and next((town_and_year or (lone_place and city)) and not (region or country))}
    weight: -3
  - name: subtitles-hold-nothing
    why: With no "in", editor or quotation, what stands between a title and a book's town is its subtitle.
    segment:
      tag: journal or booktitle or tech
      starts_with: >-
        previous(stop) and not after(quoted or editor_cue or type_mark)
        and (before(town_and_year) or (before(lone_place) and not before(page_range or cued_issue or calendar_date or free_number and not year)))
      lacks: opening_in or meeting or (collection_word and opens_clause) or periodical or known_journal or newspaper_word or genre or report_code or report_number or slashes or previous(slashes)
    weight: -3
    examples:
      - reference: 'Quill Ada, Le maree. Fonti e problemi, Roma 1941, pp. 60-69.'
        expect: {title: 'Le maree. Fonti e problemi', journal: ''}
