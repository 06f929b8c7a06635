"""One record for each standard module that a game may import. To add a module, add its record to one of these files."""

from gridbuild.compiler.primitives.modules import containers, functional, language, numeric, text

MODULES = tuple(module for group in (containers, functional, language, numeric, text) for module in group.MODULES)
