import pytest

from gridbuild.bundle.tools import node_modules
from tests.assets.gallery import read_files


@pytest.fixture(scope="session", autouse=True)
def fetched_asset_tools():
    node_modules("gltfpack")
    node_modules("sharp")


@pytest.fixture(scope="session")
def files():
    return read_files()
