"""`bunco serve`."""

import logging
import sys
import threading
import webbrowser
from typing import Annotated
from urllib.parse import urlsplit

import typer

from bunco.cli.flags import DatabaseFlag
from bunco.errors import BuncoError


def command(
    host: Annotated[
        str, typer.Option("--host", envvar="BUNCO_HOST", help="The address to listen on; by default, all.")
    ] = "0.0.0.0",
    port: Annotated[
        int | None,
        typer.Option(
            "--port", envvar="BUNCO_PORT", min=0, max=65535, help="By default 8421, or the next free."
        ),
    ] = None,
    db: DatabaseFlag = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            "--public-url", envvar="BUNCO_PUBLIC_URL", metavar="URL", help="The address for guests."
        ),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", envvar="BUNCO_NO_BROWSER", help="Do not open the browser.")
    ] = False,
) -> None:
    """Run the app, and print the address and QR code that guests join by."""
    from bunco.live.hub import Hub
    from bunco.store.database import open_store
    from bunco.web import server
    from bunco.web.addresses import EVERY_INTERFACE, address_of, join_addresses
    from bunco.web.site import Site

    public_url = _checked(public_url) if public_url else None
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("bunco").setLevel(logging.INFO)
    with server.listen(host, port) as listener:
        store = open_store(db)
        store.claim_for_server()
        site = Site(host, listener.getsockname()[1], public_url)
        here = address_of("localhost" if host in EVERY_INTERFACE else host, site.port)

        def announce() -> None:
            if port is None and site.port != server.DEFAULT_PORT:
                print(f"Port {server.DEFAULT_PORT} is busy, so Bunco is using port {site.port}.")
            _show(here, join_addresses(site), store.location)
            if not no_browser:
                # Some browsers keep the caller waiting until they close.
                threading.Thread(target=webbrowser.open, args=(here,), daemon=True).start()

        try:
            server.run(Hub(store), site, listener, announce)
        finally:
            store.close()


def _checked(url: str) -> str:
    try:
        parts = urlsplit(url)
        plain = (
            parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not parts.username
        )
    except ValueError:
        plain = False
    if not plain or parts.path.strip("/") or parts.query or parts.fragment:
        raise BuncoError("--public-url takes an address with no path, such as https://bunco.example.org.")
    return f"{parts.scheme}://{parts.netloc}"


def _show(here: str, addresses: list[str], database: str) -> None:
    import segno

    print(f"Bunco is running. On this computer, open {here}")
    print(f"Guests join at {addresses[0]}\n")
    # The compact form needs block characters, which not every terminal has.
    segno.make_qr(addresses[0]).terminal(sys.stdout, compact="utf" in sys.stdout.encoding.lower(), border=2)
    if addresses[1:]:
        print(f"\nIf phones cannot reach it, try {' or '.join(addresses[1:4])}")
    print(f"\nNights are saved in {database}. Press Ctrl+C to stop.", flush=True)
