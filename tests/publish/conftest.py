import shutil

import pytest
from playwright.sync_api import sync_playwright
from publish.support import SIZE, make

from cartlib.options import FORMATS, Options

OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="session")
def quiz(tmp_path_factory):
    return make("Quiz", tmp_path_factory.mktemp("quiz"), *reversed(FORMATS), options=Options(ask=True))


@pytest.fixture(scope="session")
def plain(tmp_path_factory):
    return make("Plain", tmp_path_factory.mktemp("plain"), "html", "pptx", "png", "svg", "pdf", "vtt", "gif")


@pytest.fixture(scope="package")
def browser():
    program = shutil.which("chromium") or pytest.fail("These tests need chromium on the PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=[*OFFLINE, "--disable-sync", "--no-first-run"])


@pytest.fixture
def visit(browser):
    """Opens a file with no network. A script error, or a request that leaves the disk, fails the test."""
    contexts, faults = [], []

    def open_page(file, fragment="", **device):
        viewport = {"width": SIZE[0], "height": SIZE[1] + 64}
        contexts.append(browser.new_context(offline=True, **{"viewport": viewport} | device))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda sent: sent.url.startswith(("file:", "blob:", "data:")) or faults.append(sent.url))
        page.goto(file.as_uri() + fragment)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
