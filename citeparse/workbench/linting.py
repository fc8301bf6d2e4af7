"""What is amiss in a valid rule file: examples that fail, and definitions that do nothing."""

from collections.abc import Iterator
from typing import NamedTuple

from citeparse.messages import Notice
from citeparse.rules.linking import Definitions
from citeparse.rules.mistakes import Problem, in_order
from citeparse.rules.scoring import CompiledRules
from citeparse.text.cleaning import clean
from citeparse.text.tokens import tokenize
from citeparse.workbench.explanation import WIDE_BEAM


class CheckResult(NamedTuple):
    examples: int
    failed_examples: int
    failures: list[Problem]
    warnings: list[Problem]


def check(found: Definitions) -> CheckResult:
    """Run every example, those of included rules too, since a new rule can spoil an old one."""
    rules = CompiledRules(found.rule_file())
    outcomes = list(_run_examples(found, rules))
    failures = [problem for problems in outcomes for problem in problems]
    return CheckResult(len(outcomes), sum(map(bool, outcomes)), failures, in_order(_warnings(found, rules)))


def used_classes(found: Definitions) -> set[str]:
    """The classes that some rule names, directly or through other classes."""
    needs, used = found.needs(), set()
    pending = list(_named_by_rules(found, "class", "pattern"))
    while pending:
        if (name := pending.pop()) in needs and name not in used:
            used.add(name)
            pending += needs[name]
    return used


def _run_examples(found: Definitions, rules: CompiledRules) -> Iterator[list[Problem]]:
    """For each example, a problem for each tag whose words are not those expected."""
    examples = [(rule.name, *pair) for rule in rules.definition.rules for pair in enumerate(rule.examples)]
    references = [tokenize(clean(example.reference)) for _, _, example in examples]
    for (name, index, example), tokens, score in zip(examples, references, rules.bind(references), strict=True):
        tags = [rules.tags[tag].name for tag in score.best(width=WIDE_BEAM)]
        problems = []
        for tag, expected in example.expect.items():
            words = [word for word, given in zip(tokens.words, tags, strict=True) if given == tag]
            if words != tokenize(clean(expected)).words:
                fields = " … ".join(tokens.text[start:end] for start, end, label in tokens.tagged(tags) if label == tag)
                notice = _mismatch(tag, expected, fields)
                problems.append(found.problem("rules", name, notice, ("examples", index, "expect", tag)))
        yield problems


def _mismatch(tag: str, expected: str, found: str) -> Notice:
    code = "example-has-field" if not expected else "example-differs" if found else "example-lacks-field"
    return Notice(code, tag=tag, expected=expected, found=found)


def _warnings(found: Definitions, rules: CompiledRules) -> Iterator[Problem]:
    used = used_classes(found)
    for name, definition in found.sections["classes"].items():
        # An included word list is of use even if no rule names it, since every list is one of the network's features.
        included_list = definition.words is not None and found.origins["classes", name][0] is not found.documents[-1]
        if not (name in used or included_list or found.is_borrowed("classes", name)):
            yield found.problem("classes", name, Notice("class-unused"))
    named = _named_by_rules(found, "tag")
    for rule in rules.definition.rules:
        named.update(rules.classes.patterns.compile(rule.phrase).groupindex if rule.phrase else ())
    for name in found.sections["tags"]:
        if not named & {name, name.replace("-", "_")}:
            yield found.problem("tags", name, Notice("tag-unused"))
    for name in found.replacing_nothing:
        yield found.problem("rules", name, Notice("replaces-nothing"), ("replace",))
    for section, name, switched_off in found.shadowed:
        if switched_off:
            yield found.problem(section, name, Notice("takes-over-subject", file=switched_off))
        else:
            yield found.problem(
                section, name, Notice("shadows-bundled-rule" if section == "rules" else "shadows-bundled")
            )


def _named_by_rules(found: Definitions, *kinds: str) -> set[str]:
    return {
        name
        for _, use in found.uses
        if use.place[0] == "rules" and use.kind in kinds and "examples" not in use.place
        for name in use.names()
    }
