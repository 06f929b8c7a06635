"""Lowers arithmetic on ints and floats, leaving out the overflow checks that known ranges make needless."""
