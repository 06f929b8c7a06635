"""Renders a template with the `static()` function that all of them get, and hands its faults to the linker."""

from gridbuild.project import TEMPLATE_FOLDER
from gridbuild.site.files import find_file
from gridbuild.site.linker import Linker
from gridbuild.site.styles import stylesheet
from gridbuild.site.templates import Templates
from gridbuild.support.diagnostics import BuildError


def render(templates: Templates, linker: Linker, name: str, **values: object) -> str:
    """The rendered template, or after a fault no text."""

    def static(written: str) -> str:
        path = find_file(linker.root / TEMPLATE_FOLDER, written, linker.root)
        if path.suffix.lower() == ".css":
            return linker.static.from_page(linker.static.add(written, stylesheet(path, linker).encode()))
        return linker.static.from_page(linker.link_file(path))

    try:
        return templates.render(name, static=static, **values)
    except BuildError as error:
        linker.diagnostics += error.diagnostics
        return ""


def default_icon(templates: Templates, linker: Linker, color: str) -> str:
    return linker.static.add("icon.svg", icon_drawing(templates, linker, color))


def icon_drawing(templates: Templates, linker: Linker, color: str) -> bytes:
    return render(templates, linker, "icon.svg", color=color).encode()
