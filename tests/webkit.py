"""WebKitGTK, the engine of iPhones' browsers, on a virtual screen."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest

DRIVER = shutil.which("WebKitWebDriver")
needs_webkit = pytest.mark.skipif(not (DRIVER and shutil.which("Xvfb")), reason="needs WebKitGTK")


@contextmanager
def _virtual_screen():
    words = "Xvfb -displayfd 1 -nolisten tcp -screen 0 800x900x24"
    with subprocess.Popen(words.split(), stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit():
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    with _virtual_screen() as display:
        service = WebKitGTKService(DRIVER, env=os.environ | {"DISPLAY": display})
        with WebKitGTK(options=WebKitGTKOptions(), service=service) as browser:
            browser.implicitly_wait(30)
            browser.set_window_size(390, 800)
            yield browser
