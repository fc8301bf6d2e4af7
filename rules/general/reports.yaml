# Theses, reports and patents, and the marks that give a work's type or medium.
version: 1
classes:
  genre: {is: (thesis_word or report_word or standard_code) and not (quoted or book_marks or identified or link)}
  report_code: {phrase: '(?<![\w/.-])\p{Lu}{2,}+(?:[-/][\p{Lu}\d]++){0,4}?[-/ ]?\d++(?:[-/.][\p{Lu}\d]++){1,5}+|\b(?:US|EP|WO|JP|CN) ?\d[\d,/]{5,}[A-Z]?|\b\d\d\.\d\d\.\d\d\b'}
  type_mark: {phrase: '[\[［] ?(?:[JMCDRNPSAZG]|EB|DB|CP|DS)(?: ?/ ?(?:OL|CD|DK|MT))? ?[\]］]'}
  medium_mark:
    is: >-
      medium_word and not (link or quoted or opening_word) and (opens_square or previous(medium_word and opens_square) or (cyrillic and after(slash or area_mark) and (colon or previous(colon)))
      or (capitalised and previous(dotted) and (dotted or last_word)))
      or (format_note and not quoted) or kind_of_data
  report_number:
    phrase: '\b(?i:report|rep|paper|note|memo|patent|brief|standard|cat|travail|trabajo|discussão|пат|патент|препринт)\.?,? \K(?:(?i:no|nr|number|n°|n|№)[.:]{0,2} ?)?[\p{Lu}\d][\p{Lu}\d/.,-]{0,30}\d\w?(?:-\p{Lu}{1,4}\b)?|特[開許願]第?[\d-]++'
  standard_code: {phrase: '\b(?:ГОСТ(?: Р)?|GB(?:/T)?|DIN(?: EN)?|ISO(?:/IEC)?|IEC|ASTM|BS(?: EN)?|JIS|UNE) ?[A-Z]? ?\d{2,}+(?:[-–—.:]\d++){0,3}+'}
  bracketed_code: {phrase: '(?<=\w \()\p{Lu}{2,8}+[ -](?:No\. )?\d{2,4}+-[\p{Lu}\d-]{1,12}+(?=\)\.)'}
  thesis_noun: {words: [thesis, dissertation]}
  kind_of_data: {phrase: '\. \K(?:\p{Lu}[\p{L}-]++ (?:\p{Ll}++ )??)?[Dd]ata ?set(?=\.? (?:https?:|doi))|\. \K\d (?=\p{Lu}{2}){medium_word}'}
  patent_citation:
    phrase: |
      \b(?=\p{Lu})(?:U\. ?S\.|U[SK]|United States|\p{Lu}\p{Ll}++(?<=an|ish|ese|ch)) {patent_word}\.?(?: [Aa]ppl\p{L}*+\.?)?(?: [Nn]o\.)?
      [ ](?:[A-Z]{2} ?)?\d++(?:[,/]\d++| \d{3}\b)*+(?: ?[ABC]\d?\b)?
  patent_detail: {phrase: ', \K(?=i){patentee_word}(?:; [^;]{2,120}?, {patentee_word})?(?=\. )|\(\K(?=f){filing_word}[^()]++(?=\) \({filing_word})'}

rules:
  - name: genres-say-so
    why: Theses and reports are marked by a few fixed phrases.
    segment: {tag: tech, contains: genre}
    weight: 5
    examples:
      - reference: 'A. Quill. Slack water. Technical Report TR-99-3, University of Leeds, 1999.'
        expect: {tech: 'Technical Report TR-99-3', institution: 'University of Leeds'}
  - name: genre-words-stay-in-the-genre
    why: Such phrases are rare in any other field.
    token: {tag: tech, is: genre}
    weight: 1
  - name: genres-need-a-sign
    why: Without such a phrase or a report's number, a field is not a genre.
    segment: {tag: tech, lacks: genre or report_hint or report_code or report_number}
    weight: -7
  - name: genres-cost-something
    why: The word "report" alone is as often part of a title.
    segment: {tag: tech}
    weight: -1.5
  - name: genres-are-short
    why: Ordinary words around the phrase belong to the title.
    token: {tag: tech, is: not (genre or report_hint or report_code or number or capitals or letter or cued_issue or bracketed or after(thesis_word))}
    weight: -0.5
  - name: genres-end-at-commas
    why: After a comma comes the institution.
    segment: {tag: tech, each_inner: (comma and not next(number or cued_issue)) or next(academy)}
    weight: -2
  - name: reports-carry-numbers
    why: Letters and digits after "Technical Report" are its number.
    token:
      tag: tech
      is: >-
        not (lone_year or place or link or identified or cued_pages or calendar_date) and (report_code
        or ((capitals or letter or number or cued_issue) and after(report_word or (report_hint and capitalised))))
    weight: 0.9
  - name: genre-then-issuer
    why: A report or thesis is followed by the body that issued it.
    transition: {from: tech, to: institution}
    weight: 1
  - name: type-marks
    why: '"[J]", "[Internet]" and "Print." give the type or medium.'
    token: {tag: medium, is: (type_mark and not list_mark) or medium_mark}
    weight: 6
  - name: type-marks-look-so
    why: Nothing else does.
    token: {tag: medium, is: not (type_mark or medium_mark)}
    weight: -7
  - name: genres-need-no-punctuation
    why: Some physics journals put nothing around "PhD Thesis".
    boundary: {to: tech, after: not (marked or function_word), before: start(thesis_word) and capitalised and next(thesis_word)}
    weight: 6
  - name: issuers-need-no-punctuation
    why: Nor need anything stand between the genre and its university.
    boundary: {from: tech, to: institution, after: not (marked or function_word), before: academy}
    weight: 4
  - name: numbers-follow-the-genre
    why: A code right after "Report" is the report's number.
    token: {tag: tech, is: report_number and not (year and previous(comma))}
    weight: 1.5
  - name: standards-open-with-their-code
    why: A standard is cited by its code, and then its title.
    boundary: {from: tech, to: title, after: end(standard_code)}
    weight: 9
  - name: degrees-belong-to-the-genre
    why: The degree and subject, as in "Tese (Doutorado em Física)", are part of the genre.
    boundary: {from: tech, after: (thesis_word or bracketed) and not (comma or closes_bracket or stop), before: not (academy or self_contained)}
    weight: -4
  - name: thesis-words-are-not-titles
    why: '"Thesis" or "дис." after punctuation is no part of the title.'
    token: {tag: title, is: thesis_word and opens_clause and not quoted}
    weight: -2.5
  - name: standard-codes-stay-whole
    why: All of a standard's code is its number.
    token: {tag: tech, is: standard_code}
    weight: 2
  - name: numbers-after-the-title
    why: APA puts a report's number in brackets after its title.
    token: {tag: tech, is: bracketed_code and after(early_year)}
    weight: 3
  - name: issuers-follow-the-noun
    why: With no punctuation, the university begins right after "Thesis".
    boundary: {from: tech, to: institution, after: thesis_noun and not marked, before: capitalised and not academy}
    weight: 10
    examples:
      - reference: 'Quill A 1999 Slack water in estuaries PhD Thesis Bangor University'
        expect: {tech: 'PhD Thesis', institution: 'Bangor University'}
  - name: numbered-reports
    why: '"Rapport no 21" and "Informe 7" name a report, not a journal.'
    segment: {tag: tech, starts_with: report_hint and capitalised and opens_clause and not marked, ends_with: cued_issue and number}
    weight: 7
  - name: degrees-in-brackets
    why: A bracket that opens right after the genre holds its degree.
    boundary: {from: tech, to: institution, before: opens_bracket and not academy and before(academy and not bracketed)}
    weight: -5
  - name: patents-name-their-country
    why: The country, the word and the number together identify a patent.
    token: {tag: tech, is: patent_citation}
    weight: 4
  - name: details-of-a-patent
    why: Its owner, and the day of filing where that of issue is given, are notes.
    token: {tag: note, is: patent_detail}
    weight: 6
  - name: genres-open-a-clause
    why: In "The Tide-4 technical report" the genre is part of the title.
    segment: {tag: tech, starts_with: lower_case and not (opens_clause or cyrillic or previous(number))}
    weight: -4
