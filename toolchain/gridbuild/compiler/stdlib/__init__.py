"""Standard modules written in the dialect. A game that imports `random` is compiled against random.py here."""
