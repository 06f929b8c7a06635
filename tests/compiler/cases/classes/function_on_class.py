"""Keeps a function in a class attribute, where it would become a method."""


class Rules:
    damage = lambda level: 2  # refused
