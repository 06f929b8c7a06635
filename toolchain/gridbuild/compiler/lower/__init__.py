"""Stage 5: turns one module's typed tree into a tree of JavaScript (`js.ast`). Start at `module.lower_module`."""
