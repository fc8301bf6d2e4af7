# Cases and laws.
version: 1
rules:
  - name: legal-fields-need-a-sign
    why: Articles and books have no court, reporter, code or docket.
    token: {tag: court or reporter or code or section or docket or pinpoint}
    weight: -10
