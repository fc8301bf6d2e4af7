# A few rules that are too crude for real use, so that the workbench has faults to show.
tags:
  author: {csl: author}
  date: {csl: issued}
  title: {csl: title}
classes:
  year: {pattern: '(19|20)\d\d'}
  stop: {followed_by: '[.)]'}
  month: {words: [January, February, March]}
rules:
  - name: authors-come-first
    why: Nearly every style opens with names.
    reference: {first: author}
    weight: 3
  - name: years-are-dates
    why: Four digits like these are seldom anything else.
    token: {tag: date, is: year}
    weight: 4
  - name: dates-are-years
    why: Other words are no date.
    token: {tag: date, is: not year}
    weight: -1
  - name: names-before-the-date
    why: What follows the date is the title.
    reference: {order: {earlier: date, later: author}}
    weight: -2
  - name: fields-end-at-stops
    why: Styles put a full stop between fields.
    boundary: {after: not stop}
    weight: -3
  - name: one-of-each
    why: A field occurs once.
    reference: {repeats: any}
    weight: -5
    examples:
      - reference: Ada Quill. 1999. Tides.
        expect: {author: Ada Quill, title: Tides}
