"""Lets the dev server change a running game: functions behind slots, and what an edit changed in the output."""
