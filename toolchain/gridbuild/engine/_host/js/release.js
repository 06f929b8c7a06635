// Finds out why a file of the site did not arrive. Its name holds a hash, so a new release takes it away.

const PATIENCE_MS = 4000;

export const NEW_VERSION = "There is a new version of this game. Reload to play it.";

/**
 * Asks the server itself, and replaces what the browser has cached: GitHub Pages lets a page be kept for ten minutes,
 * and Cloudflare a 404 for a year. Gives the body, or null if there is none or the server does not answer.
 */
export function fetchAnew(url) {
  const silence = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return Promise.race([fetch(url, { cache: "reload" }), silence])
    .then((response) => (response?.ok ? response.blob() : null))
    .catch(() => null);
}

/** Whether the site's present page for this game no longer names the file. */
export async function isOutdated(url) {
  const page = await (await fetchAnew(location.href))?.text();
  // What answers may be a hotel's login page.
  return Boolean(page?.includes('id="gridbuild-game"') && !page.includes(url.split("/").pop()));
}
