"""Uses an installed Bunco as a host would. Run it with that installation's Python, and a scratch folder."""

import json
import re
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

FOLDER = Path(sys.argv[1])
BUNCO = str(Path(sys.executable).with_name("bunco"))
DATABASE = ("--db", "nights.db")


def bunco(*arguments: str) -> str:
    return subprocess.run(
        [BUNCO, *arguments], cwd=FOLDER, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def fetch(url: str, body: object = None) -> bytes:
    request = Request(url, body and json.dumps(body).encode(), {"Content-Type": "application/json"})
    with build_opener(ProxyHandler({})).open(request, timeout=30) as response:
        return response.read()


def host_a_night() -> str:
    command = [BUNCO, "--host", "127.0.0.1", "--port", "0", "--no-browser", *DATABASE]
    with subprocess.Popen(command, cwd=FOLDER, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(found[0] for line in server.stdout if (found := re.search(r"http://\S+", line)))
            script = re.search(r'<script[^>]* src="([^"]+)"', fetch(url).decode())[1]
            assert fetch(url + script)
            assert b"preact" in fetch(f"{url}/licences.txt")
            return json.loads(fetch(f"{url}/api/v1/nights", {"guests": [{"name": "Ada"}, {"name": "Bea"}]}))[
                "code"
            ]
        finally:
            server.terminate()
            server.communicate()


assert json.loads(bunco("score", "--target", "3", "3", "3", "3", "--json"))["points"] == 21
assert len(json.loads(bunco("autoplay", "--rules", "austin", "--json"))["rounds"]) == 12
assert json.loads(bunco("simulate", "--nights", "100", "--json"))["nights"] == 100
bunco("print", "--players", "8", "-o", "kit.pdf")
assert (FOLDER / "kit.pdf").read_bytes().startswith(b"%PDF")
code = host_a_night()
assert code in bunco("nights", *DATABASE)
assert len(json.loads(bunco("export", code, "--format", "json", *DATABASE))["standings"]) == 2
print("The wheel works.")
