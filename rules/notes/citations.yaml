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
    boundary: {from: opening, to: [remark, lead_in, mark], after: not (repeat or address)}
    weight: -6
  - name: citations-need-evidence
    why: A note may hold none.
    segment: {tag: opening}
    weight: -4

  # Beginnings
  - name: citations-open-with-a-name
    why: After the mark or the lead-in comes an author, a title or a short form.
    token: {tag: opening, is: after_lead and (capitalised or repeat or address) and not (signal or signal_filler or remark_sign or function_word)}
    weight: 3
    examples:
      - reference: See also Ada Quill, Slack Water (Leeds, 1999), 45.
        expect: {lead_in: See also, opening: Ada}
  - name: small-words-open-no-citation
    why: They belong to the lead-in.
    token: {tag: opening, is: not (capitalised or repeat or address or number) or (signal_filler or signal_word)}
    weight: -4
  - name: semicolons-part-citations
    why: After a year, a page or a place, a semicolon is followed by the next work.
    token: {tag: opening, is: previous(semicolon and not (letter and not following_word) and (closes or not bracketed or name_and_year)) and (capitalised or repeat) and not signal}
    weight: 5.5
  - name: a-second-article-in-the-same-journal
    why: Physics gives only its volume, page and year.
    phrase: '\d\); (?<opening>\d+), \d+ \(\d{4}\)'
    weight: 9
  - name: a-name-follows-a-page
    why: Some authors part their citations by a full stop, a dash or "and".
    token: {tag: opening, is: capitalised and not (signal or function_word) and (start(name_to_number) or start(brief_form) or start(case_or_act)) and previous((place_cited and dotted) or (joining_word and previous(number or following_word)))}
    weight: 4
  - name: short-forms-open-with-their-name
    why: They may stand anywhere in a sentence.
    token: {tag: opening, is: start(brief_form) or start(case_or_act) or (address and not after(year))}
    weight: 2
  - name: openings-follow-a-break
    why: A citation does not begin in the middle of a phrase.
    token: {tag: opening, is: not (after_lead or previous(semicolon or colon or opens or dash or ends_sentence or joining_word) or start(brief_form) or start(case_or_act) or address or (start(name_to_number) and previous(function_word or quote)))}
    weight: -5

  - name: a-container-opens-no-citation
    why: What follows a title and "in:" is more of the same.
    token: {tag: opening, is: previous(in_word and previous(comma or dotted or quote))}
    weight: -4

  # Contents
  - name: short-forms-are-citations
    why: Nothing else says "ibid." or "op. cit.".
    token: {tag: [opening, citation], is: (repeat and not remark_sign) or address}
    weight: 4
    examples:
      - reference: Ibid., p. 12.
        expect: {opening: Ibid, remark: ''}
  - name: names-with-years-or-pages-are-citations
    why: '"Quill (1999: 12)" and "Quill (n 4) 12" cite a work even within a sentence.'
    token: {tag: [opening, citation], is: brief_form or case_or_act}
    weight: 3
    examples:
      - reference: This was shown by Quill (1999), and it is true.
        expect: {opening: Quill, citation: (1999)}
  - name: from-a-name-to-a-year
    why: What stands between an author and a year or page is a title and an imprint.
    token: {tag: [opening, citation], is: name_to_number or title_after_year or title_and_source}
    weight: 1
  - name: pages-belong-to-citations
    why: A remark seldom gives a page, a volume or an editor.
    token: {tag: citation, is: ((page_word or volume_word or footnote_word) and next(number)) or (editor_word and marked) or (in_word and colon) or place_cited}
    weight: 2
  - name: numbers-lean-to-citations
    why: Citations are full of them, and of initials.
    token: {tag: citation, is: (number and (marked or last_word)) or (letter and capitalised and dotted)}
    weight: 1

  # Ends
  - name: citations-end-in-numbers
    why: The last thing is a year, a page, an address or a place.
    segment: {tag: citation, ends_with: not (number or following_word or repeat or address or title_after_year or closes)}
    weight: -2
  - name: citations-end-at-punctuation
    why: They do not run into the next words.
    boundary: {from: citation, after: not (marked or next(joining_word))}
    weight: -4
  - name: a-page-ends-a-citation
    why: After it, a full stop or "and" brings something else.
    segment: {tag: citation, each_inner: (place_cited and (ends_sentence or (dash and not next(number)) or next(joining_word)))}
    weight: -5
  - name: citations-have-few-sentences
    why: The words after a year and its stop are seldom more of the same work.
    segment: {tag: citation, each_inner: ends_sentence and number and not title_after_year}
    weight: -1.5
