"""Runs a pytest test a second time, compiled to JavaScript."""
