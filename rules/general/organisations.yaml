# Whether the author is a body or people. The rules of names.yaml find where the field ends, and treat both alike.
version: 1
classes:
  collaboration_author: {phrase: '{lead}\K(?:[\w/+&-]++ ){1,6}(?i:collaborations?)(?=[,.])'}
  # Styles that put a stop before "(2019)" invert a person's name.
  uninverted_name: {phrase: '{lead}\K\p{L}{3}[^,.;()&]*+(?=\. \((?:{year}|n\. ?d))'}
  acronym_author: {is: opening_word and capitals and not (comma or next(letter)) and (marked or next(year)) and (next(year or no_date) or short)}
  sign_of_a_body:
    is: >-
      (body_word and not (family_first_list or (inverted_list and comma and opening_word))) or acronym_author or collaboration_author
      or state_and_ministry or (opening_word and capitals and country and dotted)
      or ((plain_word or (function_word and lower_case)) and not (name_filler or opening_names or editor_word or short_form))
      or (uninverted_name and opening_word and not (marked or given_name or next(given_name) or family_first_list))
  sign_of_a_person:
    is: >-
      (others_word and not east_asian) or same_names
      or (opening_names and ((letter and not city_initial) or (given_name and inverted_list and previous(comma))))
      or (family_first_list and capitals and comma)

rules:
  - name: organisations-need-a-sign
    why: Most authors are people, and a body shows what it is before the first punctuation.
    segment: {tag: organisation, starts_with: not (opening_word and (sign_of_a_body or before(sign_of_a_body and opening_clause)))}
    weight: -12
  - name: organisations-cost-something
    why: A sign that falls outside the field is none.
    segment: {tag: organisation}
    weight: -1
  - name: bodies-say-so
    why: A word such as "Council", an ordinary word or a lone acronym marks the name of a body.
    segment: {tag: organisation, contains: sign_of_a_body, lacks: sign_of_a_person}
    weight: 1.5
    examples:
      - reference: 'Friends of the Estuary. (2019). Counting waders. Leeds: Aire Press.'
        expect: {organisation: 'Friends of the Estuary'}
      - reference: 'Quill A, Voss B; Tides Study Group. Slack water. Coast Res. 1999;12:3-9.'
        expect: {organisation: ''}
  - name: one-kind-of-author
    why: A list that holds both people and a body is one field.
    reference: {has: author, also_has: organisation}
    weight: -6
