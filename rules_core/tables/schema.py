"""Builds a typed row from a raw one, following the row class's annotations."""

from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from math import isfinite
from types import MappingProxyType, NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from rules_core.errors import BadValueError
from rules_core.tables.raw import KeyPath, RawRow, RawValue
from rules_core.text import listed, quoted, whole_number

T = TypeVar("T")

_SWITCHES = {"yes": True, "true": True, "no": False, "false": False}


def build(kind: type[T], row: RawRow) -> T:
    """A typed row, or a `TableError` at the line of the first fault."""
    return cast(T, _convert(kind, row.values, row, ()))


def _convert(kind: Any, value: RawValue, row: RawRow, path: KeyPath) -> object:
    try:
        return _value(kind, value, row, path)
    except BadValueError as fault:
        key = next((f"`{step}`: " for step in reversed(path) if isinstance(step, str)), "")
        raise row.error(f"{key}{fault}", *path) from None


def _value(kind: Any, value: RawValue, row: RawRow, path: KeyPath) -> object:
    if kind is str and type(value) is str:  # As most are.
        return value
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        (present,) = (argument for argument in arguments if argument is not NoneType)
        return None if value == "" else _value(present, value, row, path)
    if origin is tuple:
        if not isinstance(value, list):
            raise BadValueError("expected a list, such as [one, two]")
        return tuple(
            _convert(arguments[0], item, row, (*path, index)) for index, item in enumerate(value)
        )
    if origin is Mapping or (is_dataclass(kind) and not hasattr(kind, "parse")):
        if not isinstance(value, dict):
            raise BadValueError("expected `key: value` pairs")
        if origin is not Mapping:
            return _record(kind, value, row, path)
        return MappingProxyType(
            {key: _convert(arguments[1], item, row, (*path, key)) for key, item in value.items()}
        )
    if not isinstance(value, str):
        raise BadValueError("expected one value; put text with a colon or brace in quotes")
    return _scalar(kind, value)


def _scalar(kind: Any, text: str) -> object:
    if kind is int:
        if (number := whole_number(text)) is None:
            raise BadValueError(f"{quoted(text)} is not a whole number")
        return number
    if kind is float:
        return _finite_number(text)
    if kind is bool:
        if text.lower() not in _SWITCHES:
            raise BadValueError(f"{quoted(text)} is not yes or no")
        return _SWITCHES[text.lower()]
    if get_origin(kind) is Literal:
        if text not in get_args(kind):
            raise BadValueError(f"{quoted(text)} is not one of {listed(get_args(kind), 'or')}")
        return text
    return kind.parse(text)


def _finite_number(text: str) -> float:
    try:
        if isfinite(number := float(text)):
            return number
    except ValueError:
        pass
    raise BadValueError(f"{quoted(text)} is not a number")


@cache
def _schema(kind: Any) -> tuple[dict[str, Any], list[str]]:
    required = [
        field.name
        for field in fields(kind)
        if field.default is MISSING and field.default_factory is MISSING
    ]
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in fields(kind)}, required


def _record(kind: Any, values: dict[str, RawValue], row: RawRow, path: KeyPath) -> object:
    types, required = _schema(kind)
    for key in values:
        if key not in types:
            raise row.error(f"unknown key `{key}`; the keys are {', '.join(types)}", *path, key)
    if missing := [f"`{key}`" for key in required if values.get(key, "") == ""]:
        raise BadValueError(f"{listed(missing)} {'are' if missing[1:] else 'is'} missing")
    return kind(
        **{key: _convert(types[key], item, row, (*path, key)) for key, item in values.items()}
    )
