"""Finds how many stones lie between two players on 19×19, as a club would: the handicap changes after every game."""

import argparse
import json
import subprocess
from statistics import mean

MOST_STONES = 9
EVEN_KOMI = "7.5"


def stronger_wins(ponnuki: str, players: list[str], stones: int, seed: int) -> bool:
    """Plays one game in which the first player takes `stones`, or gives them if that is negative."""
    black, white = players if stones >= 0 else reversed(players)
    # One stone is Black's first move with no komi.
    options = ["--komi", "0.5" if stones else EVEN_KOMI, "--handicap", str(abs(stones) if abs(stones) > 1 else 0)]
    command = [ponnuki, "--json", "--seed", str(seed), "match", black, white, "--variant", "chinese", "--games", "1"]
    lines = subprocess.run([*command, *options], capture_output=True, text=True, check=True).stdout.splitlines()
    game, summary = map(json.loads, lines)
    print(f"{black} takes {abs(stones)} from {white}: {game['result']}, {summary['seconds_per_move']}", flush=True)
    return bool(game["result"].startswith("W" if stones >= 0 else "B"))


def worth(stones: int) -> float:
    """A handicap is worth half a stone less than its number, since Black would move first anyway."""
    return stones - 0.5 * ((stones > 0) - (stones < 0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ponnuki", help="a release build of Ponnuki")
    parser.add_argument("players", nargs=2, help="the weaker player, then the stronger")
    parser.add_argument("--games", type=int, default=12)
    parser.add_argument("--start", type=int, default=3, help="the first handicap")
    arguments = parser.parse_args()
    handicaps = [arguments.start]
    for seed in range(arguments.games):
        step = 1 if stronger_wins(arguments.ponnuki, arguments.players, handicaps[-1], seed) else -1
        handicaps.append(max(-MOST_STONES, min(MOST_STONES, handicaps[-1] + step)))
    # The first games only find the neighbourhood.
    settled = handicaps[len(handicaps) // 3 :]
    print(f"{' to '.join(arguments.players)}: {mean(map(worth, settled)):.1f} stones, from handicaps {handicaps}")


if __name__ == "__main__":
    main()
