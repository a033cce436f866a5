"""What a browser fetches for the first page, as the server sends it: `uv run python -m bench.page_size`."""

import sys
import tempfile

import httpx
from playwright.sync_api import Browser, sync_playwright

from tests.browser.devices import find_chromium
from tests.servers import Server

LIMIT = 80_000
FETCHED = """() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
    .map((entry) => [new URL(entry.name).pathname, entry.encodedBodySize])"""


def fetched(browser: Browser, url: str) -> dict[str, int]:
    """The compressed size of each answer that a browser with an empty cache gets."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url, wait_until="networkidle")
        return dict(page.evaluate(FETCHED))


def main() -> int:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        first = fetched(browser, server.url)
        code = httpx.post(f"{server.url}/api/v1/nights", json={}, trust_env=False).json()["code"]
        everything = fetched(browser, f"{server.url}/n/{code}")
    for path, size in first.items():
        print(f"{size / 1000:6.1f} kB  {path}")
    total = sum(first.values())
    print(f"{total / 1000:6.1f} kB  the first page, of {LIMIT // 1000} kB allowed")
    print(f"{sum(everything.values()) / 1000:6.1f} kB  a night, with every screen fetched for use offline")
    return int(total > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
