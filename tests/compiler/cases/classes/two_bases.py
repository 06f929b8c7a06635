"""Inherits code from two classes."""


class Flyer:
    pass


class Swimmer:
    pass


class Duck(Flyer, Swimmer):  # refused
    pass
