include: [draft.yaml]
classes:
  keeper_word: {words: [Library, Archive, Archives, Record Office, Historical Society, Museum]}
  archival: {is: shelf_mark or before(shelf_mark) or after(shelf_mark)}
rules:
  - name: archives-say-so
    why: An archive is a library, a record office or the like.
    segment: {tag: archive, starts_with: previous(comma), contains: keeper_word}
    weight: 8
  - name: names-end-at-commas
    why: A comma ends the name of a collection or an archive.
    segment: {tag: [collection, archive], each_inner: comma}
    weight: -8
  - name: shelves-hold-only-marks
    why: Nothing but a shelf mark is one.
    token: {tag: shelf, is: not shelf_mark}
    weight: -8
  - name: archives-need-a-shelf
    why: Articles and books lie in no collection or archive.
    token: {tag: [collection, archive], is: not archival}
    weight: -10
    examples:
      - reference: Ada Quill, Northern Tides, London, British Library, 1999.
        expect: {publisher: British Library, archive: ''}
  - name: documents-are-unpublished
    why: A document in a box has no journal, publisher or pages.
    token: {tag: not (author or title or date or shelf or collection or archive or location), is: archival}
    weight: -4
