"""Reads a project on disk: its root, its games and their settings. It imports only support/."""

from gridbuild.project.discovery import Project, find_project, find_root, load_project
from gridbuild.project.game import Game

__all__ = ["Game", "Project", "find_project", "find_root", "load_project"]
