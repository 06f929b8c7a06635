"""From a project to the files of a static site."""
