"""Patterns that the browser would match differently."""

import re


def run() -> str:
    re.compile(r"(|a)*")  # refused
    re.compile(r"(a)?\1")  # refused
    re.compile(r"(a)?(?(1)b|c)")  # refused
    re.compile(rb"a")  # refused
    return ""
