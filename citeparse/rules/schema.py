"""The shape of a rule file. Every rule describes something, and adds its weight to V each time that it is so."""

from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    TypeAdapter,
    ValidationError,
    model_validator,
)

from citeparse.records.variables import ITEM_TYPES, VARIABLES
from citeparse.rules.expressions import NAME, parse
from citeparse.rules.mistakes import InvalidValue
from citeparse.suggestions import suggestion

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Names:
    """Marks a value that names tags or classes, so that the loader can look them up."""

    kind: str


def _either(value: Any) -> Any:
    """A list of conditions means any one of them."""
    if isinstance(value, list) and value:
        return " or ".join(f"({item})" for item in _CONDITIONS.validate_python(value, strict=True))
    return value


def _condition(source: str) -> str:
    parse(source)
    return source


def _one_of(kind: str, known: Any) -> AfterValidator:
    def check(value: str) -> str:
        if value not in known:
            raise InvalidValue("value-unknown", given=value, kind=kind, suggestion=suggestion(value, known))
        return value

    return AfterValidator(check)


_CONDITIONS = TypeAdapter(list[Annotated[str, AfterValidator(_condition)]])
_Expression = Annotated[str, AfterValidator(_condition), BeforeValidator(_either, str | list[str])]
Tags = Annotated[_Expression, Names("tag")]
Condition = Annotated[_Expression, Names("class")]
Pattern = Annotated[str, Field(min_length=1), Names("pattern")]
Name = Annotated[str, Field(pattern=f"^{NAME}$")]
Text = Annotated[str, Field(min_length=1)]
# The YAML is read as text throughout, so that the words `no` and `1.10` stay as typed; numbers are read here.
Count = Annotated[int, Field(strict=False, ge=1, le=1000)]


class Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)

    def given(self, *keys: str) -> list[str]:
        """Those of these keys that have a value."""
        return [key for key in keys if getattr(self, key) is not None]

    @classmethod
    def clash(cls, keys: set[str]) -> InvalidValue | None:
        """The mistake, if these keys do not go together."""
        return None

    @model_validator(mode="wrap")
    @classmethod
    def _keys_and_values(cls, content: Any, check_values: ModelWrapValidatorHandler[Self]) -> Self:
        """Check the keys even if a value is wrong, so that both mistakes are reported at once."""
        keys = {key for key in content if content[key] is not None} if isinstance(content, dict) else None
        clash = None if keys is None else cls.clash(keys)
        if clash is None:
            return check_values(content)
        errors: list[Any] = []
        try:
            check_values(content)
        except ValidationError as error:
            errors = error.errors()
        # An unknown key is probably the missing one misspelt, which is one mistake and not two.
        if not any(error["type"] == "extra_forbidden" and len(error["loc"]) == 1 for error in errors):
            errors.append({"type": "value_error", "loc": (), "input": content, "ctx": {"error": clash}})
        raise ValidationError.from_exception_data(cls.__name__, errors)


def _exactly_one(keys: set[str], kinds: tuple[str, ...]) -> InvalidValue | None:
    return None if len(keys.intersection(kinds)) == 1 else InvalidValue("exactly-one-key", keys=list(kinds))


class TagDefinition(Strict):
    """A kind of field."""

    csl: Annotated[str, _one_of("CSL variable", VARIABLES)] = Field(
        default="note", description="The CSL variable that it fills.", json_schema_extra={"enum": [*sorted(VARIABLES)]}
    )
    type: Annotated[str, _one_of("CSL item type", ITEM_TYPES)] | None = Field(
        default=None,
        description="The CSL item type that it suggests.",
        json_schema_extra={"enum": [*sorted(ITEM_TYPES)]},
    )
    literal: bool = Field(default=False, strict=False, description="Its names are organisations, and are kept whole.")


class TokenClass(Strict):
    """A named set of words."""

    KINDS: ClassVar = ("words", "pattern", "preceded_by", "followed_by", "phrase", "font", "is")

    words: list[Text] | None = Field(default=None, description="Words or runs of words, in any case.")
    pattern: Pattern | None = Field(default=None, description="A regular expression for the whole word.")
    preceded_by: Pattern | None = Field(
        default=None, description="A regular expression found in the gap before the word."
    )
    followed_by: Pattern | None = Field(
        default=None, description="A regular expression found in the gap after the word."
    )
    phrase: Pattern | None = Field(
        default=None, description="A regular expression on the text; the words that it covers."
    )
    font: Literal["italic", "upright"] | None = Field(
        default=None, description="The words in this font. In plain text there are none of either."
    )
    is_: Condition | None = Field(default=None, alias="is", description="A condition over other classes.")

    @classmethod
    def clash(cls, keys: set[str]) -> InvalidValue | None:
        return _exactly_one(keys, cls.KINDS)


class TokenRule(Strict):
    """Fires on each word that has the tag and meets the condition."""

    tag: Tags
    is_: Condition = Field(default="any", alias="is")


class BoundaryRule(Strict):
    """Fires where one field ends and the next begins."""

    from_: Tags = Field(default="any", alias="from", description="The field that ends.")
    to: Tags = Field(default="any", description="The field that begins.")
    after: Condition = Field(default="any", description="The word on the left.")
    before: Condition = Field(default="any", description="The word on the right.")


class TransitionRule(Strict):
    """Fires where a field of one kind directly follows a field of another."""

    from_: Tags = Field(alias="from")
    to: Tags


class SegmentRule(Strict):
    """Fires on each field of which all this is true or, with `each_inner`, on each such word of it but the last."""

    CONDITIONS: ClassVar = ("starts_with", "ends_with", "contains", "lacks", "longer_than", "shorter_than")

    tag: Tags
    starts_with: Condition | None = None
    ends_with: Condition | None = None
    contains: Condition | None = None
    lacks: Condition | None = None
    longer_than: Count | None = Field(default=None, description="In words.")
    shorter_than: Count | None = Field(default=None, description="In words.")
    each_inner: Condition | None = None

    @classmethod
    def clash(cls, keys: set[str]) -> InvalidValue | None:
        if "each_inner" in keys and keys.intersection(cls.CONDITIONS):
            return InvalidValue("each-inner-with-others")
        return None


class Order(Strict):
    """Fires on each `later` field that has an `earlier` field somewhere before it."""

    earlier: Tags
    later: Tags


class ReferenceRule(Strict):
    """Looks at the fields of the whole reference."""

    first: Tags | None = Field(default=None, description="Fires if the first field is one of these.")
    last: Tags | None = Field(default=None, description="Fires if the last field is one of these.")
    repeats: Tags | None = Field(default=None, description="Fires on each field whose tag has been used before.")
    order: Order | None = None
    has: Tags | None = Field(default=None, description="Fires once if one of these is present,")
    also_has: Tags | None = Field(default=None, description="and one of these,")
    lacks: Tags | None = Field(default=None, description="and none of these.")

    @classmethod
    def clash(cls, keys: set[str]) -> InvalidValue | None:
        if len(keys & {"first", "last", "repeats", "order"}) + bool(keys & {"has", "also_has", "lacks"}) != 1:
            return InvalidValue("reference-rule-keys")
        return None


class Example(Strict):
    """A reference, and fields that its best tagging should have."""

    reference: Text
    expect: dict[Name, str] = Field(min_length=1, description="The text for each tag; '' if it should be absent.")


class Rule(Strict):
    """A description, and the weight that V gains each time that it is true."""

    KINDS: ClassVar = ("token", "phrase", "boundary", "transition", "segment", "reference")

    name: Text
    why: Text
    weight: float = Field(
        strict=False, ge=-10_000, le=10_000, description="A reward if positive, a penalty if negative."
    )
    token: TokenRule | None = None
    phrase: Pattern | None = Field(
        default=None, description="A regular expression whose groups are named for tags. Fires on each word tagged so."
    )
    boundary: BoundaryRule | None = None
    transition: TransitionRule | None = None
    segment: SegmentRule | None = None
    reference: ReferenceRule | None = None
    examples: list[Example] = []
    replace: bool = Field(default=False, strict=False, description="Take the place of an included rule of this name.")

    @classmethod
    def clash(cls, keys: set[str]) -> InvalidValue | None:
        return _exactly_one(keys, cls.KINDS)


class RuleFile(Strict):
    """A citeparse rule file."""

    version: int = Field(default=FORMAT_VERSION, strict=False, ge=1, le=FORMAT_VERSION)
    include: Annotated[list[Text], BeforeValidator(lambda v: [v] if isinstance(v, str) else v, str | list[str])] = []
    tags: dict[Name, TagDefinition] = {}
    classes: dict[Name, TokenClass] = {}
    rules: list[Rule] = []


SECTIONS: dict[str, type[BaseModel]] = {"tags": TagDefinition, "classes": TokenClass, "rules": Rule}
