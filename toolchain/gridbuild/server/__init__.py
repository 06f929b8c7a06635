"""Serves a site over HTTP, and for `serve --watch` rebuilds it on each save. It may import site/ and project/."""
