// WebGL takes an SVG that states no size for an empty image.

import { FileLoader, TextureLoader } from "three";

import { openTextures } from "./textures.js";

const LONGEST_SIDE = 1024;

function sized(text) {
  const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  const [width, height] = ["width", "height"].map((name) => /^([\d.]+)([a-z]*)$/.exec(svg.getAttribute(name)));
  if (width && height) return null;
  const box = (svg.getAttribute("viewBox") ?? "").trim().split(/[\s,]+/);
  const aspect = box[2] / box[3] || 1;
  const across = width?.[1] ?? (height ? height[1] * aspect : LONGEST_SIDE * Math.min(1, aspect));
  const unit = (width ?? height)?.[2] ?? "";
  svg.setAttribute("width", across + unit);
  svg.setAttribute("height", across / aspect + unit);
  return `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
}

openTextures("svg", (url, loaded, progress, failed) => {
  const show = (text) => new TextureLoader().load(sized(text) ?? url, loaded, progress, failed);
  new FileLoader().load(url, show, progress, failed);
});
