"""Keeps typed values between visits, as JSON. docs/saves.md gives the format.

It reaches storage through the host, which under CPython keeps it in memory.
"""
