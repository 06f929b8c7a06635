"""Remakes files/, each with its format's own tools: python -m tests.assets.make_files

Every file shows the same thing, a square that is red above and blue below. It needs npm, and Debian's draco,
assimp-utils and imagemagick.
"""

import shutil
import subprocess
import tempfile
from pathlib import Path

FILES = Path(__file__).parent / "files"
PACKAGES = [
    "gltfpack@1.3.0",
    "ktx2-encoder@0.6.0",
    "sharp@0.35.6",
    "@gltf-transform/core",
    "@gltf-transform/extensions",
]
OBJ = """mtllib square.mtl
o Square
v -0.5 -0.5 0\nv 0.5 -0.5 0\nv 0.5 0.5 0\nv -0.5 0.5 0
vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1
vn 0 0 1
usemtl Paint
f 1/1/1 2/2/1 3/3/1 4/4/1
"""
# Basis Universal's encoder, by itself and within a model.
KTX2 = """
import { readFileSync, writeFileSync } from "node:fs";
import { NodeIO } from "@gltf-transform/core";
import { ALL_EXTENSIONS } from "@gltf-transform/extensions";
import { encodeToKTX2 } from "ktx2-encoder";
import { ktx2 } from "ktx2-encoder/gltf-transform";
import sharp from "sharp";

async function imageDecoder(bytes) {
  const { data, info } = await sharp(bytes).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { data: new Uint8Array(data), ...info };
}
for (const [name, isUASTC] of [["etc1s", false], ["uastc", true]]) {
  const options = { isUASTC, imageDecoder, generateMipmap: true, isSetKTX2SRGBTransferFunc: true };
  writeFileSync(`${name}.ktx2`, await encodeToKTX2(readFileSync("paint.png"), options));
}
const io = new NodeIO().registerExtensions(ALL_EXTENSIONS);
const model = await io.read("plain.glb");
await model.transform(ktx2({ imageDecoder }));
await io.write("basis.glb", model);
await io.write("basis.gltf", model);
"""
KEPT = """paint.png paint.tga sky.hdr sky.exr etc1s.ktx2 uastc.ktx2 square.obj square.mtl square.fbx plain.glb draco.glb
meshopt.glb fallback.gltf fallback.bin fallback.fallback.bin basis.glb basis.gltf basis.bin baseColor.ktx2 square.drc"""


def make(folder):
    def run(command):
        subprocess.run(command.split(), cwd=folder, check=True, stdout=subprocess.DEVNULL)

    (folder / "square.obj").write_text(OBJ)
    (folder / "square.mtl").write_text("newmtl Paint\nKd 1 1 1\nmap_Kd paint.png\n")
    (folder / "ktx2.mjs").write_text(KTX2)
    run(f"npm install --prefix . --ignore-scripts {' '.join(PACKAGES)}")
    run("convert-im6 -size 16x8 xc:red xc:blue -append -strip png24:paint.png")
    run("convert-im6 paint.png -orient top-left paint.tga")
    run("convert-im6 -size 32x8 xc:red xc:blue -append sky.hdr")
    run("convert-im6 -size 32x8 xc:red xc:blue -append sky.exr")
    run("assimp export square.obj square.fbx")
    run("node node_modules/gltfpack/cli.js -i square.obj -o plain.glb -noq -kn")
    run("node node_modules/gltfpack/cli.js -i plain.glb -o meshopt.glb -cc")
    run("node node_modules/gltfpack/cli.js -i square.obj -o fallback.gltf -cf -tr")
    run("draco_transcoder -i plain.glb -o draco.glb")
    run("draco_encoder -i square.obj -o square.drc")
    run("node ktx2.mjs")
    shutil.rmtree(FILES, ignore_errors=True)
    FILES.mkdir()
    for name in KEPT.split():
        shutil.copyfile(folder / name, FILES / name)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        make(Path(name))
