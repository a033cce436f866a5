"""JSON over one kept connection. Seating a hall takes thousands of requests, and httpx is slow at that."""

from http.client import HTTPConnection
from typing import Any

from pydantic_core import from_json, to_json

from bench.room import PATIENCE_SECONDS, BenchFailed


class Api(HTTPConnection):
    def __init__(self, port: int, base: str) -> None:
        super().__init__("127.0.0.1", port, timeout=PATIENCE_SECONDS)
        self._base = base

    def get(self, path: str) -> dict[str, Any]:
        return self._ask("GET", path, None)

    def post(self, path: str, **body: object) -> dict[str, Any]:
        return self._ask("POST", path, to_json(body))

    def _ask(self, method: str, path: str, body: bytes | None) -> dict[str, Any]:
        self.request(method, self._base + path, body, {"Content-Type": "application/json"})
        answer = self.getresponse()
        if answer.status >= 300:
            raise BenchFailed(f"{method} {path} was answered with {answer.status}.")
        return from_json(answer.read())
