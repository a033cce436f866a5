"""How this server is set up, and how routes reach it, the night and the caller."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Path
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from bunco.live.access import Actor
from bunco.live.devices import identify
from bunco.live.hub import Hub
from bunco.live.live_night import LiveNight


@dataclass(frozen=True)
class Site:
    host: str = "127.0.0.1"
    port: int = 8000
    public_url: str | None = None


async def _site(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


async def _hub(connection: HTTPConnection) -> Hub:
    hub: Hub = connection.app.state.hub
    return hub


TheSite = Annotated[Site, Depends(_site)]
TheHub = Annotated[Hub, Depends(_hub)]
_BEARER = HTTPBearer(auto_error=False, description="A device's secret.")


async def _night(hub: TheHub, code: Annotated[str, Path(description="The join code.")]) -> LiveNight:
    return await hub.night(code)


async def _secret(sent: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]) -> str | None:
    return sent.credentials if sent else None


TheNight = Annotated[LiveNight, Depends(_night)]
Secret = Annotated[str | None, Depends(_secret)]


async def _caller(hub: TheHub, live: TheNight, secret: Secret) -> Actor:
    return await identify(hub, live, secret)


Caller = Annotated[Actor, Depends(_caller)]
