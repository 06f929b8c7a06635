"""Turns a project into the files of a static site, and writes them. It may import bundle/ and project/.

build.py is the way in, and publish.py the only module that writes the site.
"""
