// KTX2 textures within a model.

import { beforeParsing } from "./gltf.js";
import { fetchBytes, transcode } from "./transcoder.js";

beforeParsing((loader) => {
  const { manager } = loader;
  function parse(bytes, loaded, failed, url = "") {
    transcode(bytes, loaded, (error) => {
      manager.itemError(url);
      failed(error);
    });
  }
  // The model's own manager has to find its side files, and hear of those that fail.
  loader.ktx2Loader ??= {
    isKTX2Loader: true,
    parse,
    load(url, loaded, progress, failed) {
      fetchBytes(manager, url, (bytes) => parse(bytes, loaded, failed, url), progress, failed);
    },
  };
});
