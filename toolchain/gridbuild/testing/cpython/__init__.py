"""Runs a game's own main.py under CPython, with its page and three.js in Node. Nothing is compiled."""
