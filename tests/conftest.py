import os

import pytest

from gridbuild.bundle.tools import node_modules
from tests.support.projects import Folder
from tests.support.serving import PATIENCE

# Drawing in software on a busy machine must not be taken for a hang.
os.environ.setdefault("GRIDBUILD_TIMEOUT", str(PATIENCE))


@pytest.fixture(scope="session", autouse=True)
def fetched_tools():
    """The first build on a machine says that it fetches them, which would show in whichever test came first."""
    node_modules()
    node_modules("dom")
    node_modules("types")
    node_modules("bvh")


@pytest.fixture
def project(tmp_path):
    return Folder(tmp_path / "project")


@pytest.fixture
def open_page(gridbuild_browser):
    context = gridbuild_browser.new_context(viewport={"width": 480, "height": 360})
    context.set_default_timeout(PATIENCE * 1000)

    def open_page(url):
        page = context.new_page()
        page.goto(url)
        return page

    yield open_page
    context.close()
