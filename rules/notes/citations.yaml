# Where citations begin and end, and what they hold.
version: 1
rules:
  - name: a-citation-has-an-opening
    why: Its first word is tagged apart.
    transition: {from: [remark, lead_in, mark], to: citation}
    weight: -20
  - name: a-note-does-not-begin-within-a-citation
    why: The same holds at the start.
    reference: {first: citation}
    weight: -20
  - name: an-opening-is-one-word
    why: Otherwise two citations side by side could not be told apart.
    segment: {tag: opening, longer_than: 1}
    weight: -20
  - name: one-word-is-seldom-a-citation
    why: Only "ibid." or an address stands alone.
    transition: {from: opening, to: [remark, lead_in, mark]}
    weight: -4
  - name: citations-need-evidence
    why: A note may hold none.
    segment: {tag: opening}
    weight: -4
  - name: citations-open-with-a-name
    why: After the mark or the lead-in comes an author, a title or a short form.
    token: {tag: opening, is: after_lead and (capitalised or repeat or address) and not (signal or remark_sign)}
    weight: 3
    examples:
      - reference: See also Ada Quill, Slack Water (Leeds, 1999), 45.
        expect: {lead_in: See also, opening: Ada}
  - name: semicolons-part-citations
    why: After a year or a page, a semicolon is followed by the next work.
    token: {tag: opening, is: previous(semicolon and (number or following_word or address)) and (capitalised or repeat) and not signal}
    weight: 7
  - name: a-second-article-in-the-same-journal
    why: Physics gives only its volume, page and year.
    phrase: '\d\); (?<opening>\d+), \d+ \(\d{4}\)'
    weight: 7
  - name: a-citation-follows-a-page-and-a-stop
    why: Some authors part their citations by full stops.
    token: {tag: opening, is: previous(number and dotted) and start(name_to_number)}
    weight: 3
  - name: openings-follow-a-break
    why: A citation does not begin in the middle of a phrase.
    token: {tag: opening, is: not (after_lead or previous(semicolon or colon or bracket or ends_sentence) or start(name_and_year))}
    weight: -5
  - name: short-forms-are-citations
    why: Nothing else says "ibid." or "op. cit.".
    token: {tag: [opening, citation], is: (repeat and not remark_sign) or address}
    weight: 4
    examples:
      - reference: Ibid., p. 12.
        expect: {opening: Ibid, remark: ''}
  - name: names-with-years-are-citations
    why: '"Quill (1999: 12)" cites a work even within a sentence.'
    token: {tag: [opening, citation], is: name_and_year}
    weight: 4
  - name: from-a-name-to-a-year
    why: What stands between an author and a year or page is a title and an imprint.
    token: {tag: [opening, citation], is: name_to_number}
    weight: 1
  - name: pages-belong-to-citations
    why: A remark seldom gives a page, a volume or an editor.
    token: {tag: citation, is: ((page_word or volume_word or footnote_word) and next(number)) or (editor_word and marked)}
    weight: 2
  - name: numbers-lean-to-citations
    why: Citations are full of them.
    token: {tag: citation, is: number and (marked or last_word)}
    weight: 1
  - name: citations-end-in-numbers
    why: The last thing is a year, a page or an address.
    segment: {tag: citation, ends_with: not (number or following_word or repeat or address)}
    weight: -2
  - name: citations-end-at-punctuation
    why: They do not run into the next words.
    boundary: {from: citation, after: not marked}
    weight: -4
