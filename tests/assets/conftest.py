from pathlib import Path

import pytest

from gridbuild.bundle.tools import node_modules


@pytest.fixture(scope="session", autouse=True)
def fetched_asset_tools():
    node_modules("gltfpack")
    node_modules("sharp")


@pytest.fixture(scope="session")
def files():
    """The content of each file that make_files.py makes."""
    return {path.name: path.read_bytes() for path in (Path(__file__).parent / "files").iterdir()}
