"""One module for each command. cli.py imports them late, so that `--help` stays quick."""
