"""Writes an int that the browser cannot hold."""

FAR = 9_007_199_254_740_993  # refused
