# The list of authors that opens a reference. Each style's way of writing names is built up from small parts.
version: 1
classes:
  # Parts of a name
  lead_in: {phrase: '(?:(?:For|On|But|Zu[mr]?|Pour|Sur) (?:[^.()\d"“]{1,60}?,? )??)?(?=.\p{Ll}){see_word}(?:, e\.g\.,| generally|\.?:?)(?= )'}
  lead: {phrase: '^(?:{list_mark})?+(?:[\s.•*]|[-–] ){0,3}+(?:(?:[a-z]\)|{lead_in}) )?+'}
  name_word: {phrase: '(?:(?:d|l|al|el)[''’-])?\p{Lu}[\p{L}\p{M}''’´]++(?:[-‐] ?(?!\p{Lu}\. ?\p{Lu})\p{L}++){0,2}+'}
  name_particle: {phrase: '(?:v[ao]n|de[nrl]?|d[aiu]s?|dos?|della|degli|l[ae]|te[nr]|zu|bin|el|al|[''’]t) '}
  surname: {phrase: '{name_particle}{0,2}+{name_word}'}
  surnames: {phrase: '{surname}(?: {surname}){0,2}'}
  suffix: {phrase: '(?:,? (?:Jr|Sr|II|III|2nd|3rd|4th)\b(?:\.(?= ?[,;(]| and| &| \p{Lu}{1,3},| \d))?)?+'}
  initial: {phrase: '(?:\p{Lu}(?:-\p{Ll}\b)?(?![\p{Ll}''’])|(?:Yu|Ya|Th|Ch|Ph(?!\. ?D)|Zh|Sh|Kh)(?=\.))'}
  initials: {phrase: '{initial}(?:\.? ?[-‐]? ?{initial}){0,3}'}
  given_names: {phrase: '{name_word}(?: {surname}){0,2}(?: {initials}\b)?'}
  comma_or_and: {phrase: '(?:\.?(?: ?[,;])? (?:and|AND|&|und|et|y|e|и) ?\b| u\. | et(?=\p{Lu}\.)|\.? [-–] |-(?=\p{Lu}\.)|\.?,? ?& ?|\.? ?[,;/·] ?(?:(?:\.\.\.|…|\. \. \.) )?)'}
  last_and: {phrase: '\.?[,;]? (?:and|AND|&|und|et|y|e|a(?= \p{Lu}\S++ \p{Lu}{2}| \p{Lu}{3,}+, )|u\.(?! a\b)|и|with|avec) '}
  et_al: {phrase: '(?:\.?(?: ?[,;])? ?(?:& |\[)?(?:et\.? ?al(?:ii)?|ET AL|and others|and al|u\. ?a|и др)\b)?'}
  list_end: {phrase: '(?! (?:and|et|und|y|e|with) )'}
  name_end:
    phrase: (?= ?[.,;:/(\[&"“«„'‘]| (?:and|AND|und|et|y|e|и|with|avec|eds?)\b| et\p{Lu}\.| a \p{Lu}\S++ \p{Lu}{2}| a \p{Lu}{3,}+, | u\.| ?[-–] ?\p{Lu}\.| {year}\b|$)

  # One name
  family_first:  # Quill, A. B.   Quill AB
    phrase: |
      {surnames}{suffix}(?:, ?| ){initials}(?:\.? (?:v[ao]n|de[nr]?|d[ao]s?)(?=[.,;]| \())?(?:\.?{suffix})?
      (?:{name_end}(?!\.?,? \d{1,3}\b[,:( ])|(?= \p{Lu}\p{Ll}++ \p{Ll})(?<=\p{Lu}{2})| (?=ET AL))
      |\p{Lu}\p{Ll}{2,}+\p{Lu}{1,2}+(?= ?,|(?<=, \w{4,20}) ?\.)
  initials_first:  # A. B. Quill
    phrase: '(?!A \p{Lu}\p{Ll}++ \p{L}{4}){initials}(?:\. ?| ){surname}(?: (?:{initial}\. )?{surname}){0,2}?{suffix}(?:{name_end}|(?<=\p{Lu}{4})(?= \p{Lu}\p{Ll}))'
  inverted_name: {phrase: '{surnames}{suffix}, ?{given_names}(?: (?:v[ao]n|d[aeo]s?)\b)?(?:\.(?=,? [JS]r|, II))?{suffix}{name_end}'}  # Quill, Ada
  full_name:  # Ada B. Quill
    phrase: '{name_word}(?: (?:\p{Lu}\.[ -]?){1,3}+| \p{Lu} | ){surnames}{suffix}{name_end}'
  bracketed_given: {phrase: '{surnames} \(\p{Lu}[\p{L}. -]{1,20}+\)'}  # Quill (A.)
  any_name: {phrase: '(?:{initials_first}|{full_name})'}
  more_names:
    phrase: |
      (?:(?:\.?[,;] {any_name})*{last_and}(?:{any_name})(?:(?! ?:)|(?<= und .{5,40}))
      |(?:\.?[,;] {any_name})+(?=,? et al|[.,]? \(?{year}.{8}|[.,]? ?["“«]|,? \(?(?:eds?|Hg|Hrsg|dir)\b|: )
      |(?:\.?[,;] {any_name}){2,}(?=\.))

  # Lists of names
  family_first_list:
    phrase: |
      {lead}\K{family_first}(?:{comma_or_and}{family_first}
      |\. (?={name_word}(?:, \p{Lu}{1,3}| \p{Lu}{2})\.){family_first})*+
      (?:(?:\.?[,;] {initials_first})*{last_and}{initials_first}|(?:\.?[,;] {initials_first})++
      |(?:, {surnames}(?: \p{L}{1,2}){0,2}(?:, {family_first})++)++)?{et_al}
  initials_first_list:
    phrase: |
      {lead}\K{initials_first}(?:{comma_or_and}{initials_first})*+
      (?:(?:, {any_name})*{last_and}{any_name}(?:{comma_or_and}{initials_first})*+
      |(?:,|,? and) {initials}\. {surname}(?= \p{Lu}\p{Ll}++ \p{L}++ \p{L}))?{et_al}
  inverted_list:
    phrase: |
      {lead}\K(?:{inverted_name}|{family_first})
      (?:(?:\.? ?[;/] ?|{last_and})(?:{inverted_name}|(?={surnames},){family_first})
      |(?:\. |(?<=\p{Lu}{3}, \p{L}{2,20}), )(?=\p{Lu}{3,}+, ){inverted_name}
      |\.?, {inverted_name}(?=,? (?:and|&) {surnames},|, {surname}, |\.? \({year}))*+{more_names}?{et_al}{list_end}
  full_name_list:
    phrase: |
      {lead}\K{full_name}(?:{more_names}|(?:{comma_or_and}{initials_first})++|(?: ?/ ?{full_name}(?= ?[/(:.,]| \d))++
      |(?! ?/)){et_al}{list_end}
  bracketed_list: {phrase: '{lead}\K{bracketed_given}(?:(?:(?:{comma_or_and}| ){bracketed_given})++|(?<=\p{Ll}\)|\.\))(?=, \D)){et_al}'}
  collaboration: {phrase: '[(\[](?:[\w-]++ ){1,4}(?i:Collaborations?|Collab|Group|Team|Consortium)\.?[)\]]|(?<=al\. )[(\[]\p{Lu}{2}[\w-]*+[)\]]'}
  study_group:  # Quill A, Voss B; for the TIDES Study Group.
    phrase: |
      (?<=[\p{Lu}.l]; |, (?=and |for the|on behalf))(?:and |for |on behalf of )?(?:the )?\p{Lu}[^.;:]{2,120}?
      \b(?:Group|Investigators|Consortium|Collaborators|Collaboration|Committee|Network|Team)(?=[.:]| \({year})
  names_before_year:  # Title Quill, A. and B. Voss 2014 Journal
    phrase: '(?<=\S ){name_word}, (?:\p{Lu}\.-?){1,3}+(?:(?:,|,? and) {initials_first})*+(?: et al\.)?(?= {year} \p{Lu})'
  several_names:
    phrase: |
      \b(?<=[.,:/”"] ?)(?:{initials_first}(?:{comma_or_and}{initials_first})++
      |{family_first}(?:{comma_or_and}{family_first})++){et_al}
  bare_surnames:
    phrase: '{lead}\K(?!(?:In|By|Since|After|Until|En|Em|Im) \d){surname}(?:(?:, {surname})*,? (?:and|&) {surname})?(?:(?=,? et\.? al){et_al}|(?=,? \(?{year}\)?[.,:]? \D))'
  ditto: {pattern: '[-_‐-―─]+'}

  # "J. Phys." and "European Heart Journal" have the shape of names.
  journal_initial: {pattern: '[JZ]|Zh'}
  false_initial:
    is: >-
      journal_initial and not comma and (opening_word or previous(comma or letter or dotted))
      and next((periodical or known_journal or plain_abbreviation) and not (comma and previous(opening_word))
      and (dotted or not marked) or (not marked and next((journal_abbreviation and dotted) or (not marked and next(journal_abbreviation and dotted and next(number))))))
  name_shaped:
    is: >-
      family_first_list or initials_first_list or inverted_list or full_name_list or bracketed_list or bare_surnames
  # In "Ada Quill, Northern Tides" the words after the comma are no given names.
  false_given_name:
    is: >-
      previous(comma and previous((opening_word or previous(end(lead))) and given_name and not marked)) and not (given_name or letter or capitals)
      and not (and_word or others_word or name_suffix or family_first_list)
      and (not full_name_list or before(colon and end(full_name_list)))
  # In "Quill A. Tides, ..." the word after the initial is no surname.
  false_surname:
    is: >-
      end(full_name_list) and previous(end(family_first_list)) and after(opening_word and not given_name)
      and not after(comma or and_word)
      and not next(year or quoted)
      or (end(name_shaped) and previous(end(family_first_list) and dotted) and after(family_first_list and (letter or capitals) and comma and not dotted))
  # In "Quill, Ada, Northern Tides: ..." and "A. Quill, Northern Tides and Winds, ..." the last "names" are the title.
  false_last_name:
    is: >-
      previous(comma) and capitalised and not (marked or given_name or letter or capitals or particle or name_suffix)
      and not (family_first_list or before(name_shaped and (letter or capitals or given_name or comma and next(name_shaped))))
      and ((after(opening_word and comma) and before(colon and end(name_shaped))) or after(opening_word and letter))
  after_the_last_name: {phrase: ' and {surnames}, {given_names}\.?, \K\p{Lu}\p{Ll}*+(?= \p{L}{2})'}
  false_name:
    is: >-
      name_shaped and ((previous(end(collaboration_author)) and not letter) or patent_citation or before(patent_citation and name_shaped) or false_initial or false_given_name or false_surname or false_last_name or after_the_last_name or title_shaped_as_a_name
      or ((journal_word or meeting_word) and not family_first_list)
      or (dotted and (journal_abbreviation or plain_abbreviation) and not (letter or given_name)
      and (opening_word or (previous(opening_word and not (marked or given_name or letter)) and next(dotted and capitalised))
      or (previous(comma) and next(periodical or known_journal or journal_initial)))))
  listed_names:
    is: >-
      name_shaped and not (false_name or after(false_name) or (next(false_name) and not marked)
      or (not marked and next(not marked and next(false_name))))
  same_names: {is: (opening_word and ditto) or (same_word and (opening_word or previous(opening_word and same_word)) and (marked or next(same_word)))}
  opening_names:
    is: >-
      listed_names or same_names or (collaboration and after(listed_names))
      or (study_group and (previous(listed_names) or after(study_group and previous(listed_names))))
      or (given_name and marked and previous(letter and end(listed_names) and not comma))
  byline: {phrase: ' \Kby {any_name}(?:(?:,|,? and) {any_name})*+(?=[,.] | \()| \Kby {name_word} {surname}(?= on \d| on {month})'}
  late_names:
    is: >-
      (several_names or names_after_slash or names_before_year or (byline and before(calendar_date or address)))
      and not (opening_names or quoted or after(opening_names or opening_in or editor_cue or translator_cue or early_year))
  sure_names: {is: opening_names and (family_first_list or initials_first_list or after(given_name) or given_name)}
  initialled_name:
    phrase: |
      (?<![\w.])(?=\p{Lu})(?:(?:\p{Lu}\.[- ]{0,2}){1,3}+{surname}|{name_word},? (?:\p{Lu}\.[- ]{0,2}){1,3}+
      |(?<=\p{Lu}\.?, )\p{Lu}\p{Ll}[\p{L}-]++ \p{Lu}{1,3}(?=[,.:]))
  name_filler: {is: particle or and_word or others_word or name_suffix or same_word or small_letter}
  opening_clause: {phrase: '{lead}\K(?:U\. ?S\. )?[^.,:(\["“，。．：（「『《]{2,120}+(?:\([^()\d]{2,20}\)[^.,:(\["“\d]{0,80}+)?'}
  second_clause: {phrase: '{opening_clause}[:,] \K[^.,:(\["“\d]{2,120}+(?=\. )'}
  body_word: {is: (organisation_word or institution_word) and not lower_case}
  opening_body:
    is: >-
      opening_clause and (body_word or before(opening_clause and body_word) or after(opening_clause and body_word))
      and ((opening_word and body_word) or after(opening_word and body_word)
      or not (plain_word or before(opening_clause and (plain_word or journal_word)) or after(plain_word or journal_word))) or collaboration_author or state_and_ministry
      or (second_clause and after(opening_clause and body_word) and not after(opening_names and letter)
      and (start(second_clause) and body_word or after(start(second_clause) and body_word)))
  before_early_date: {phrase: '{lead}\K(?!\p{L}{2} \d{4}, \p{Ll})[^\d"“«:：「『《]{2,150}?(?=[.,]? ?\((?:{year}|n\. ?d\.)[),]|[.,]? {year}[.,:] \D| n\.d\., )'}

rules:
  - name: opening-names
    why: A well-formed list of names at the start is the authors, or the editors.
    token: {tag: author or organisation or editor, is: opening_names}
    weight: 1.5
    examples:
      - reference: 'van der Berg, A., & Voss, B., Jr. (1999). Slack water. Tidal Letters, 12, 3-9.'
        expect: {author: 'van der Berg, A., & Voss, B., Jr.'}
  - name: opening-initials
    why: Initials or a known given name make it surer.
    token: {tag: author or organisation or editor, is: sure_names}
    weight: 1
  - name: names-end-with-the-list
    why: Where the well-formed list ends, so does the field.
    boundary: {from: author or organisation, after: end(opening_names)}
    weight: 2.5
  - name: names-run-up-to-the-year
    why: In author-date styles, all that stands before the year is the author.
    boundary: {from: author or organisation or editor, to: date, after: end(before_early_date)}
    weight: 3
  - name: organisations-are-authors
    why: A body named in the opening words is the author.
    token: {tag: author or organisation, is: opening_body}
    weight: 1.2
    examples:
      - reference: 'Harbour Safety Council. Mooring in a gale. Leeds: Aire Press, 1999.'
        expect: {organisation: 'Harbour Safety Council'}
  - name: initials-belong-to-names
    why: Initials beside a surname are a person's.
    token: {tag: author or organisation or editor or translator, is: initialled_name and not (periodical or place or false_initial)}
    weight: 0.8
  - name: et-al-closes-names
    why: '"Et al." is the end of a list of names.'
    token: {tag: author or editor, is: others_word and not (east_asian and joined)}
    weight: 3
  - name: names-hold-only-names
    why: Ordinary words and numbers are no part of a name.
    token:
      tag: author or organisation or editor or translator
      is: >-
        ((lower_case and not (name_filler or editor_word or translator_word or opening_in or opening_body))
        or number or quoted or meeting_word or journal_word or publisher_word) and not (opening_names or late_names)
    weight: -2.5
  - name: authors-stop-with-the-list
    why: Each word beyond the well-formed list counts a little against the author field.
    token: {tag: author or organisation, is: not (opening_names or opening_body or east_asian or before_early_date or late_names or initialled_name)}
    weight: -0.5
  - name: abbreviations-are-not-names
    why: '"Phys." and the "J." before it belong to a journal.'
    token: {tag: author or organisation, is: (false_initial or (journal_abbreviation and dotted)) and not opening_names}
    weight: -2
  - name: names-stay-whole
    why: No field ends inside the well-formed list.
    boundary: {after: opening_names, before: opening_names}
    weight: -2
  - name: names-after-the-title
    why: A few styles put the title first, and then a list of names.
    token: {tag: author, is: late_names}
    weight: 1.5
  - name: late-names-open-a-field
    why: Such a list is the one exception to authors coming first.
    boundary: {from: title or medium, to: author, before: start(late_names)}
    weight: 7
  - name: names-after-see
    why: In a footnote, "See" or "Cf." may stand before the names.
    segment: {tag: note, starts_with: opening_word, ends_with: end(lead) and (see_word or after(see_word))}
    weight: 24
  - name: lists-of-names-are-not-titles
    why: A name with initials, between commas, is seldom part of a title.
    token: {tag: title or journal or publisher or location, is: initialled_name and comma and not (periodical or place or quoted or press)}
    weight: -1
  - name: the-same-names
    why: A dash or "Ibid." stands for the names, or the work, of the entry before.
    token: {tag: author or editor, is: same_names}
    weight: 5
    examples:
      - reference: '———. 1999. Northern Tides. Leeds: Aire Press.'
        expect: {title: 'Northern Tides'}
  - name: late-names-need-no-punctuation
    why: Lists of publications run the title into such names, and the names into the year.
    boundary: {from: title, to: author, before: start(late_names) and (names_before_year or byline)}
    weight: 6
  - name: colons-close-the-names
    why: German styles put a colon after the names.
    segment: {tag: author or organisation, each_inner: colon and end(opening_names)}
    weight: -3
