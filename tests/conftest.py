import os

import pytest

from gridbuild.bundle.tools import node_modules
from tests.support.serving import PATIENCE

# Drawing in software on a busy machine must not be taken for a hang.
os.environ.setdefault("GRIDBUILD_TIMEOUT", str(PATIENCE))


@pytest.fixture(scope="session", autouse=True)
def fetched_tools():
    """The first build on a machine says that it fetches them, which would show in whichever test came first."""
    node_modules()
