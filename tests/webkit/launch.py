"""WebKitGTK at the size of a phone. It has no headless mode, so it draws on a display of its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

DRIVER = shutil.which("WebKitWebDriver")
XVFB = shutil.which("Xvfb")
BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)


@contextmanager
def display():
    command = [XVFB, "-displayfd", "1", "-screen", "0", "800x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(screen, folder, width, height, page_cache=True):
    # The toolbar's buttons would keep the window wider than a phone.
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/gtk.css").write_text("* { min-width: 0; padding-left: 0; padding-right: 0; }")
    environment = os.environ | {
        "DISPLAY": screen,
        "GDK_BACKEND": "x11",
        **{f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")},
        "GIO_USE_PROXY_RESOLVER": "dummy",
        "NO_AT_BRIDGE": "1",
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    }
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(BROWSER)
    options.add_argument("--automation")
    options.add_argument(f"--enable-page-cache={str(page_cache).lower()}")
    # Given the driver's path, Selenium downloads nothing.
    service = webdriver.WebKitGTKService(DRIVER, env=environment, log_output=str(folder / "driver.log"))
    with webdriver.WebKitGTK(options=options, service=service) as driver:
        toolbar = driver.get_window_size()["height"] - driver.execute_script("return innerHeight")
        driver.set_window_size(width, height + toolbar)
        yield driver
