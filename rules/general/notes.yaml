# Remarks, and text that is no reference at all.
version: 1
classes:
  remark: {is: note_word and not quoted and (opens_clause or previous(note_word)) and not (lower_case and previous(colon) or previous(note_word and previous(colon)))}
  sign_of_a_reference:
    is: >-
      (year and not previous((lower_case or opening_word) and function_word and not marked)) or page_range or numbered or link
      or (sure_names and not heading) or quoted or lone_place or press or type_mark or book_marks or identified or same_names or genre
  sentence_opening: {phrase: '^\p{Lu}\p{Ll}*+(?: \p{Ll}++,?){5}|^\p{Han}{7}[^.]*。$'}
  heading: {phrase: '^(?:Chapter|Section|Part|Appendix|Figure|Fig\.|Table|Kapitel|Abbildung|Chapitre|Capítulo|Глава) [\dA-Z]{1,4}\b'}
  prose:
    is: >-
      not (sign_of_a_reference or before(sign_of_a_reference) or after(sign_of_a_reference))
      and (prose_word or before(prose_word) or after(prose_word) or heading or after(heading) or sentence_opening
      or after(sentence_opening) or not (after(marked) or (marked and not last_word) or before(marked and not last_word)))
  # "Reprinted in ...", or a second reference in square brackets, describes another printing of the work.
  bracketed_reference: {phrase: '\[(?<={year}\)?[.,]? \[)\p{Lu}[^\[\]]{8,200}?\({year}\)[^\[\]]{0,20}\]'}
  other_printing_cue: {is: republished_word and not edition_statement and opens_clause and after(lone_year) and after(quoted or stop or number) and not previous(early_year)}
  other_printing:
    is: (other_printing_cue or after(other_printing_cue) or bracketed_reference or further_work) and not (link or identified or access_date)
  version: {phrase: '(?<=[(,.] ?)(?:R package )?[Vv]ersion v?\d++(?:[.-]\d++){0,3}+'}
  # Chemistry and physics put several works under one number. The first is the record.
  further_work:
    phrase: |
      [;.](?<=\d[;.]|\d \({year}\)[;.]) \K(?:\(?b\) |(?:(?<=\); )|(?<=\)\. |\d; )(?={initials_first}.*?\d,? \d))(?=.*?\d\W.*?{year}|.*?{year}\W.*?\d))(?<={year}.*).++
  # The pages of a paper on which the reference is cited, as LaTeX prints them after it.
  back_references: {phrase: ', {year}\. \K\d\d?(?:, \d\d?)*+$'}

rules:
  - name: notes-are-rare
    why: A note is the last resort.
    segment: {tag: note}
    weight: -4
  - name: notes-are-short
    why: A note should not swallow the fields around it.
    token: {tag: note, is: not (remark or prose or lead or responsibility or after(remark or link))}
    weight: -0.3
  - name: notes-say-so
    why: Remarks such as "to appear" and "in Russian" are notes.
    segment: {tag: note, starts_with: remark}
    weight: 7
    examples:
      - reference: 'A. Quill. Slack water. Tidal Letters, 12:3-9, 1999. In Russian.'
        expect: {note: 'In Russian'}
  - name: notes-end-at-stops
    why: A note is one remark.
    segment: {tag: note, each_inner: (stop or comma or colon or closes_bracket) and not (prose or other_printing or lead or excerpt or back_references or plates or (patent_detail and next(patent_detail)) or (responsibility or names_after_slash) and not end(responsibility or names_after_slash))}
    weight: -1.8
  - name: notes-come-late
    why: Remarks follow the fields that identify the work.
    boundary: {from: note, to: title or journal or booktitle or volume, after: not (slashes or closes_bracket or colon or patent_detail)}
    weight: -2.5
  - name: closing-asides
    why: Words in brackets at the very end, or after a link, are a remark.
    segment: {tag: note, starts_with: (opens_bracket and not before(not bracketed) and after(year)) or previous(link)}
    weight: 2
  - name: prose-is-a-note
    why: Sentences with no year, name, place or number are not a reference.
    token: {tag: note, is: prose}
    weight: 2.5
    examples:
      - reference: 'The tide was out, so we walked to the island.'
        expect: {note: 'The tide was out, so we walked to the island'}
  - name: remarks-are-not-titles
    why: '"Personal communication" is no title.'
    segment: {tag: title, starts_with: remark and next(remark)}
    weight: -4
  - name: brackets-close-a-note
    why: A remark in brackets begins and ends with them.
    segment: {tag: note, each_inner: (closes_bracket and dotted) or (next(start(language_note)) and not (marked and after(year) and number))}
    weight: -2.5
  - name: other-printings
    why: All that is said of another printing is one note.
    token: {tag: note, is: other_printing}
    weight: 4.5
  - name: prose-stays-whole
    why: Even a short heading has no author or title.
    segment: {tag: note, starts_with: first_word and prose, ends_with: last_word}
    weight: 13
  - name: versions-are-notes
    why: A program's version is no volume.
    token: {tag: note, is: version}
    weight: 4
  - name: back-references
    why: Small numbers after the closing year and its stop are no volume or page of the work.
    token: {tag: note, is: back_references and not after(early_year)}
    weight: 8
    examples:
      - reference: 'Ada Quill and Ben Voss. Slack water. In CVPR, 2019. 2, 6'
        expect: {volume: '', pages: '', date: '2019'}
  - name: first-work-is-the-record
    why: The numbers of a later work are not those of the first.
    token: {tag: volume or issue or pages or date, is: further_work}
    weight: -4
    examples:
      - reference: 'a) A. Quill, Org. Lett. 1984, 19, 537; b) B. Voss, Inorg. Chem. 1974, 26, 28-45.'
        expect: {volume: '19', pages: '537'}
