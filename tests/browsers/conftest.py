"""The system's own Firefox and WebKitGTK. A missing one is skipped, unless CI asks for all."""

import os

import pytest

from tests.support.other_browsers import BROWSERS, missing_programs, opened


@pytest.fixture(scope="module", params=list(BROWSERS))
def browser(request, tmp_path_factory):
    if missing := missing_programs(request.param):
        (pytest.fail if os.environ.get("GRIDBUILD_ALL_BROWSERS") else pytest.skip)(f"needs {' and '.join(missing)}")
    with opened(request.param, tmp_path_factory.mktemp("home")) as browser:
        yield browser
