# Taxonomy, whose titles are full of brackets, stops and places, and whose journals are named for museums and towns.
version: 1
classes:
  volume_and_range: {phrase: ' \K\d{1,4}+(?: ?\([^()]{1,12}+\))?: ?(?:[ivxl–-]++ ?[,+] ?)?{page_range}'}
  wordy_brackets: {phrase: '\([^()\d]{3,200}+\)'}
  part_numeral: {phrase: '\p{Ll}{3}\)?\. \K(?:I{1,3}|I[VX]|VI{0,3}|XI{0,3})(?=\. \p{Lu}\p{L})'}
  plates: {phrase: '[,+] \K(?:\d{1,3} {plate_word}|(?=[pftTAm]){plate_word}\.? [\dIVX]++(?:{dash}[\dIVX]++)?)'}

rules:
  - name: journals-before-volume-and-pages
    why: Whatever it looks like, the name just before a volume, a colon and pages is a journal.
    boundary: {from: not (journal or date), to: volume, after: not (number or meeting or owner_in_brackets or language_note or after(editor_cue)), before: start(volume_and_range)}
    weight: -5
    examples:
      - reference: 'Quill A (1924) Dune beetles. Memoirs of the Coastal Museum, Leeds 5: 73-85.'
        expect: {journal: 'Memoirs of the Coastal Museum, Leeds'}
  - name: titles-end-as-their-parts-do
    why: Where a stop follows the title, one with a stop inside it that ends otherwise has run into the journal.
    segment:
      tag: title
      contains: stop and next(capitalised)
      ends_with: not (dotted or question or quoted or next(in_word)) and after(early_year) and before(volume_and_range) and not after(german_date)
    weight: -5
    examples:
      - reference: 'Quill A (1924) Dune beetles. Bulletin of the Coastal Museum, Series B, Zoology 5(2): 73-85.'
        expect: {title: 'Dune beetles', journal: 'Bulletin of the Coastal Museum, Series B, Zoology'}
  - name: parts-are-numbered-in-the-title
    why: A Roman numeral between a title and its journal numbers a part of the work.
    token: {tag: title, is: part_numeral and next(periodical or known_journal) and after(plain_word) and not before(editor_cue)}
    weight: 3
    examples:
      - reference: 'Quill A (1924) Dune beetles of the north. V. Journal of Tides 5: 73-85.'
        expect: {title: 'Dune beetles of the north. V', journal: 'Journal of Tides'}
  - name: journals-have-no-length
    why: '"320 pp." is the length of a book, and only a book has an ISBN or the mark "[M]".'
    segment: {tag: journal, starts_with: (before(page_count or isbn_word) or after(book_mark)) and not before(volume_and_range or page_range or cued_issue)}
    weight: -3
    examples:
      - reference: 'Quill A (1952) Dune beetles. Gannet, Whitstable, 524 pp.'
        expect: {publisher: 'Gannet', location: 'Whitstable'}
  - name: plates-are-notes
    why: Plates and figures are counted after the pages.
    token: {tag: note, is: plates and after(page_range or page_count or number and colon)}
    weight: 4.5
    examples:
      - reference: 'Quill A (1923) Dune beetles. Tidal Letters 26: 88-96, pls. 1-2.'
        expect: {pages: '88-96', note: 'pls. 1-2'}
  - name: articles-have-no-imprint
    why: Before a journal's numbers, places and the names of bodies are parts of the title or the journal.
    segment: {tag: publisher or institution or location or series, starts_with: before(volume_and_range) and after(early_year) and not (after(opening_in or editor_cue or genre) or owner_in_brackets)}
    weight: -3
