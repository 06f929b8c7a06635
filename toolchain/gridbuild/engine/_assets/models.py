"""glTF models, through three.js's own loader."""

from gridbuild.dom import ArrayBuffer
from gridbuild.engine._assets.asset import Asset
from gridbuild.engine._assets.loading import Download
from gridbuild.engine._host.fetch import fetch_bytes, side_file
from gridbuild.engine._host.page import find_asset
from gridbuild.three import LoadingManager
from gridbuild.three.addons import GLTF, GLTFLoader


def load_model(path: str) -> Asset[GLTF]:
    """Load a .glb file, or a .gltf file with the buffers and images that it names."""
    download: Download[GLTF] = Download(path)
    side_files: dict[str, str] = {}

    def published_url(uri: str) -> str:
        """The model knows its side files by the names they had before they were hashed."""
        if uri.startswith(("data:", "blob:")):
            return uri
        name = side_file(path, uri)
        url = find_asset(name)
        if url is None:
            download.fail(f"it needs {name}, which is not in the game's assets/ folder")
            return "data:,"
        side_files[url] = name
        return url

    def parse(data: ArrayBuffer) -> None:
        manager = LoadingManager()
        manager.setURLModifier(published_url)
        # Left alone, the loader would hand over a model without the texture that failed.
        manager.onError = lambda url: download.fail(f"{side_files.get(url, 'a part of it')} is missing or damaged")
        GLTFLoader(manager).parse(data, "", download.finish, download.fail)

    return download.start(lambda url: fetch_bytes(url, parse, download.progress, download.fail))
