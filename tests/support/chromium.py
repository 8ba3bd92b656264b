"""Finding a browser for the tests. `scripts/need chromium` runs this file to ask for one."""

import os
import subprocess
from shutil import which

from playwright.sync_api import sync_playwright

USUAL = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
]

# Chromium reads only the last list of these, so ours takes the place of Playwright's.
OFF = (
    # Its own toolbars.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIReloadButton",
    "InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
    # Its calls to other hosts.
    "OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,MediaRouter",
    # Or closing a page just as it reloads itself may never end.
    "RenderDocument",
)
# Without a GPU, emulating one and drawing the toolbars take a third of the time.
LEAN = ["--disable-gpu", "--disable-software-rasterizer", f"--disable-features={','.join(OFF)}"]


def launch(playwright, *flags):
    return playwright.chromium.launch(executable_path=find(playwright), args=[*LEAN, *flags])


def find(playwright):
    """The browser that CHROME_BIN names, or else the system's, or else Playwright's own."""
    if chosen := os.environ.get("CHROME_BIN"):
        if program := which(chosen):
            return program
        raise LookupError(f"CHROME_BIN is {chosen}, which is not a program.")
    for name in [*USUAL, playwright.chromium.executable_path]:
        if (program := which(name)) and is_usable(program):
            return program
    raise LookupError("No Chromium or Chrome: run scripts/need chromium, or set CHROME_BIN.")


def is_usable(program):
    """Ubuntu's is a stub that fails, or a snap, which cannot see the tests' files in /tmp."""
    version = subprocess.run([program, "--version"], capture_output=True, text=True)
    return version.returncode == 0 and "snap" not in version.stdout.split()


if __name__ == "__main__":
    with sync_playwright() as playwright:
        try:
            print(find(playwright))
        except LookupError as error:
            raise SystemExit(str(error)) from None
