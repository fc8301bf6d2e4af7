"""The rule language as a JSON Schema, with which an editor can complete keys and mark mistakes."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, NoDefault
from pydantic_core import core_schema

from citeparse.rules.schema import Rule, RuleFile, TokenClass


class _AsEditorsRead(GenerateJsonSchema):
    """citeparse reads every scalar as text, but an editor's YAML parser reads `1999` as a number, and so on."""

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        # Names may be in any script, and the editors' \w is ASCII.
        plain = {key: value for key, value in super().str_schema(schema).items() if key != "pattern"}
        return plain | {"type": ["string", "number", "boolean"]}

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def get_default_value(self, schema: core_schema.WithDefaultSchema) -> Any:
        return schema.get("default") or NoDefault

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def editor_schema() -> dict[str, Any]:
    schema = RuleFile.model_json_schema(schema_generator=_AsEditorsRead)
    for model in (Rule, TokenClass):
        schema["$defs"][model.__name__]["oneOf"] = [{"required": [kind]} for kind in model.KINDS]
    for may_be_left_blank in (
        schema["$defs"]["TagDefinition"],
        *map(schema["properties"].get, ("tags", "classes", "rules")),
    ):
        may_be_left_blank["type"] = [may_be_left_blank["type"], "null"]
    return {"$schema": _AsEditorsRead.schema_dialect, **schema}
