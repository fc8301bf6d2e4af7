include: [general]
tags:
  parties: {csl: title, type: legal_case}
  reporter: {csl: container-title}
  court: {csl: authority}
  docket: {csl: number}
classes:
  case_name:  # "A v. B" or "In re C", up to the first number after a comma or bracket
    phrase: '^(.*?[^,] v\.? |In re |Re |Ex parte ).+?(?=, (No\. )?\d| [\[(]\d)'
  reporter_name: {phrase: '\p{Lu}[\p{L}.'' ]*?(\d(d|th))?'}
rules:
  - name: parties-open-a-case
    why: A case is named for its parties.
    token: {tag: parties, is: case_name}
    weight: 4
    examples:
      - reference: Finch v. Illinois, 352 U.S. 1101 (1957).
        expect: {parties: Finch v. Illinois, reporter: U.S.}
  - name: volume-reporter-page
    why: A reported case is found by these three, as in "412 F.3d 880".
    phrase: |
      {case_name}(,| .{year}.) ((?<volume>\d+) )?
      (?<reporter>{reporter_name}) (?<pages>\d+(, [\d-]+)?)(?=\.?$| \()
    weight: 8
    examples:
      - reference: R v Pemberton [2011] EWCA Crim 3410.
        expect: {court: EWCA Crim, docket: 3410}
