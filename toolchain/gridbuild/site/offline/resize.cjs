// node resize.cjs PATH_OF_SHARP SIZE < image > square.png

const { createRequire } = require("node:module");
const { buffer } = require("node:stream/consumers");

const [library, size] = process.argv.slice(2);

async function resize() {
  const sharp = createRequire(library)("sharp");
  const image = await buffer(process.stdin);
  // Pixel art stays sharp.
  const { format, width } = await sharp(image).metadata();
  const kernel = format !== "svg" && width <= 64 ? "nearest" : "lanczos3";
  const square = sharp(image).rotate().resize(+size, +size, { fit: "contain", background: "#0000", kernel });
  process.stdout.write(await square.png().toBuffer());
}

resize().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
