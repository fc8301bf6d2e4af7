"""Seeded rule files that use every kind of rule, and references for them."""

from citeparse.rules.expressions import FUNCTIONS
from citeparse.rules.loading import restore_rules
from citeparse.text.tokens import tokenize

TAGS = ["a", "b", "c-d"]
WORDS = ["Ash", "ash", "elm", "Oak", "12", "7", "木", "&"]
GAPS = [" ", " ", ". ", ", ", " (", ") ", "-"]
CLASSES = {
    "tree": {"words": ["ash", "elm oak", "OAK, 12", "木"]},
    "number": {"pattern": r"\d+"},
    "capital": {"pattern": r"\p{Lu}\w*"},
    "opens": {"preceded_by": r"\(|^$"},
    "marked": {"followed_by": "[.,]"},
    "run": {"phrase": r"{tree}\W+{number}|sh\W+\w"},
}
PHRASES = [r"(?<a>{capital})\W+(?<c_d>\w+)", r"(?:(?<b>{number}|{tree})\W*)+", r"(?<a>\w+ (?<b>\w+))"]


def expression(random, names, functions, depth=2):
    kind = random.choice(["name", "name", "not", "and", "or", *(["function"] * 2 if functions else [])])
    if depth == 0 or kind == "name":
        return random.choice([*names, "any"])
    first, second = (expression(random, names, functions, depth - 1) for _ in range(2))
    if kind == "function":
        return f"{random.choice(functions)}({first})"
    return f"not ({first})" if kind == "not" else f"({first}) {kind} ({second})"


def rule_file(random, count=14):
    names = [*CLASSES, "first_word", "last_word"]
    classes = {**CLASSES, "derived": {"is": expression(random, names, FUNCTIONS)}}

    def condition():
        parts = [expression(random, [*names, "derived"], FUNCTIONS) for _ in range(2)]
        return parts if random.random() < 0.2 else parts[0]

    def tags():
        return random.sample(TAGS, 2) if random.random() < 0.2 else expression(random, TAGS, (), 1)

    def some(least, most, **makers):
        return {key.rstrip("_"): makers[key]() for key in random.sample(list(makers), random.randint(least, most))}

    tests = dict.fromkeys(["starts_with", "ends_with", "contains", "lacks"], condition)
    lengths = dict.fromkeys(["longer_than", "shorter_than"], lambda: random.randint(1, 4))
    kinds = [
        lambda: {"token": {"tag": tags(), **some(0, 1, is_=condition)}},
        lambda: {"phrase": random.choice(PHRASES)},
        lambda: {"boundary": some(0, 4, from_=tags, to=tags, after=condition, before=condition)},
        lambda: {"transition": {"from": tags(), "to": tags()}},
        lambda: {"segment": {"tag": tags(), **some(0, 2, **tests, **lengths)}},
        lambda: {"segment": {"tag": tags(), **some(1, 6, **tests, **lengths)}},
        lambda: {"segment": {"tag": tags(), "each_inner": condition()}},
        lambda: {"reference": some(1, 1, first=tags, last=tags, repeats=tags)},
        lambda: {"reference": {"order": {"earlier": tags(), "later": tags()}}},
        lambda: {"reference": some(1, 3, has=tags, also_has=tags, lacks=tags)},
    ]
    rules = [
        {"name": f"rule-{n}", "why": "-", "weight": random.choice([-1, 1]) * random.randint(1, 24) / 8}
        | random.choice(kinds)()
        for n in range(count)
    ]
    return restore_rules({"tags": {tag: {} for tag in TAGS}, "classes": classes, "rules": rules}, "generated")


def reference(random, length):
    return tokenize("".join(random.choice(WORDS) + random.choice(GAPS) for _ in range(length)).strip())


def tagging(random, length, count=3):
    """Runs of tags, so that fields of some length occur."""
    tags = [random.randrange(count)]
    while len(tags) < length:
        tags.append(tags[-1] if random.random() < 0.6 else random.randrange(count))
    return tags
