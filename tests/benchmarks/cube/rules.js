export function angleAt(seconds) {
  return seconds * 0.8;
}
