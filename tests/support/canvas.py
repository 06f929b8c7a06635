"""Looks at, and tampers with, a game that `open_game` has opened."""

_READ_PIXEL = """([x, y, z]) => {
  const game = __gridbuild__.game;
  game.draw();
  const point = z === undefined ? { x, y } : game.project(x, y, z);
  const scale = game.canvas.width / game.canvas.clientWidth;
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.drawImage(game.canvas, -Math.round(point.x * scale), -Math.round(point.y * scale));
  return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}"""

# Headless Chromium never hides a tab by itself.
_SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def color_at(game, point):
    """The (red, green, blue) that is drawn at (x, y) in pixels, or where (x, y, z) of the world appears."""
    return tuple(game.page.evaluate(_READ_PIXEL, list(point)))


def set_hidden(game, hidden):
    game.page.evaluate(_SET_HIDDEN, hidden)
