"""From compiled modules to one script: the npm tools, and esbuild."""
