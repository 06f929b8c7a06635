// Takes an object out of the scene, and frees what it holds on the graphics card and in the page.
// This is JavaScript because it looks through a material's properties, whatever they are, for textures.

function freeMaterial(material) {
  const uniforms = Object.values(material.uniforms ?? {}).map((uniform) => uniform.value);
  for (const value of [...Object.values(material), ...uniforms]) {
    if (value?.isTexture && !value.isRenderTargetTexture) value.dispose();
  }
  material.dispose();
}

export function dispose(object) {
  object.removeFromParent();
  object.traverse((part) => {
    part.geometry?.dispose();
    part.skeleton?.dispose();
    for (const material of [part.material ?? []].flat()) freeMaterial(material);
    // A label removes its element only when it is itself taken from its parent.
    if (part.isCSS2DObject || part.isCSS3DObject) part.element.remove();
    // Instanced meshes and lights hold buffers and shadow maps of their own.
    if (part.isInstancedMesh || part.isBatchedMesh || part.isLight) part.dispose();
    // The kit's objects stop at this. A game's own `dispose` method is not called, since it may be the caller.
    else part.dispatchEvent({ type: "dispose" });
  });
}
