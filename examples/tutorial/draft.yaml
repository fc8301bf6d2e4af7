include: [general]
tags:
  shelf: {csl: archive_location, type: manuscript}
  collection: {csl: archive_collection}
  archive: {csl: archive}
classes:
  shelf_word: {words: [box, folder, file, reel, carton, bundle, MS]}
  papers_word: {words: [Papers, Records, Collection, Fonds]}
  shelf_mark: {is: (shelf_word and next(number)) or (number and previous(shelf_word))}
rules:
  - name: shelf-marks
    why: A word such as "box" and its number say where a document lies.
    token: {tag: shelf, is: shelf_mark}
    weight: 6
  - name: collections-say-so
    why: The name of a collection ends in a word such as "Papers".
    segment: {tag: collection, starts_with: previous(comma), ends_with: papers_word}
    weight: 8
    examples:
      - reference: Ada Quill, Notes on tides, 1921, box 4, Quill Papers, Leeds University Library.
        expect: {shelf: box 4, collection: Quill Papers, archive: Leeds University Library}
