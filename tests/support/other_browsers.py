"""The system's own Firefox and WebKitGTK, driven by Selenium on a virtual screen."""

import contextlib
import os
import shutil

from pyvirtualdisplay import Display
from selenium import webdriver

from tests.support.serving import PATIENCE


def _firefox(environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.set_preference("webgl.force-enabled", True)
    # It has no reason to reach beyond this machine.
    options.set_preference("network.dns.disabled", True)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver"), env=environment))


def _webkit(environment):
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment))


BROWSERS = {"firefox": (_firefox, "geckodriver"), "webkit": (_webkit, "WebKitWebDriver")}


def missing_programs(name):
    return [program for program in (BROWSERS[name][1], "Xvfb") if not shutil.which(program)]


@contextlib.contextmanager
def opened(name, home):
    with Display(size=(1280, 800), manage_global_env=False) as screen:
        environment = {"PATH": os.environ["PATH"], "HOME": str(home), "DISPLAY": screen.new_display_var}
        with BROWSERS[name][0](environment | {"LIBGL_ALWAYS_SOFTWARE": "1"}) as browser:
            browser.set_script_timeout(PATIENCE)
            browser.set_window_size(800, 640)
            yield browser
