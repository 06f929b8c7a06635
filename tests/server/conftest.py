import pytest

from tests.support.serving import PATIENCE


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
