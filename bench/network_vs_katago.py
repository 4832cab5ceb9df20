"""Times Ponnuki and KataGo in turn, on the same network and the same core."""

import argparse
import json
import os
import re
import subprocess
import tempfile
from statistics import median

SETTINGS = """logAllGTPCommunication = false
logSearchInfo = false
logToStderr = false
rules = chinese
numSearchThreads = 1
numEigenThreadsPerModel = 1
"""


def output(command: list[str]) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def ponnuki_rate(program: str, model: str, size: str) -> float:
    line = json.loads(
        output([program, "--json", "bench", "network", "--size", size, "--seconds", "1", "--network", model])
    )
    return float(line["evaluations"] / line["seconds"])


def katago_rate(program: str, model: str, size: str) -> float:
    with tempfile.NamedTemporaryFile("w", suffix=".cfg") as config:
        print(SETTINGS, file=config, flush=True)
        options = ["-boardsize", size, "-threads", "1", "-visits", "40", "-numpositions", "3"]
        report = output([program, "benchmark", "-model", model, "-config", config.name, *options])
    return float(re.findall(r"nnEvals/s = ([\d.]+)", report)[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ponnuki", help="a release build of Ponnuki")
    parser.add_argument("katago", help="KataGo's program")
    parser.add_argument("models", nargs="+", help="network files")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    for model in arguments.models:
        for size in ("9", "19"):
            rounds = [
                (ponnuki_rate(arguments.ponnuki, model, size), katago_rate(arguments.katago, model, size))
                for _ in range(arguments.rounds)
            ]
            ours, theirs = map(median, zip(*rounds, strict=True))
            ratio = median(own / other for own, other in rounds)
            print(
                f"{model} {size}×{size}: {ours:.0f} and {theirs:.0f} evaluations a second, ratio {ratio:.1f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
