"""Working a scorepad as a person would."""

import re

from playwright.sync_api import expect

from tests.browser.devices import button

# Everything is inside the window, and nothing needs scrolling to.
FITS = """() => [...document.querySelectorAll('.pad button, .pad-score span')].every((part) => {
    const {left, top, right, bottom} = part.getBoundingClientRect();
    const seen = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight && part.contains(seen);
}) && [...document.querySelectorAll('html, main, .pad, .pad-half, .pad-players, .pad-advice')]
    .every((box) => box.scrollHeight <= box.clientHeight + 1)"""


def key(page, side, label):
    return page.locator(".pad-half").nth(side).get_by_role("button", name=f"{label} for")


def tap(page, side, *labels):
    for label in labels:
        key(page, side, label).click()


def roll(page, side, label, roller):
    tap(page, side, label)
    button(page.get_by_role("dialog"), roller["name"]).click()


def undo_button(page):
    return button(page, re.compile("^Undo"))


def done(page):
    """Waits for this phone to hear the bell."""
    expect(page.locator(".pad-alert")).to_be_visible()
    button(page, "We're done").click()


def more(page, choice):
    button(page, "More").click()
    button(page, choice).click()


def expect_scores(page, *scores):
    expect(page.locator(".pad-score")).to_have_text([str(score) for score in scores])


def expect_saved(page):
    """The server has answered every tap."""
    page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.startsWith('bunco:tap:'))")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def places(page):
    return page.locator(".pad-keys button, .pad-footer button").evaluate_all(
        "(buttons) => buttons.map((button) => JSON.stringify(button.getBoundingClientRect()))"
    )
