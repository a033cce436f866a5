import re

from playwright.sync_api import expect

from tests.browser.devices import button, check_screen
from tests.browser.nights import NAMES

LONG = "Wilhelmina Featherstonehaugh-Cholmondely"
PRIZES = [
    {"for": "most-wins", "share": 70},
    {"for": "most-losses", "gift": "A candle"},
    {"for": "most-buncos", "gift": "Fuzzy dice"},
    {"for": "kitty", "amount": 5},
]


def finished_night(new_night):
    """Two tables whose players stay put: after two rounds two have won both, and two have lost both."""
    options = {"rounds": 2, "rotation": "stay", "buy_in": 5, "prizes": PRIZES}
    night = new_night([LONG, "<i>Bea</i>", *NAMES[2:8]], options)
    night.play_round(1)
    night.play_round(2)
    return night


def card(page, title):
    return page.locator("section", has=page.get_by_role("heading", name=title, exact=True))


def test_the_host_settles_a_tie_rounds_the_payouts_and_awards_again(new_night):
    night = finished_night(new_night)
    host, guest = night.open_as_host("/results"), night.open("/results")
    ranks = host.locator(".results-rank")
    expect(ranks).to_have_text(["1", "1", "3", "3", "3", "3", "7", "7"])
    expect(card(host, "Standings")).to_contain_text("<i>Bea</i>")
    expect(card(host, "Standings")).to_contain_text("Ranked by wins, then Buncos. ")
    expect(guest.locator(".award", has_text="A candle")).to_contain_text("A roll-off between")
    expect(guest.locator(".award button")).to_have_count(0)
    check_screen(host, "results-tie")

    loser = night.view("results")["prizes"][1]["tied"][1]["name"]
    button(host, loser).click()
    expect(guest.locator(".award", has_text="A candle").locator(".award-winners")).to_have_text(loser)

    amounts = card(host, "Paying out").get_by_role("cell")
    expect(amounts).to_have_text(["$12.25", "$12.25", "$5", "$10.50", "$40"])
    host.get_by_label("Round down to").select_option("500")
    expect(amounts).to_have_text(["$10", "$10", "$4.50", "$5", "$10.50", "$40"])

    first, second = night.view("round:1")["tables"][0]["seats"][:2]
    feats = {first["id"]: {"buncos": 1}, second["id"]: {"buncos": 1}}
    night.do("report", round=1, table=1, winner=0, scores=[23, 21], feats=feats)
    expect(guest.get_by_text("out of date")).to_be_visible()
    button(host, "Award them again").click()
    button(host, "Let the dice roll here").click()
    winner = guest.locator(".award", has_text="Fuzzy dice").locator(".award-winners")
    expect(winner).to_be_visible()
    assert winner.inner_text() in (first["name"], second["name"])

    guest.get_by_label("Round", exact=True).select_option("1")
    expect(card(guest, "Round by round")).to_contain_text(f"{first['name']}: 1 Bunco")
    expect(guest.get_by_role("img", name="Wins after each round")).to_be_visible()
    check_screen(guest, "results")


def test_results_are_kept_shared_and_played_again(new_night):
    night = finished_night(new_night)
    host, guest = night.open_as_host("/results"), night.open("/results")
    for label, start in {"PDF": b"%PDF", "Excel": b"PK", "JSON": b"{"}.items():
        with guest.expect_download() as download:
            button(guest, f"Download {label}").click()
        assert download.value.path().read_bytes().startswith(start)
    expect(button(host, "Download Backup")).to_be_visible()
    expect(button(guest, "Download Backup")).to_have_count(0)

    button(guest, "Summary for the group chat").click()
    expect(guest.get_by_label("Summary")).to_have_value(re.compile(r"Most wins: .*\$24.50"))
    assert not guest.evaluate("'clipboard' in navigator")
    guest.evaluate(
        "addEventListener('copy', ({target}) => window.copied = target.selectionEnd - target.selectionStart)"
    )
    button(guest, "Copy").click()
    assert guest.evaluate("copied === document.querySelector('textarea').value.length")
    check_screen(guest, "results-summary")

    button(host, "Play again").click()
    expect(host).to_have_url(re.compile("/host$"))
    expect(guest).to_have_url(re.compile(f"/n/{night.view('results')['play_again']}$"))


def test_a_hall_is_searched_by_name(new_night):
    night = new_night(200)
    night.do("start_round", round=1)
    page = night.open("/results")
    rows = card(page, "Standings").get_by_role("rowheader")
    expect(rows).to_have_count(24)
    page.get_by_label("Find a player").fill("guest 199")
    expect(rows).to_have_text(["1 Guest 199"])
