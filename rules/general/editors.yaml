# Editors, translators and editions: all are known by a cue word.
version: 1
classes:
  edition_statement:
    phrase: |
      \b(?<!(?i:vol\.?|volume) )(?:(?:[IVX]{1,4}(?= ed)|\d{1,2}(?:st|nd|rd|th|d|e|ème|a|ª|º|\.ª?|-?е)?|{edition_kind}\.?),? ?(?:(?:and|und|u\.|и) )?){1,4}{edition_word}
      (?:\.?,? (?:(?:и|e|et|y|and) )?{edition_kind}){0,3}|[第제]? ?\d{1,2} ?[版판]|第[二三四五六七八九十]版|(?:影印|刻|增订|标点|点校)本(?=[.．。])|Изд\. \d{1,2}-е(?:, \p{Ll}{3,8}\.)?|修订[本版]|개정판
  editor_cue:
    is: >-
      editor_word and not (edition_statement or (previous(journal_abbreviation and dotted and not opens_bracket) and not opens_bracket)
      or (previous(lower_case and not (marked or others_word)) and not previous(editor_word)) or quoted
      or (capitals and previous(capitalised and not (marked or capitals))) or (given_name and opening_names and capitalised and not dotted and not bracketed)
      or (previous(opening_names) and next(journal_abbreviation and dotted) and journal_abbreviation and dotted)
      or (east_asian and joined and not next(editor_word)) or (east_asian and previous(letter)))
  translator_cue:
    is: >-
      translator_word and not quoted
      and (opens_clause or previous(translator_word or and_word) or previous(slash) or (east_asian and (closes_clause or next(translator_word))))
  names_after_cue:
    phrase: |
      (?:{editor_word}|{translator_word})(?<!\([^()]{1,8}(?=\.?\)))\.?:? (?:by )?
      (?:{any_name}|{family_first})(?:{comma_or_and}{initials_first}){0,12}+(?:(?:, {any_name}){0,8}{last_and}{any_name})?{et_al}
  german_editors: {phrase: '\b[Hh](?:rs)?g\. (?:v(?:on|\.) )?{any_name}(?:(?:, | ?/ ?| u\. ){full_name}(?=[.,/]| /| u\.)){1,6}'}
  names_before_cue:
    phrase: '\b(?:[Ii]n|IN|Dans|En|Em):? (?:(?!\b[Ii]n\b)[^\d:()"“]){3,200}?[ (](?:{editor_word})(?=\.?[),:]|\. (?!by))'
  # A cue stands before its names ("ed. Ada Quill") or after them ("Quill, A., ed.").
  leading_cue:
    is: >-
      (editor_cue or translator_cue) and names_after_cue and not (previous(opening_names and not (stop and next(capitalised))) or closes_bracket)
      and (next(given_name or (letter and dotted) or editor_word or translator_word) or previous(stop)
      or opens_bracket or (not marked and previous(editor_word or translator_word))
      or (lower_case and not comma and previous(comma and not (letter or capitals or previous(given_name or letter)))))
  names_after_in:
    phrase: '\b(?:[Ii]n|Dans):? (?![AI] |\p{Lu}{3})(?:{initials_first}|{family_first})(?:{comma_or_and}(?:{initials_first}|{family_first})){0,12}+{et_al}'
  names_after_slash: {phrase: ' / ?(?:{initials_first}(?:, ?{initials_first}){0,12}+{et_al})'}
  responsibility: {phrase: '(?<=\p{Cyrillic}\W{0,2}) / [^/]{3,300}?(?=\.? ?//|\. ?[–—-] )'}
  names_before_bracketed_cue:
    phrase: '\(\p{Lu}[^()\d]{3,100}, (?:Trans|Eds?)\.\)|, {any_name} \((?:trans|trad|eds?)\.?\)'
  names_after_type_mark:
    phrase: |
      (?:[\]］译] ?// ?|\[A\]\. ?|[见見][:：] ?)\K(?:{family_first}(?:{comma_or_and}{family_first}){0,12}+{et_al}
      |\p{Han}{2,3}+(?:[,，] ?\p{Han}{1,3}+){0,4}+
      |[\p{Han}《》,， ]{4,60}+(?=[.．] ?\p{Han}[^.．]{3,60}?(?:\[C\]|[.．] ?\p{Han}{2,4}[:：])))(?=[.．])

rules:
  - name: editors-say-so
    why: A list of names is an editor field only if a word says so, or "In" opens it.
    segment: {tag: editor, lacks: editor_cue or names_after_in or names_after_type_mark}
    weight: -8
  - name: editor-cues
    why: The cue belongs to the editors.
    segment: {tag: editor, contains: editor_cue}
    weight: 5
    examples:
      - reference: 'Quill, A. (1999). Slack water. In B. Voss (Ed.), Northern tides (pp. 3-9). Aire Press.'
        expect: {editor: 'In B. Voss (Ed.)', booktitle: 'Northern tides'}
  - name: editor-cues-at-an-end
    why: A cue after the names closes the field.
    segment:
      tag: editor
      each_inner: end(editor_cue) and not leading_cue and (closes_bracket or previous(opening_names or names_before_cue) or not names_after_cue)
    weight: -5
  - name: opening-editors
    why: Opening names that run up to the word "editors" are not authors.
    boundary: {from: author or organisation, before: editor_cue and (not names_after_cue or previous(opening_names))}
    weight: -8
  - name: names-beside-the-cue
    why: Well-formed names next to the cue are part of the field.
    token: {tag: editor or translator, is: (names_after_cue or names_after_in or names_before_cue or east_asian_translators) and not (plain_word or before(leading_cue and names_before_cue))}
    weight: 0.8
  - name: editors-stop-with-the-names
    why: Each word beyond those names counts a little against the field.
    token:
      tag: editor or translator
      is: not (names_after_cue or names_after_in or names_before_cue or opening_names or editor_cue or east_asian)
    weight: -0.5
  - name: cues-need-names
    why: A cue with no name beside it is not a field.
    segment: {tag: editor or translator, lacks: (capitalised or east_asian or ditto) and not (editor_word or translator_word or in_word)}
    weight: -7
  - name: editors-introduce-their-book
    why: Editors are named just before the book that holds the work.
    boundary: {from: editor, to: booktitle, after: editor_cue or end(names_after_in or names_after_type_mark)}
    weight: 3.5
  - name: translators-say-so
    why: A list of names is a translator field only if a word says so.
    segment: {tag: translator, lacks: translator_cue}
    weight: -9
  - name: translator-cues
    why: The cue belongs to the translators; "Trans." before no name is "Transactions".
    segment:
      tag: translator
      contains: translator_cue and (opens_bracket or closes_bracket or lower_case or east_asian or (names_after_cue and not (next(periodical) or previous(periodical or capitals))))
    weight: 5
    examples:
      - reference: 'Quill, Ada. Northern Tides. Translated by Ben Voss. Leeds: Aire Press, 1999.'
        expect: {translator: 'Translated by Ben Voss'}
  - name: translator-cue-needs-support
    why: Translators are rare.
    segment: {tag: translator}
    weight: -1
  - name: names-repeated-after-a-slash
    why: GOST repeats the authors, or names a body, after a slash; this is a note.
    segment: {tag: note, starts_with: start(names_after_slash or responsibility) and not (late_names or editor_cue or translator_cue or academy)}
    weight: 7
  - name: editions-look-so
    why: '"2nd ed." and "3. Aufl." give the edition.'
    token: {tag: edition, is: edition_statement}
    weight: 3.5
    examples:
      - reference: 'Quill, Ada. Northern Tides. 2nd ed. Leeds: Aire Press, 1999.'
        expect: {edition: '2nd ed.'}
  - name: editions-hold-nothing-else
    why: Other words are no part of the edition.
    token: {tag: edition, is: not (edition_statement or edition_kind or edition_word)}
    weight: -3
  - name: editions-say-so
    why: Without the word for it, a field is not an edition.
    segment: {tag: edition, lacks: edition_statement}
    weight: -4
  - name: leading-cues-open-the-field
    why: What comes before "edited by" is the title of the book.
    segment: {tag: editor or translator, each_inner: next(leading_cue) and not (editor_word or translator_word or and_word)}
    weight: -6
  - name: translator-cue-opens
    why: '"Trans." before a name is a translator.'
    segment: {tag: translator, starts_with: translator_cue and leading_cue and not (next(periodical) or previous(periodical or capitals))}
    weight: 2
  - name: editors-are-not-clipped
    why: An "In" and a book's title are not names.
    token: {tag: editor or translator, is: function_word and not (name_filler or in_word or editor_word or translator_word or opening_names)}
    weight: -1.5
  - name: books-name-their-editors
    why: Or they follow it, after "edited by".
    boundary: {from: booktitle, to: editor, before: leading_cue}
    weight: 1.5
  - name: editors-after-the-type-mark
    why: GB/T 7714 names a book's editors between "//" and its title.
    token: {tag: editor, is: names_after_type_mark}
    weight: 1.5
  - name: names-before-a-bracketed-cue
    why: APA writes "(A. Quill, Trans.)".
    token: {tag: editor or translator, is: names_before_bracketed_cue}
    weight: 1.2
  - name: slashes-end-a-title
    why: What follows that slash is no part of a title.
    segment: {tag: title or booktitle or journal or tech, each_inner: next(start(responsibility))}
    weight: -4
  - name: editor-cues-are-not-authors
    why: Names marked "(Ed.)" are not authors.
    token: {tag: author or organisation, is: editor_cue and not opening_word}
    weight: -4
  - name: german-editors
    why: German styles list editors with no "und" before the last.
    token: {tag: editor, is: german_editors and not (names_after_cue or place or press)}
    weight: 1.8
  - name: translator-cues-stay-whole
    why: No field ends inside "trad. it. di", or between that cue and the name.
    boundary: {after: translator_cue and next(translator_cue or (names_after_cue and not plain_word)) and names_after_cue and not (comma or closes_bracket or capitalised)}
    weight: -5
  - name: names-keep-their-surname
    why: No field ends between the initials and the surname that follow a cue.
    boundary: {from: editor or translator, after: letter and names_after_cue, before: capitalised and names_after_cue and not (editor_word or translator_word)}
    weight: -4
  - name: editors-precede-a-book
    why: What follows "In A. Quill (ed.)" is the book, not yet its publisher.
    boundary: {from: editor, to: publisher or institution or series, after: editor_cue and names_before_cue}
    weight: -4
