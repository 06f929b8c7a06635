"""Joins compiled modules, the runtime and three.js into one script, with esbuild. It may import compiler/."""
