"""Open a report in a browser, and see whether it fits a screen and a sheet of paper."""

import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browsers import PROGRAMS, launch

PRINTED_WIDTH = 688  # pixels: A4 within the report's margins
LINKS_OUT = """() => [...document.links].map(link => link.getAttribute("href")).filter(to => {
    if (to.startsWith("#")) return !document.getElementById(decodeURIComponent(to.slice(1)));
    return !/^(data|https):/.test(to);
}).map(to => decodeURIComponent(to.split("#")[0]))"""
STICKING_OUT = """scrolling => {
    for (const part of document.querySelectorAll("details")) part.open = true;
    const edge = document.documentElement.clientWidth + 1;
    return [...document.querySelectorAll("body *")]
        .filter(each => each.getBoundingClientRect().right > edge && !each.closest(scrolling))
        .map(each => each.outerHTML.slice(0, 80));
}"""


@pytest.fixture(scope="module", params=PROGRAMS)
def browser(request):
    with sync_playwright() as playwright:
        browser = launch(playwright, request.param)
        yield browser
        browser.close()


@contextmanager
def opened(browser, path, width=1280):
    """Each link must lead somewhere in the page, or to a file that is there."""
    page, faults = browser.new_page(viewport={"width": width, "height": 850}), []
    page.on("pageerror", lambda fault: faults.append(fault))
    page.on("dialog", lambda fault: faults.append(fault))
    page.on("request", lambda sent: sent.url.startswith("http") and faults.append(sent))
    page.goto(Path(path).as_uri())
    assert [to for to in page.evaluate(LINKS_OUT) if not (Path(path).parent / to).is_file()] == []
    try:
        yield page
    finally:  # also if the test is skipped midway
        page.close()
    assert faults == []


def sticking_out(page, scrolling="nothing"):
    """Unfold everything, and list what passes the right edge outside a box that scrolls."""
    return page.evaluate(STICKING_OUT, scrolling)


def printed(page):
    """Return the text that a freshly opened page prints."""
    if not shutil.which("pdftotext"):
        pytest.skip("needs pdftotext")
    page.reload()
    pdf = page.pdf(format="A4")
    if page.context.browser.browser_type.name == "chromium":  # Firefox cannot be shown as print
        page.emulate_media(media="print")
        page.set_viewport_size({"width": PRINTED_WIDTH, "height": 1000})
        assert sticking_out(page) == []
    return subprocess.check_output(["pdftotext", "-", "-"], input=pdf).decode()
