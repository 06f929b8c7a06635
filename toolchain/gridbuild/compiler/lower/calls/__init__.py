"""Lowers calls. `dispatch` finds what is called, and `arguments` places the arguments."""
