"""Loads glTF models and their side files, through three.js's own loader."""

from gridbuild.dom import ArrayBuffer
from gridbuild.engine._assets.asset import Asset
from gridbuild.engine._assets.loading import Download
from gridbuild.engine._host import host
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
        name = host.side_file(path, uri)
        url = host.find_asset(name)
        if url is None:
            download.fail(f"it needs {name}, which is not in the game's assets/ folder")
            return "data:,"
        side_files[url] = name
        return url

    def lose_part(url: str) -> None:
        if url in side_files:
            download.lose_part(url, f"{side_files[url]} did not arrive", f"this browser cannot read {side_files[url]}")
        else:
            download.fail("this browser cannot read an image in it")

    def refuse(error: object) -> None:
        suffix = path.rpartition(".")[2].upper()
        advice = (
            f"load it with {suffix}Loader" if suffix in ("FBX", "OBJ", "PLY", "STL") else host.describe_error(error)
        )
        download.fail(error if suffix in ("GLB", "GLTF") else f"it is not glTF: {advice}")

    def parse(data: ArrayBuffer) -> None:
        manager = LoadingManager()
        is_whole = True

        def lose(url: str) -> None:
            nonlocal is_whole
            is_whole = False
            lose_part(url)

        manager.setURLModifier(published_url)
        manager.onError = lose
        # Left alone, the loader would hand over a model without the texture that failed.
        GLTFLoader(manager).parse(
            data,
            "",
            lambda model: download.finish(model) if is_whole else None,
            lambda error: download.fail(error) if is_whole else None,
        )

    return download.start(lambda url: host.fetch_bytes(url, parse, download.progress, download.lose, refuse))
