import re

from playwright.sync_api import expect

from tests.browser.devices import button, check_screen
from tests.browser.scorepads import expect_saved, expect_scores, tap, undo_button

# The socket stays open but carries nothing, as when a phone walks out of range.
DEAD_AIR = """
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (frame) { if (!window.deadAir) send.call(this, frame); };
"""


def test_taps_made_offline_outlive_the_page_and_count_once_from_two_tabs(new_night):
    night = new_night(8)
    night.do("start_round", round=1)
    pad = night.open_scorepad(2)
    tap(pad, 0, "+1")
    expect_saved(pad)
    phone, address = pad.context, pad.url

    pad.get_by_role("link", name="Rules").click()
    expect(pad.get_by_role("heading", name="What you need")).to_be_visible()
    phone.set_offline(True)
    pad.get_by_role("link", name="Score").click()
    tap(pad, 1, "+2", "+2", "+1")
    expect(pad.get_by_text("Offline, 3 taps waiting")).to_be_visible()
    check_screen(pad, "scorepad-offline")
    undo_button(pad).click()
    expect_scores(pad, 1, 4)
    button(pad, "We're done").click()
    expect(pad.get_by_role("heading", name=re.compile("win 4 to 1"))).to_be_visible()
    assert night.view("table:2")["scores"] == [1, 0]

    pad.close()
    phone.set_offline(False)
    tabs = [phone.new_page(), phone.new_page()]
    for tab in tabs:
        tab.goto(address, wait_until="commit")
    for tab in tabs:
        expect(tab.get_by_role("heading", name="You lost")).to_be_visible()
    table = night.view("table:2")
    assert (table["scores"], table["winner"]) == ([1, 4], 1)
    assert night.view("host")["late_taps"] == []


def test_a_dead_connection_is_noticed_and_only_taps_are_sent_later(new_night):
    night = new_night(8)
    night.do("start_round", round=1)
    pad = night.open_scorepad(1, script=DEAD_AIR)
    pad.clock.install()
    pad.reload()
    expect(button(pad, "Ring bell")).to_be_enabled()
    pad.evaluate("window.deadAir = true")
    tap(pad, 0, "+2")
    button(pad, "Ring bell").click()
    pad.clock.run_for(9_000)
    expect(pad.get_by_text("Offline, 1 tap waiting")).to_be_visible()

    pad.evaluate("window.deadAir = false")
    pad.clock.run_for(10_000)
    expect_saved(pad)
    assert night.view("table:1")["scores"] == [2, 0]
    assert night.view("night")["round"]["bell"] is None

    expect(pad.get_by_text("Live", exact=True)).to_be_visible()
    pad.evaluate("window.deadAir = true")
    pad.clock.run_for(16_000)
    expect(pad.get_by_text("Offline", exact=True)).to_be_visible()


def test_a_phone_that_cannot_save_still_scores(new_night):
    night = new_night(8)
    night.do("start_round", round=1)
    pad = night.open_scorepad(2, script="Storage.prototype.setItem = () => { throw new Error('full'); }")
    tap(pad, 0, "+2")
    night.do("tap", round=1, table=2, side=1, button="one")
    expect_scores(pad, 2, 1)
    assert night.view("table:2")["scores"] == [2, 1]
