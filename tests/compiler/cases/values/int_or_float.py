"""Tells an int from a float."""


def kind(x: float, thing: object) -> str:
    if isinstance(x, int):  # refused
        return "whole"
    match thing:
        case float():  # refused
            return "real"
    return type(thing).__name__  # refused


kind(1.5, 2.0)
