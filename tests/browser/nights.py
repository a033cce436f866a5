"""Sets a night up over HTTP, for tests whose subject is a later screen."""

from uuid import uuid4

import httpx

from tests.browser.devices import PHONE

NAMES = ["Ann", "Bea", "Carmen", "Dot", "Edie", "Fran", "Gloria", "Hana", "Iris", "June", "Kay", "Lupe"]


class Night:
    def __init__(self, devices, server):
        self.devices = devices
        self.server = server
        self.http = httpx.Client(base_url=f"{server.url}/api/v1", timeout=30, trust_env=False)
        self.code = self.host = None

    def create(self, guests, options, settings):
        """`guests` is a head count or a list of names."""
        if isinstance(guests, int):
            guests = [*NAMES, *(f"Guest {number}" for number in range(len(NAMES) + 1, guests + 1))][:guests]
        body = {"options": options, "settings": settings, "guests": [{"name": name} for name in guests]}
        self.host = _answer(self.http.post("/nights", json=body))
        self.code = self.host["code"]
        return self

    def adopt(self, page):
        """Takes up the night that a page is hosting."""
        self.code = page.url.split("/n/")[1][:6]
        self.host = page.evaluate("code => JSON.parse(localStorage['bunco:night:' + code])", self.code)
        return self

    def close(self):
        self.http.close()

    def call(self, path, body=None, by=None):
        """GET, or POST with a body, under this night's routes; as the host unless `by` is another pass."""
        headers = {"Authorization": f"Bearer {(by or self.host)['secret']}"}
        method = "GET" if body is None else "POST"
        return _answer(self.http.request(method, f"/nights/{self.code}{path}", json=body, headers=headers))

    def do(self, command, by=None, **fields):
        answer = self.call("/commands", {"id": uuid4().hex, "command": {"type": command, **fields}}, by)
        assert not answer.get("problem"), answer

    def view(self, topic, by=None):
        return self.call(f"/views/{topic}", by=by)

    def seats(self, table):
        return self.view(f"table:{table}")["seats"]

    def guest(self, person):
        """The pass of a new device that has taken this person's name."""
        held = _answer(self.http.post(f"/nights/{self.code}/devices", json={}))
        self.do("take_name", held, player=person["id"])
        return held

    def play_round(self, number, target=None):
        """Side 0 wins at every table, on paper."""
        self.do("start_round", round=number, target=target)
        for table in range(1, self.view("night")["tables"] + 1):
            self.do("report", round=number, table=table, winner=0)

    def open(self, screen="", size=PHONE, holding=None, **options):
        """A new device at `/n/CODE` + screen: a stranger's, unless it is `holding` a pass."""
        return self.devices.open(self.server, f"/n/{self.code}{screen}", size, holding=holding, **options)

    def open_as_host(self, screen="/host", size=PHONE, **options):
        return self.open(screen, size, self.host, **options)

    def open_scorepad(self, table, **options):
        """The phone of whoever sits in the table's first person's seat, keeping score there."""
        held = self.guest(next(seat for seat in self.seats(table) if seat["kind"] == "person"))
        self.do("keep_score", held, table=table)
        return self.open(holding=held, **options)


def _answer(response):
    assert response.is_success, response.text
    return response.json()
