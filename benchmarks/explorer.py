"""The explorer: the time to write a page, its size, and the time until a browser shows it."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from benchmarks.common import best, heading, network, row
from egozones.explorer import write_explorer
from tests.browsers import launch


def open_page(browser: Browser, path: Path) -> None:
    with browser.new_page() as tab:
        tab.goto(path.as_uri())
        tab.wait_for_selector("body:not([aria-busy])")


if __name__ == "__main__":
    heading("Network", "Writing, s", "Page, MB", "Opening in Chromium, s")
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser, path = launch(playwright, "chromium"), Path(folder, "page.html")
        for name in ("lesmis", "cond-mat", "com-dblp"):
            writing = best(partial(write_explorer, network(name), path), budget=4)
            opening = best(partial(open_page, browser, path), budget=4)
            row(name, writing, path.stat().st_size / 1e6, opening)
