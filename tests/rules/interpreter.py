"""V as docs/rules.md defines it, one rule and one word at a time, with no thought of speed."""

from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

from citeparse.rules.expressions import parse
from citeparse.rules.patterns import Patterns
from citeparse.text.tokens import tokenize


class Field(NamedTuple):
    tag: str
    start: int
    end: int


class Interpreter:
    def __init__(self, definition, tokens):
        self.definition, self.tokens, self.length = definition, tokens, len(tokens)
        self.compile = Patterns(definition.classes).compile
        self.members = cache(self.members)

    def value(self, tags):
        return sum(self.definition.rules[rule].weight for rule, _, _ in self.firings(tags))

    def firings(self, tags):
        fields, start = [], 0
        for tag, run in groupby(tags):
            fields.append(Field(tag, start, start := start + len(list(run))))
        rules = enumerate(self.definition.rules)
        return [(index, *place) for index, rule in rules for place in self.places(rule, tags, fields)]

    def places(self, rule, tags, fields):
        words = range(self.length)
        if token := rule.token:
            return [(i, i + 1) for i in words if chosen(token.tag, tags[i]) and self.meets(token.is_, i)]
        if rule.phrase:
            groups = self.compile(rule.phrase).groupindex
            named = [tag.replace("-", "_") for tag in tags]
            return [(i, i + 1) for i in words if named[i] in groups and i in self.covered(rule.phrase, named[i])]
        if change := rule.boundary or rule.transition:
            return [
                (left.end - 1, right.start + 1)
                for left, right in pairwise(fields)
                if chosen(change.from_, left.tag) and chosen(change.to, right.tag)
                if rule.transition
                or (self.meets(change.after, left.end - 1) and self.meets(change.before, right.start))
            ]
        if segment := rule.segment:
            own = [range(field.start, field.end) for field in fields if chosen(segment.tag, field.tag)]
            if segment.each_inner:
                return [(i, i + 1) for run in own for i in run[:-1] if self.meets(segment.each_inner, i)]
            return [(run.start, run.stop) for run in own if self.describes(segment, run)]
        return [(field.start, field.end) for field in self.whole(rule.reference, fields)]

    def describes(self, rule, run):
        return (
            (rule.starts_with is None or self.meets(rule.starts_with, run[0]))
            and (rule.ends_with is None or self.meets(rule.ends_with, run[-1]))
            and (rule.contains is None or any(self.meets(rule.contains, i) for i in run))
            and (rule.lacks is None or not any(self.meets(rule.lacks, i) for i in run))
            and (rule.longer_than is None or len(run) > rule.longer_than)
            and (rule.shorter_than is None or len(run) < rule.shorter_than)
        )

    def whole(self, rule, fields):
        def present(choice, among=fields):
            return any(chosen(choice, field.tag) for field in among)

        if rule.first or rule.last:
            field = fields[0 if rule.first else -1]
            return [field] if chosen(rule.first or rule.last, field.tag) else []
        if rule.repeats:
            return [f for k, f in enumerate(fields) if chosen(rule.repeats, f.tag) and present(f.tag, fields[:k])]
        if order := rule.order:
            return [
                f for k, f in enumerate(fields) if chosen(order.later, f.tag) and present(order.earlier, fields[:k])
            ]
        wanted = all(present(choice) for choice in (rule.has, rule.also_has) if choice)
        return [Field("", 0, self.length)] if wanted and not (rule.lacks and present(rule.lacks)) else []

    def meets(self, condition, word):
        return self.holds(parse(condition), word)

    def holds(self, expression, word):
        def inner(other):
            return 0 <= other < self.length and self.holds(expression.operands[0], other)

        if not expression.operands:
            return word in self.members(expression.head)
        return {
            "and": lambda: all(self.holds(operand, word) for operand in expression.operands),
            "or": lambda: any(self.holds(operand, word) for operand in expression.operands),
            "not": lambda: not inner(word),
            "previous": lambda: inner(word - 1),
            "next": lambda: inner(word + 1),
            "start": lambda: inner(word) and not inner(word - 1),
            "end": lambda: inner(word) and not inner(word + 1),
            "after": lambda: any(map(inner, range(word))),
            "before": lambda: any(map(inner, range(word + 1, self.length))),
        }[expression.head]()

    def members(self, name):
        every, words, gaps = range(self.length), self.tokens.words, self.tokens.gaps
        if name not in self.definition.classes:
            return {"any": every, "first_word": every[:1], "last_word": every[-1:]}[name]
        kind = self.definition.classes[name]
        if kind.words is not None:
            folded = [word.casefold() for word in words]
            runs = [folded_words(entry) for entry in kind.words]
            return {i + k for run in runs for i in every if folded[i : i + len(run)] == run for k in range(len(run))}
        if kind.pattern:
            return {i for i in every if self.compile(kind.pattern).fullmatch(words[i])}
        if kind.preceded_by:
            return {i for i in every if self.compile(kind.preceded_by).search(gaps[i])}
        if kind.followed_by:
            return {i for i in every if self.compile(kind.followed_by).search(gaps[i + 1])}
        if kind.phrase:
            return self.covered(kind.phrase, 0)
        return {i for i in every if self.meets(kind.is_, i)}

    def covered(self, pattern, group):
        spans = [span for found in self.compile(pattern).finditer(self.tokens.text) for span in found.spans(group)]
        return {i for i, (at, _) in enumerate(self.tokens.offsets()) if any(start <= at < end for start, end in spans)}


@cache
def folded_words(entry):
    return [word.casefold() for word in tokenize(entry).words]


def chosen(choice, tag):
    def holds(expression):
        values = [holds(operand) for operand in expression.operands]
        if not values:
            return expression.head in (tag, "any")
        return {"and": all(values), "or": any(values), "not": not values[0]}[expression.head]

    return holds(parse(choice))
