from citeparse.workbench.linting import check


def rule_with(examples):
    return f"  - name: tried\n    why: w\n    token: {{tag: title}}\n    weight: 0\n    examples:\n{examples}"


def messages(problems):
    return [(problem.line, problem.notice.words("cli")) for problem in problems]


def test_examples_compare_words_and_may_expect_nothing(define):
    examples = """\
      - {reference: 'Slack water (1999).', expect: {title: 'Slack  water.', date: 1999}}
      - {reference: Tides, expect: {date: ''}}
"""
    assert check(define(rule_with(examples))) == (2, 0, [], [])


def test_a_failure_has_its_line_and_both_readings(define):
    examples = """\
      - reference: Tides 1999 again
        expect:
          title: Tides
          date: ''
      - {reference: '?!', expect: {title: Tides}}
"""
    findings = check(define(rule_with(examples)))
    assert (findings.examples, findings.failed_examples) == (2, 2)
    assert messages(findings.failures) == [
        (17, "tried: title should be 'Tides' but is 'Tides … again'"),
        (18, "tried: date should be absent but is '1999'"),
        (19, "tried: title should be 'Tides' but is absent"),
    ]


def test_what_does_nothing_gets_a_warning(define):
    text = r"""tags:
  title:
  page-range:
  court:
classes:
  digits: {pattern: '\d+'}
  range: {phrase: '{digits}-{digits}'}
  inner: {pattern: 'x'}
  outer: {is: inner}
rules:
  - {name: ranges, why: w, weight: 1, phrase: '(?<page_range>{range})'}
  - {name: titles, why: w, weight: 1, token: {tag: title}, replace: true}
"""
    warnings = [(line, message.split(";")[0]) for line, message in messages(check(define(base=text)).warnings)]
    assert warnings == [
        (4, "court: no rule names this tag"),
        (8, "inner: no rule uses this class"),
        (9, "outer: no rule uses this class"),
        (12, "titles: replaces no included rule"),
    ]


def test_a_bundled_file_is_not_the_users_to_mend(define):
    off = "  - {name: quotations-are-titles, why: w, weight: 0, token: {tag: title}, replace: true}\n"
    found = define(base=f"include: [cora]\nrules:\n{off}")
    assert found.is_borrowed("classes", "quoted")
    assert not found.is_borrowed("rules", "quotations-are-titles")
    assert check(found).warnings == []
