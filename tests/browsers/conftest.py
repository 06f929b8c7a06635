"""The system's own Firefox and WebKitGTK, on a virtual screen. A missing one is skipped, unless CI asks for all."""

import os
import shutil

import pytest
from pyvirtualdisplay import Display
from selenium import webdriver

from tests.support.serving import PATIENCE


def firefox(environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.set_preference("webgl.force-enabled", True)
    # It has no reason to reach beyond this machine.
    options.set_preference("network.dns.disabled", True)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver"), env=environment))


def webkit(environment):
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment))


@pytest.fixture(
    scope="module", params=[(firefox, "geckodriver"), (webkit, "WebKitWebDriver")], ids=["firefox", "webkit"]
)
def browser(request, tmp_path_factory):
    launch, driver = request.param
    if missing := [program for program in (driver, "Xvfb") if not shutil.which(program)]:
        (pytest.fail if os.environ.get("GRIDBUILD_ALL_BROWSERS") else pytest.skip)(f"needs {' and '.join(missing)}")
    with Display(size=(1280, 800), manage_global_env=False) as screen:
        environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path_factory.mktemp("home"))}
        with launch(environment | {"DISPLAY": screen.new_display_var, "LIBGL_ALWAYS_SOFTWARE": "1"}) as browser:
            browser.set_script_timeout(PATIENCE)
            browser.set_window_size(800, 640)
            yield browser
