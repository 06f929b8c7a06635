"""Stage 2: runs mypy, which gives each expression a type. Later stages only read its trees and types."""
