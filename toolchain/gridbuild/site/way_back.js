// Points the 404 page's link at the site's index. A host shows the page at any depth, and the site may lie under any
// path: its top is the nearest folder above this address that holds the page itself.

async function holdsThisPage(folder) {
  const response = await fetch(`${location.origin}${folder}404.html`, { method: "HEAD" }).catch(() => null);
  return response?.ok;
}

async function pointAtIndex() {
  const path = location.pathname;
  const folders = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
  const top = folders[(await Promise.all(folders.map(holdsThisPage))).lastIndexOf(true)];
  // In full, because CloudFront finds no index.html in a subfolder by itself.
  if (top) document.getElementById("gridbuild-index")?.setAttribute("href", `${location.origin}${top}index.html`);
}

addEventListener("DOMContentLoaded", pointAtIndex);
