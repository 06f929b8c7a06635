"""Lowers statements and function definitions. `dispatch` routes each kind of node."""
