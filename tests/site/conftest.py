import pytest

from tests.support.projects import Folder


@pytest.fixture
def project(tmp_path):
    return Folder(tmp_path / "project")
