"""Stage 6: the tree of JavaScript that lowering makes, and its printing by Transcrypt, with source maps."""
