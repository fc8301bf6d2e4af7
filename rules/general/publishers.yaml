# Publishers, institutions and places.
version: 1
classes:
  press: {is: (publisher_name or publisher_word) and (not lower_case or cyrillic or previous(capitalised and not marked))}
  academy: {is: institution_word and not lower_case}
  society: {words: [ACM, IEEE, AAAI, SIAM, USENIX, AMS, SPIE, UP, PUF, Pr]}
  city_initial: {phrase: '(?<=[.,—–-] ?)(?:[МЛM]|СПб|Спб|Мн|К)\.?(?:[-;] ?Л\.)?(?= ?:|, {year})|\b(?:N\. ?[YJ]|D\. ?C|U\. ?[SK](?:\. ?A)?)\b|\[[Ss]\. ?l\.'}
  no_publisher: {phrase: '\[?\b(?:s\. ?n|[бБ]\. ?и)\.'}
  journal_city: {phrase: '(?<=\p{L}\.?, )\p{Lu}[\p{L} -]{2,30}+(?:, [A-Z]{2})?(?=, (?:[vn]\.|ano) ?\d)'}
  place:
    is: >-
      ((city or country or region) and not lower_case) or (region_code and capitalised and previous(comma or city) and (capitals or dotted))
      or (city_initial and not opening_names) or (city and previous(city and not comma) and next(city))
  place_run: {is: place or (and_word and previous(place) and next(place)) or (others_word and after(year or comma) and not opening_names and (previous(place) or previous(others_word and previous(place))))}
  lone_place:
    is: >-
      place_run and not (opening_names or quoted) and (opens_clause or previous(place_run or number))
      and (closes_clause or next(place_run or number))
  imprint:
    phrase: |
      (?<=[.,(?)”"] ?|[–—-] )\p{Lu}[\p{L}-]{0,20}+(?:[ ,./]{1,2}\p{Lu}[\p{L}-]{0,20}+){0,2}\.? ?:(?= ?\p{L}[^:\d]{1,70}?(?:[,;.] ?{year}|\.?$|[.,] \(?pp?\.))
  # Harvard style for a web page: "Orchard Friends 2016, Title, Orchard Friends, viewed 9 May 2020".
  site_owner: {phrase: '(?<=[\p{L}?''’], )\p{Lu}[\p{L}''’&]*+(?: (?:(?:of|for|and|the|&) ){0,2}\p{Lu}[\p{L}''’]*+){0,6}+(?=(?:, \p{Lu}[\p{L} ]{2,20}+)?, (?:viewed|accessed) \d)'}
  capital_surname: {is: opening_word and capitals and comma}
  # French style after "DUVAL Anne": "Title, Quimper, Palantines, 2007."
  french_imprint: {phrase: '(?<=\p{Ll}, )\p{Lu}[\p{L}-]{2,25}+, \p{Lu}[^,.\d]{2,40}+(?=, {year}(?:\.$|, \d++ p))'}
  # RePEc and patent offices name the publisher, and perhaps its town, between the journal and the volume.
  journal_publisher: {phrase: '(?:,"|'',) [^,"]++, \K[^,"]++(?=, vol\. \d++\([^()]*+\), pages |, [A-Z ,.]*?[A-Z]{2}, vol\. )'}
  closing_name: {phrase: ', \K{town_shape}(?=\.?$|, (?:{year}\b|{access_word})|[.,] (?:[ivxl]++ ?\+ ?)?\d++ ?pp\b|, (?:pp\. )?{page_range}\.)'}

rules:
  - name: place-colon-publisher
    why: Most styles write "Place, colon, Publisher".
    boundary: {from: location, to: publisher or institution, after: colon}
    weight: 4
    examples:
      - reference: 'Quill, Ada. Northern Tides. Whitby: Gannet, 1999.'
        expect: {location: 'Whitby', publisher: 'Gannet'}
  - name: unknown-places-in-an-imprint
    why: A short name before the colon of a closing imprint is a place, known or not.
    segment: {tag: location, starts_with: start(imprint), ends_with: colon}
    weight: 1.5
  - name: publisher-and-place
    why: A publisher and its place stand side by side.
    boundary: {from: publisher or institution, to: location}
    weight: 2
  - name: place-and-publisher
    why: French and Italian styles put a comma between the place and the publisher.
    boundary: {from: location, to: publisher or institution, after: not colon}
    weight: 2
  - name: presses-are-publishers
    why: Publishers are few, and most are known by name.
    segment: {tag: publisher, contains: press or repository_name or (society and capitalised)}
    weight: 3.5
  - name: bodies-publish
    why: Universities and organisations publish too.
    segment: {tag: publisher or institution, contains: body_word and not press}
    weight: 1.5
  - name: publishers-cost-something
    why: Without evidence, a stretch of words is not a publisher.
    segment: {tag: publisher or institution}
    weight: -1.5
  - name: publishers-are-short
    why: A long stretch with a publisher's word in it is something else.
    segment: {tag: publisher, longer_than: 7, lacks: east_asian or body_word}
    weight: -2.5
  - name: publishers-are-capitalised
    why: Ordinary words are rare in the name of a publisher or a place.
    token: {tag: publisher or institution or location, is: plain_word and not (press or cyrillic or institution_word)}
    weight: -1
  - name: publishers-have-few-commas
    why: A comma or colon ends a publisher's name, except before "Inc." and between parts of a body.
    segment: {tag: publisher or institution, each_inner: (comma and not (next(publisher_word) or before(body_word and not (press or next(press))))) or colon}
    weight: -1.5
  - name: publisher-names-stay-whole
    why: No field ends inside a publisher's name.
    boundary: {from: not (location or author or organisation), after: press and not (stop or colon), before: publisher_word}
    weight: -3
  - name: one-issuer
    why: A work has a publisher or an institution, seldom both.
    reference: {has: publisher, also_has: institution}
    weight: -3
  - name: institutions-issue-reports
    why: An institution is the issuer of a thesis or a report; otherwise it is a publisher.
    reference: {has: institution, lacks: tech}
    weight: -3
  - name: reports-have-institutions
    why: The issuer of a thesis or a report is an institution.
    reference: {has: institution, also_has: tech}
    weight: 1.5
  - name: places-are-locations
    why: A known place that stands alone is the location.
    token: {tag: location, is: lone_place}
    weight: 2
  - name: locations-need-a-sign
    why: A location nearly always names a known city, state or country.
    segment: {tag: location, lacks: place}
    weight: -3
  - name: locations-hold-only-places
    why: Other words count against a location, so that it does not spread.
    token: {tag: location, is: not (place_run or town_and_year or (east_asian and not (quoted or book_marks or long_run)))}
    weight: -1.1
  - name: locations-hold-no-publisher
    why: A colon or a publisher's word ends the place.
    segment: {tag: location, each_inner: colon or next(publisher_word or body_word)}
    weight: -3
  - name: place-of-a-journal
    why: ABNT names the city between a journal and its "v."
    boundary: {from: journal, to: location, before: journal_city and (place or after(capital_surname))}
    weight: 4
  - name: publishers-stop-before-the-place
    why: A known place after a comma is the location.
    segment: {tag: publisher or institution or booktitle, each_inner: comma and next(lone_place)}
    weight: -1.5
  - name: unknown-publishers
    why: A name with no telling word is a publisher mainly when a place stands by it.
    reference: {has: publisher, lacks: location}
    weight: -0.8
  - name: unknown-places-beside-known-ones
    why: The word before a state or a country is a town.
    token: {tag: location, is: capitalised and comma and next(lone_place and (region_code or region or country) and not city) and not (press or body_word or capitals or place) and (opens_clause or previous(opens_clause))}
    weight: 2.7
  - name: place-before-the-year
    why: German books name a place but no publisher, with no comma before the year.
    boundary: {from: location, to: date, after: not marked, before: year}
    weight: 1.5
  - name: printers
    why: Old books say who printed them.
    segment: {tag: publisher, starts_with: printer_word}
    weight: 3
  - name: publisher-not-named
    why: '"s. n." stands for a publisher that is not known.'
    token: {tag: publisher, is: no_publisher}
    weight: 4
  - name: institutions-say-so
    why: An institution has a word such as "University" in its name, or is an acronym.
    segment: {tag: institution, lacks: body_word or capitals or east_asian}
    weight: -2
  - name: bodies-are-not-places
    why: '"University of Leeds" is no place.'
    token: {tag: location, is: (body_word or publisher_word or journal_word or newspaper_word) and not (place or town_and_year)}
    weight: -3
  - name: places-are-not-publishers
    why: A place on its own is no publisher.
    segment: {tag: publisher or institution or journal, lacks: not lone_place or press or known_journal}
    weight: -2.5
  - name: publisher-after-the-colon
    why: After a place and a colon comes the publisher, whatever its name.
    segment: {tag: location, each_inner: colon}
    weight: -2
  - name: publishers-open-their-bracket
    why: A bracket that opens before a publisher's name begins the field.
    segment: {tag: publisher, each_inner: next(opens_bracket and press)}
    weight: -3
  - name: imprints-are-not-titles
    why: A known place and a colon near the end open the imprint.
    segment: {tag: title or journal or booktitle, each_inner: colon and end(imprint) and (lone_place or next(press or capitals)) and after(stop or comma)}
    weight: -3
  - name: publishers-are-not-phrases
    why: Several words with no telling one among them are more likely a subtitle.
    segment: {tag: publisher, longer_than: 3, lacks: press or body_word or east_asian or printer_word or ampersand or society or previous(colon)}
    weight: -2
  - name: owners-of-sites
    why: A name between a title and ", viewed" is the publisher of the site.
    segment: {tag: publisher, starts_with: start(site_owner) and not (lone_place or previous(early_year)), ends_with: end(site_owner)}
    weight: 5
    examples:
      - reference: 'Quill, A 2016, Reading a tide table, Harbour Friends, viewed 9 May 2020, <https://example.org/t>.'
        expect: {publisher: 'Harbour Friends'}
  - name: towns-of-journals
    why: In ABNT that name is a town, known or not.
    token: {tag: location, is: journal_city and after(capital_surname) and not (place or periodical)}
    weight: 3.2
  - name: journals-are-not-publishers
    why: '"SIAM Journal on Control" names a publisher, but is a journal.'
    segment: {tag: publisher or institution, contains: (journal_word and capitalised and not press) or false_initial or (known_journal and next(known_journal) and not (press or body_word)), lacks: publisher_word}
    weight: -3
  - name: editions-follow-titles
    why: What stands before the edition is a subtitle, not a publisher.
    transition: {from: publisher, to: edition}
    weight: -2.5
  - name: russian-cities
    why: '"М." and "СПб." before a year are Moscow and St Petersburg.'
    token: {tag: location, is: city_initial and cyrillic and not opening_names and previous(dotted and not letter)}
    weight: 3
  - name: unknown-places-before-a-publisher
    why: A word between commas, before "Éditions" or the like, is a town.
    token:
      tag: location
      is: >-
        capitalised and comma and previous(comma) and next(publisher_word and not marked and capitalised)
        and not (press or body_word or capitals or place or opening_names)
    weight: 5
  - name: one-imprint
    why: 'Words before "Place: Publisher" are a subtitle or a series, not another publisher.'
    boundary: {from: publisher, to: location, after: stop, before: start(imprint)}
    weight: -3
  - name: french-imprints
    why: Two names between the title and a closing year are the town and the publisher, known or not.
    boundary:
      from: location
      to: publisher
      after: start(french_imprint) and not (press or body_word) and after(opening_word and capitals and not marked) and not after(quoted)
      before: not place
    weight: 6
  - name: unknown-places-after-the-issuer
    why: A word or two after the issuer and a comma, or before a book's length, is a town.
    segment:
      tag: location
      starts_with: start(closing_name) and (previous(press or body_word or site_owner) or ((before(page_count) or (after(thesis_word) and after(academy))) and not previous(lone_place)))
      ends_with: end(closing_name)
      lacks: unlike_a_town or place
    weight: 5
    examples:
      - reference: 'A. Quill. Northern Tides. Gannet Press, Bude Haven, 1971.'
        expect: {publisher: 'Gannet Press', location: 'Bude Haven'}
  - name: publishers-of-journals
    why: Some databases name the publisher between the journal and its volume.
    boundary: {from: journal, to: publisher, before: start(journal_publisher)}
    weight: 12
    examples:
      - reference: 'Quill, Ada, 2009. "Harbour dues," Port Economics, Elsevier, vol. 4(2), pages 10-29, June.'
        expect: {journal: 'Port Economics', publisher: 'Elsevier'}
  - name: places-inside-names
    why: A place that runs on into other words, as in "Radio Leeds", is part of a name.
    segment: {tag: location, each_inner: not (marked or east_asian or town_and_year or closing_name) and ((place_run and next(not place_run and capitalised)) or (capitals and not place and next(place)))}
    weight: -2.5
  - name: bodies-follow-the-title
    why: A stop and then a body's name end the title, however many parts the body has.
    segment: {tag: title, each_inner: stop and next(body_word and not meeting) and not quoted}
    weight: -2
