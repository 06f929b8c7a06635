"""Serving a site over HTTP, and the dev loop on top of it."""
