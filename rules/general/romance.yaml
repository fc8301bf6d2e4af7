# What is peculiar to French, Spanish and Brazilian (ABNT) references.
version: 1
classes:
  state_and_ministry: {phrase: '{lead}\K\p{Lu}{3}[\p{Lu} ]*+(?: ?\([^()]++\))?(?:\. {ministry_word}[^.]*+)++(?=\. )'}
  numbered_law: {phrase: ' [nN]\.? ?[ºo°]\.? ?\d[\d./-]*+,? (?:de|du) {day_month_year}'}
  quoted_series: {phrase: '(?:, |\()« ?\K[^«»]{1,60}+(?=»)'}
  posting_date: {phrase: ', \K(?=[mpo]){posted_word} \p{Ll}{2} {day_month_year}'}

rules:
  - name: states-and-their-ministries
    why: ABNT names the state, and then each part of its government with a stop between.
    token: {tag: organisation, is: state_and_ministry}
    weight: 4
    examples:
      - reference: 'BRASIL. Ministério da Pesca. Manual do porto. Brasília: Gaivota, 2005.'
        expect: {organisation: 'BRASIL. Ministério da Pesca', title: 'Manual do porto'}
  - name: laws-are-named-by-their-date
    why: The number and date of a law are part of its title.
    token: {tag: title, is: numbered_law}
    weight: 4
  - name: series-after-the-publisher
    why: French styles put a series in quotation marks after the publisher.
    segment: {tag: series, starts_with: start(quoted_series) and after(lone_place) and not previous(in_word), ends_with: end(quoted_series)}
    weight: 9
    examples:
      - reference: 'Quill A., 2005, Les marées, Paris, Armand Colin, « Cursus », 250 p.'
        expect: {publisher: 'Armand Colin', series: 'Cursus'}
  - name: postings-are-notes
    why: The day on which a printed article went online is not its date.
    token: {tag: note, is: posting_date and after(year and not posting_date)}
    weight: 5
  - name: issue-after-the-year
    why: In "2005/3 (vol. 12)" the number after the year is the issue.
    phrase: '/(?<={year}/)(?<issue>\d(?:-\d)?)(?=,? \(?[Vv]ol)'
    weight: 8
