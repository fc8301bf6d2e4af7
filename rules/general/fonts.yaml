# What italics show. None of these rules fires on plain text.
version: 1
classes:
  italic: {font: italic}
  upright: {font: upright}

rules:
  - name: fields-change-with-the-font
    why: A style sets whole fields in italics, so a change of font is a good place for a boundary.
    boundary: {after: (italic and next(upright)) or (upright and next(italic) and not opening_in)}
    weight: 2
  - name: hosts-are-italic
    why: Most styles set the journal, or the book that holds a work, in italics.
    segment: {tag: journal or booktitle, ends_with: end(italic)}
    weight: 1.5
  - name: imprints-are-upright
    why: Hardly any style sets publishers or places in italics.
    token: {tag: publisher or institution or location, is: italic and not others_word}
    weight: -1
