// node gltfpack.mjs LIBRARY_URL MODEL OPTIONS... < the model's content > the result
// Side files are read from beside MODEL.

import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";

const [library, model, ...options] = process.argv.slice(2);
const { pack } = await import(library);
const content = await buffer(process.stdin);
const files = {
  read: (path) => (path === model ? content : readFileSync(path)),
  write: (path, data) => process.stdout.write(Buffer.from(data)),
};
await pack(["-i", model, "-o", "result.glb", ...options], files).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
