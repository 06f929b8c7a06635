"""One record for each standard module that a game may import. To add a module, add its record to one of these files."""

from gridbuild.compiler.primitives.modules import binary, containers, functional, language, numeric, system, text

_GROUPS = (binary, containers, functional, language, numeric, system, text)
MODULES = tuple(module for group in _GROUPS for module in group.MODULES)
