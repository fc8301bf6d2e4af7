# What is no citation: marks, lead-ins, remarks and quotations.
version: 1
rules:
  - name: notes-open-with-their-number
    why: It is the mark, and so is the letter before each of several works.
    token: {tag: mark, is: note_number or item_letter}
    weight: 8
    examples:
      - reference: 12 Vgl. Ada Quill, Ebbe und Flut, Kiel 1999, S. 4.
        expect: {mark: '12', lead_in: Vgl}
  - name: nothing-else-is-a-mark
    why: Marks have no other shape.
    token: {tag: mark, is: not (note_number or item_letter)}
    weight: -10
  - name: signals-lead-in
    why: '"See", "vgl." and "cfr." announce a citation, and are no part of it.'
    token: {tag: lead_in, is: signal}
    weight: 4
  - name: lead-ins-have-a-signal
    why: Without one, the words before a citation are a remark.
    segment: {tag: lead_in, lacks: signal or signal_filler or joining_word}
    weight: -5
  - name: lead-ins-lead-to-citations
    why: '"See Table 2" is a remark.'
    transition: {from: lead_in, to: [remark, mark]}
    weight: -5
  - name: lead-ins-keep-within-a-sentence
    why: The sentence before is a remark.
    segment: {tag: lead_in, each_inner: ends_sentence and not signal}
    weight: -5
  - name: lead-ins-name-their-subject
    why: '"On the tides, see" is one lead-in.'
    boundary: {from: remark, to: lead_in, after: not (dotted or semicolon or opens or dash)}
    weight: -2
  - name: words-lean-to-remarks
    why: What nothing speaks for is no citation.
    token: {tag: [remark, lead_in], is: not (number or name_to_number or title_after_year or letter)}
    weight: 0.25
  - name: words-of-prose-are-remarks
    why: Titles seldom have pronouns and finite verbs.
    token: {tag: [remark, lead_in], is: remark_sign and not letter}
    weight: 1.5
  - name: sentences-are-remarks
    why: Two words of prose between stops make a sentence.
    token: {tag: remark, is: sentence}
    weight: 0.8
    examples:
      - reference: This was not known in 1999, although it is now.
        expect: {opening: '', citation: ''}
  - name: affiliations-are-remarks
    why: The notes on a first page say where the authors work.
    token: {tag: remark, is: address_word}
    weight: 4
  - name: a-paper-does-not-cite-itself
    why: Its first page may say how it is to be cited.
    token: {tag: remark, is: own_citation_word or after(own_citation_word)}
    weight: 3
  - name: remarks-begin-at-a-break
    why: A title does not turn into a remark halfway.
    boundary: {from: [opening, citation], to: remark, after: not (ends_sentence or opens or closes or dash or (number and marked) or repeat or following_word)}
    weight: -4
  - name: remarks-are-not-scraps
    why: A word or two after a citation are its end.
    segment: {tag: remark, shorter_than: 3}
    weight: -2
