include: [draft.yaml]
classes:
  court_code: {words: [UKSC, UKHL, EWCA Civ, EWCA Crim, EWHC, HCA, SCC, ZACC]}
rules:
  - name: a-case-needs-no-title
    why: This makes up for what the general rules charge for a missing title and journal.
    reference: {has: parties, lacks: title or journal or booktitle}
    weight: 10
  - name: neutral-citations
    why: A court that numbers its own judgments needs no reporter.
    phrase: '\[(?<date>{year})\] (?<court>{court_code}) (?<docket>\d+)'
    weight: 12
  - name: court-then-date
    why: American citations close with the court and the date, in brackets.
    phrase: '\d \((?<court>[^()]+?) (?<date>(\p{Lu}\p{Ll}+\.? \d+, )?{year})\)'
    weight: 5
  - name: court-comes-last
    why: English citations may close with the court alone.
    phrase: '\d \((?<court>\p{Lu}\p{L}+)\)\.?$'
    weight: 5
  - name: docket-numbers
    why: An unreported case is found by its number.
    phrase: ', (?<docket>No\. [^(]+) \('
    weight: 5
  - name: parties-are-only-the-name
    why: Nothing but a case's name holds parties.
    token: {tag: parties, is: not case_name}
    weight: -8
  - name: legal-fields-need-a-case
    why: Articles and books have no reporter, court or docket.
    token: {tag: [reporter, court, docket], is: not after(case_name)}
    weight: -8
    examples:
      - reference: Kaplan, R. (2001). Lost chances. Modern Law Review, 64(3), 377-401.
        expect: {journal: Modern Law Review, reporter: ''}
  - name: cases-have-few-fields
    why: After its name, a case has no authors, journal or publisher.
    token: {tag: not (parties or reporter or court or docket or volume or pages or date), is: after(case_name)}
    weight: -5
