"""Times light playouts in Ponnuki and in libego, turn and turn about, and prints the ratio of their speeds.

libego's board size is fixed when it is built, so name the program that was built for --size.
"""

import argparse
import json
import re
import statistics
import subprocess

POINTS_A_ROUND = 4_000_000


def time_ponnuki(program: str, size: int, count: int) -> tuple[float, float]:
    """Playouts a second, and moves a playout."""
    command = [program, "--json", "bench", "playouts", "--variant=standard", f"--size={size}", f"--count={count}"]
    result = json.loads(subprocess.run(command, capture_output=True, text=True, check=True).stdout)
    return count / result["seconds"], result["moves"] / count


def time_libego(program: str, count: int) -> tuple[float, float]:
    """Playouts a second, and moves a playout."""
    report = subprocess.run([program, f"benchmark {count}"], capture_output=True, text=True, check=True).stderr
    found = re.search(r"([\d.]+) kpps\n.*moves/playout = ([\d.]+)", report, re.DOTALL)
    if not found:
        raise SystemExit(f"{program} printed no benchmark")
    return 1000 * float(found[1]), float(found[2])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ponnuki", help="a release build of Ponnuki")
    parser.add_argument("libego", help="libego's engine")
    parser.add_argument("--size", type=int, default=9)
    parser.add_argument("--rounds", type=int, default=15)
    arguments = parser.parse_args()
    count = POINTS_A_ROUND // arguments.size**2
    rounds = [
        (time_ponnuki(arguments.ponnuki, arguments.size, count), time_libego(arguments.libego, count))
        for _ in range(arguments.rounds)
    ]
    for side, name in enumerate(["Ponnuki", "libego"]):
        rate, length = (statistics.median(pair[side][figure] for pair in rounds) for figure in range(2))
        print(f"{name}: {rate:,.0f} playouts a second, of {length:.0f} moves")
    print(f"Median ratio: {statistics.median(ours[0] / theirs[0] for ours, theirs in rounds):.2f}")


if __name__ == "__main__":
    main()
