import { DefaultLoadingManager, EquirectangularReflectionMapping } from "three";

/** `load_texture` asks three.js's own list of loaders. It marks its request, since the loaders of models ask there too. */
export function openTextures(suffix, load) {
  DefaultLoadingManager.addHandler(new RegExp(`^texture:.*\\.${suffix}$`, "is"), { load });
}

/** An image of light that is twice as wide as it is high is a panorama, ready to be a scene's sky. */
export function openLight(suffix, Loader) {
  openTextures(suffix, (url, loaded, progress, failed) => {
    function finish(texture) {
      if (texture.image.width === 2 * texture.image.height) texture.mapping = EquirectangularReflectionMapping;
      loaded(texture);
    }
    new Loader().load(url, finish, progress, failed);
  });
}
