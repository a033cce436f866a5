"""How long `bunco score` takes, over merely importing the libraries that it is built on."""

import shutil
import statistics
import subprocess
import sys
import sysconfig
import time

RUNS = 21
MOST = 2.0


def seconds(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def main() -> None:
    bunco = shutil.which("bunco", path=sysconfig.get_path("scripts"))
    if bunco is None:
        sys.exit("The bunco command is not installed. Run this with `uv run python -m bench.startup`.")
    score = [bunco, "score", "--target", "3", "3", "3", "6"]
    imports = [sys.executable, "-c", "import pydantic, typer, rich.console"]
    # Taking turns spreads the machine's noise over both. The first pair only warms the caches.
    pairs = [(seconds(score), seconds(imports)) for _ in range(RUNS + 1)][1:]
    ours, bare = (statistics.median(times) for times in zip(*pairs, strict=True))
    ratio = statistics.median(one / other for one, other in pairs)
    print(f"bunco score {ours * 1000:.0f} ms, bare imports {bare * 1000:.0f} ms (medians of {RUNS})")
    print(f"ratio {ratio:.2f}, at most {MOST}: {'met' if ratio <= MOST else 'MISSED'}")
    sys.exit(ratio > MOST)


if __name__ == "__main__":
    main()
