"""What `offline = true` adds to a game: a web app manifest, icons, and a service worker that keeps its files."""
