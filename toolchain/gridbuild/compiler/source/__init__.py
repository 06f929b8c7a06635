"""Stage 1: finds a program's files by their imports, reads them, and refuses what their syntax rules out."""
