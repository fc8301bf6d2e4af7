# Which fields a reference has, and in what order.
version: 1
classes:
  list_mark:
    phrase: |
      ^(?:\[ ?[^\]\s\p{Han}]{1,12}\]|[①-⑳]|[［〔]\d{1,4}[］〕]|\(?(?!{year})\d{1,4} ?[.)）](?!\d)|\(?[a-z]\) |{author_year_label}
      |\d{1,3}(?! {code_name}| {law_report}\.? \d| {gazette_name}\. \d)
      (?=-\p{Lu}\p{Ll}++[ ,]++(?:\p{Lu}\p{Ll}++ )?\p{Lu}{1,3}\b| ?\p{Lu}[\p{L}.]| \p{Han}))
  # "[Quill 1998]", or "Quill 1998:" before the name in full
  author_year_label:
    phrase: |
      \[\p{L}[^\]\d]{1,50}+(?:{year}|\d\d[a-z]?)\)?\](?= ?\p{L})
      |\p{Lu}\p{L}++(?:(?:[-/]|, | ?[&/] | and | und )\p{Lu}\p{L}++){0,3}+(?: et al\.)?+ \(?{year}\)?
      (?: =|:(?= (?:\p{Lu}[\p{L}-]++,? \p{Lu}\.|(?<!,.*)\p{Lu}[\p{L}-]++, \p{Lu}[\p{L}-]++[,:/;]|(?:\p{Lu}\. ?)++\p{Lu}[\p{L}-]++[,:])))
  opening_word: {is: (first_word or previous(list_mark)) and not list_mark}
rules:
  - name: list-numbers-open
    why: A number or key in front of the reference is its place in the list.
    token: {tag: list_number, is: list_mark}
    weight: 8
    examples:
      - reference: '[4] A. Quill, Northern Tides. Leeds: Aire Press, 1999.'
        expect: {list_number: '[4]', author: 'A. Quill'}
  - name: list-numbers-look-so
    why: Nothing else is a list number.
    token: {tag: list_number, is: not list_mark}
    weight: -10
  - name: names-come-first
    why: Nearly every style opens with its authors, or with the editors of a collection.
    segment: {tag: author or organisation or editor, starts_with: opening_word}
    weight: 1.5
  - name: few-fields-open
    why: A reference without names opens with its title or its journal.
    segment: {tag: not (list_number or author or organisation or editor or title or journal or booktitle or court or reporter or docket), starts_with: opening_word}
    weight: -3
  - name: authors-only-first
    why: Names further on are editors or translators.
    transition: {from: not list_number, to: author or organisation}
    weight: -9
  - name: title-expected
    why: Only the terse styles of the sciences leave out the title.
    reference: {lacks: title}
    weight: -2
    examples:
      - reference: 'A. Quill and B. Voss, Phys. Rev. B 12, 345 (1999).'
        expect: {journal: 'Phys. Rev. B', volume: '12', pages: '345'}
  - name: title-or-journal
    why: Without a title, it takes a journal or a number to find the work.
    reference: {lacks: title or journal or identifier or tech}
    weight: -4
  - name: title-comes-early
    why: Only names and a date come before the title.
    reference:
      order: {earlier: not (list_number or author or organisation or editor or translator or date or title or note), later: title}
    weight: -7
  - name: one-of-each
    why: A field seldom occurs twice.
    reference: {repeats: not (note or identifier or medium)}
    weight: -3.5
  - name: one-title
    why: A second title is much rarer than a second date or place.
    reference: {repeats: title or journal or booktitle}
    weight: -4
  - name: journal-stands-alone
    why: An article is not also a chapter or a report, and has no editors.
    reference: {has: journal, also_has: booktitle or tech or editor or institution or edition or series}
    weight: -4.5
  - name: journals-name-no-publisher
    why: Few styles give a journal's publisher.
    reference: {has: journal, also_has: publisher}
    weight: -3
  - name: journals-name-no-place
    why: Few styles give a journal's place.
    reference: {has: journal, also_has: location}
    weight: -2
  - name: journal-has-numbers
    why: A journal is cited with its volume, issue or pages.
    reference: {has: journal, lacks: volume or issue or pages}
    weight: -1.5
  - name: volumes-need-a-container
    why: A volume or an issue mostly belongs to a journal.
    reference: {has: volume or issue, lacks: journal or series or booktitle or publisher or location}
    weight: -4
  - name: pages-need-a-container
    why: Pages mostly belong to a journal or to a book that holds the work.
    reference: {has: pages, lacks: journal or booktitle or tech}
    weight: -1.5
  - name: issues-belong-to-journals
    why: Books do not come in issues.
    reference: {has: issue, lacks: journal}
    weight: -2
  - name: numbers-follow-their-journal
    why: A container's name comes before its numbers.
    reference: {order: {earlier: volume or issue or pages, later: journal}}
    weight: -5
  - name: container-before-imprint
    why: A container's name comes before its publisher and place.
    reference: {order: {earlier: publisher or location, later: journal or booktitle}}
    weight: -4
  - name: links-come-last
    why: What follows a link is a date of access or a remark.
    reference: {order: {earlier: url or doi or identifier, later: journal or booktitle or publisher or volume or pages}}
    weight: -2
  - name: numbers-in-order
    why: The volume and issue come before the pages.
    reference: {order: {earlier: pages or issue, later: volume}}
    weight: -2.5
  - name: issue-before-pages
    why: The issue comes before the pages.
    reference: {order: {earlier: pages, later: issue}}
    weight: -2.5
  - name: publishers-have-no-volumes
    why: A name just before a volume or an issue is a journal, not a publisher.
    transition: {from: publisher or institution, to: volume or issue}
    weight: -3
  - name: editors-after-authors
    why: Names that run on from the authors are more authors.
    transition: {from: author or organisation, to: editor or translator}
    weight: -3
  - name: a-volume-is-no-title
    why: The title of a work without names is not followed by a volume.
    transition: {from: title, to: volume or issue or pages}
    weight: -1
  - name: notes-do-not-open
    why: A reference does not open with a remark.
    boundary: {from: note, to: title, after: not (patent_detail or lead)}
    weight: -4
