"""Lowers expressions other than calls and arithmetic. `dispatch` routes each kind of node."""
