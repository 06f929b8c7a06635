"""Passes a module around."""

import math


def run() -> str:
    library = [math]  # refused
    return str(len(library))
