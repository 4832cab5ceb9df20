"""Plays many random games of every variant, and reports whatever went wrong and how the memory grew. For Linux.

Usage: python bench/many_games.py PONNUKI GAMES
"""

import json
import re
import subprocess
import sys
from pathlib import Path


def resident_kilobytes(pid: int) -> int:
    found = re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) if found else 0


def play(ponnuki: str, variant: str, games: int) -> tuple[int, int, int, int]:
    """The forfeits, the games with no winner, the longest game, and the growth from the second quarter to the last."""
    command = [ponnuki, "match", "random", "random", "--variant", variant, "--games", str(games), "--seed=1", "--json"]
    lines, sizes = [], []
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as match:
        for line in match.stdout or []:
            lines.append(json.loads(line))
            sizes.append(resident_kilobytes(match.pid))
    if match.returncode != 0 or len(lines) != games + 1:
        sys.exit(f"{variant} failed after {len(lines)} games")
    total, quarter = lines.pop(), games // 4
    growth = max(sizes[3 * quarter :]) - max(sizes[quarter : 2 * quarter])
    return sum(total["forfeits"]), total["undecided"], max(line["moves"] for line in lines), growth


def main() -> None:
    ponnuki, games = sys.argv[1], int(sys.argv[2])
    listed = subprocess.run([ponnuki, "variant", "list", "--json"], capture_output=True, text=True, check=True)
    variants = [json.loads(line)["id"] for line in listed.stdout.splitlines()]
    each = max(4, -(-games // len(variants)))
    print(f"{each * len(variants)} games\nvariant            forfeits  no winner  longest  growth, kB")
    for variant in variants:
        print("{:18} {:8} {:10} {:8} {:11}".format(variant, *play(ponnuki, variant, each)), flush=True)


if __name__ == "__main__":
    main()
