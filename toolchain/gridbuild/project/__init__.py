"""Reads a project on disk: its root, its games and their settings. It imports only support/."""

from gridbuild.project.discovery import TEMPLATE_FOLDER, Project, find_project, find_root, load_project
from gridbuild.project.game import Game

__all__ = ["TEMPLATE_FOLDER", "Game", "Project", "find_project", "find_root", "load_project"]
