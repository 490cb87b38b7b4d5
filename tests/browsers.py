"""Start the system's browsers, with their own background connections switched off."""

import shutil
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Browser, Error, Playwright

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
FIREFOX_PREFERENCES: dict[str, Any] = {
    "app.normandy.enabled": False,
    "app.shield.optoutstudies.enabled": False,
    "app.update.auto": False,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "messaging-system.rsexperimentloader.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
}
PROGRAMS = {"chromium": ("chromium", "chromium-browser"), "firefox": ("firefox-esr", "firefox")}


def launch(playwright: Playwright, name: str, downloads: Path | None = None) -> Browser:
    path = next(filter(None, map(shutil.which, PROGRAMS[name])), None)
    if path is None:
        pytest.skip(f"needs {name} on the PATH")
    common: dict[str, Any] = {"executable_path": path, "downloads_path": downloads}
    if name == "chromium":
        return playwright.chromium.launch(args=CHROMIUM_FLAGS, **common)
    firefox = playwright.firefox.launch(  # this channel drives an ordinary Firefox
        channel="moz-firefox", firefox_user_prefs=FIREFOX_PREFERENCES, **common
    )
    try:
        firefox.new_context().close()
    except Error as error:
        if "unknown command" not in str(error):
            raise
        firefox.close()
        pytest.skip("this Playwright needs a newer Firefox; Playwright 1.63 drives Firefox 153")
    return firefox
