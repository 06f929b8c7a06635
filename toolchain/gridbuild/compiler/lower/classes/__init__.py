"""Lowers class definitions, and classes used as values. Start at `definition`."""
