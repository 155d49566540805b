"""Typer loads pydantic to convert any value, which takes longer than a roll. Most of ours need no converting."""

from typing import Any

from typer.core import TyperCommand, TyperGroup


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
        return type(param).get_runtime_param(param).coerce(value, param=param, ctx=ctx)
