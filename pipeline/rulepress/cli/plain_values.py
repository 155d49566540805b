"""Typer loads pydantic to convert any value, which takes longer than a roll. Most of ours need no converting."""

import re
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

_WHOLE = re.compile(r"[+-]?([0-9_]+(\.0*)?|[0-9]{1,3}(,[0-9]{3})+)")


class PlainCommand(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _converted_only_if_needed(super().get_params(ctx))


class PlainGroup(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _converted_only_if_needed(super().get_params(ctx))


def _converted_only_if_needed(parameters: list[Any]) -> list[Any]:
    for parameter in parameters:
        parameter.get_runtime_param = _Converter
    return parameters


class _Converter:
    def coerce(self, value: Any, param: Any, ctx: Any) -> Any:
        wanted = param.type_descriptor
        if value is None or (type(value) is wanted.annotation and not wanted.is_ranged):
            return value
        if wanted.annotation == list[str] and isinstance(value, list | tuple):
            return list(value)
        if wanted.annotation is int and isinstance(value, str):
            if not _WHOLE.fullmatch(value.strip()):
                raise typer.BadParameter(f"It should be a whole number, not '{value}'.", ctx, param)
            value = value.replace(",", "")
        return type(param).get_runtime_param(param).coerce(value, param=param, ctx=ctx)
