"""The HTTP routes for nights: the same commands and views as the WebSocket."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Path, Response

from bunco.live import devices
from bunco.live.access import check_topic
from bunco.live.opening import store_new_night
from bunco.live.views.topics import view_json
from bunco.live.wire import TOPIC_PATTERN, Answer, AnyView, Do
from bunco.rules.loading import based_on, resolve
from bunco.web.bodies import Link, NewDevice, NewLink, NewNight, Pass
from bunco.web.problems import respond
from bunco.web.site import Caller, Secret, TheHub, TheNight

router = APIRouter(prefix="/api/v1/nights", tags=["nights"])


@router.post("", status_code=201)
async def create_night(new: NewNight, hub: TheHub) -> Pass:
    """Makes a night, with the caller as its host."""
    rules, base = resolve(new.options), based_on(new.options)
    code, secret = await asyncio.to_thread(
        store_new_night, hub.store, rules, base, new.settings, new.guests, hub.luck
    )
    return Pass(code=code, secret=secret, role="host")


@router.post("/{code}/devices", status_code=201)
async def add_device(new: NewDevice, hub: TheHub, live: TheNight, secret: Secret) -> Pass:
    """Makes the caller a guest, or whatever its link allows."""
    return Pass(**(await devices.admit(hub, live, secret, new.link))._asdict())


@router.post("/{code}/links", status_code=201)
async def add_link(new: NewLink, hub: TheHub, live: TheNight, caller: Caller) -> Link:
    """For the host: a link that makes a device a host, a volunteer or a table's scorepad."""
    return Link(path=await devices.make_link(hub, live, caller, new.role, new.table))


@router.post("/{code}/again", status_code=201)
async def play_again(hub: TheHub, live: TheNight, caller: Caller) -> Pass:
    """The host starts another night with the same people and rules; any other device follows to it."""
    return Pass(**(await devices.play_again(hub, live, caller))._asdict())


@router.post("/{code}/commands", response_model=Answer)
async def do_command(do: Do, live: TheNight, caller: Caller) -> Answer | Response:
    """Answers 200 only once the command is stored."""
    answer = await live.do(caller, do.id, do.command)
    return respond(answer.problem) if answer.problem else answer


@router.get("/{code}/views/{topic}", response_model=AnyView | None)
async def get_view(
    topic: Annotated[str, Path(pattern=TOPIC_PATTERN)], live: TheNight, caller: Caller
) -> Response:
    check_topic(caller, topic)
    body = await live.read(lambda night: view_json(night, live.code, topic, caller))
    return Response(body, media_type="application/json")
