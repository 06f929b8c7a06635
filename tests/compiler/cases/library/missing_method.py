"""Calls a method and a function that have no lowering."""

import itertools
import json


def run() -> str:
    size = len((2.5).hex())  # refused
    json.JSONEncoder()  # refused
    return f"{size} {itertools.count.__doc__}"  # refused
