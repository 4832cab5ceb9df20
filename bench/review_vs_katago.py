"""Reviews even games under area scoring, and has KataGo judge what the coach flagged and what it missed."""

import argparse
import json
import re
import resource
import subprocess
from itertools import pairwise
from pathlib import Path

COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"
REAL_LOSS = 2.0
GREAT_LOSS = 10.0
# A game is open while each side has this chance at least.
OPEN = 0.05
SETTINGS = "reportAnalysisWinratesAs=BLACK,numAnalysisThreads=1,numSearchThreadsPerAnalysisThread=1,nnMaxBatchSize=1"


def katago_query(path: Path, visits: int) -> dict[str, object]:
    """A request for every position of a game as `ponnuki match` saves it."""
    text = path.read_text(encoding="utf-8")
    size, komi = (float(re.findall(name + r"\[([\d.-]+)", text)[0]) for name in ("SZ", "KM"))
    moves = [
        [colour, f"{COLUMNS[ord(at[0]) - 97]}{int(size) + 97 - ord(at[1])}" if at else "pass"]
        for colour, at in re.findall(r";\s*([BW])\[([a-z]*)\]", text)
    ]
    board = {"boardXSize": int(size), "boardYSize": int(size), "rules": "chinese", "komi": komi}
    return {"id": str(path), "moves": moves, "analyzeTurns": list(range(len(moves) + 1)), "maxVisits": visits, **board}


def judge(path: Path, command: list[str], visits: int) -> list[tuple[float, float]]:
    """Black's chance and lead in each position. They are kept beside the game, as they are slow to find."""
    kept = path.with_suffix(f".katago-{visits}.jsonl")
    if not kept.exists():
        query = json.dumps(katago_query(path, visits)) + "\n"
        kept.write_text(subprocess.run(command, input=query, capture_output=True, text=True, check=True).stdout)
    answers = sorted(map(json.loads, kept.read_text().splitlines()), key=lambda answer: answer["turnNumber"])
    return [(answer["rootInfo"]["winrate"], answer["rootInfo"]["scoreLead"]) for answer in answers]


def flag(path: Path, ponnuki: str) -> tuple[set[int], float]:
    """The numbers of the moves that the coach calls mistakes, and the processor seconds that it took."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    lines = subprocess.run([ponnuki, "--json", "review", path], capture_output=True, text=True, check=True).stdout
    seconds = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before
    return {json.loads(line)["move"] for line in lines.splitlines()}, seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ponnuki", help="a release build of Ponnuki")
    parser.add_argument("katago", help="KataGo's program")
    parser.add_argument("model", help="its network")
    parser.add_argument("config", help="its settings for analysis")
    parser.add_argument("games", nargs="+", type=Path)
    parser.add_argument("--visits", type=int, default=32)
    arguments = parser.parse_args()
    command = [arguments.katago, "analysis", "-model", arguments.model, "-config", arguments.config]
    flagged: list[float] = []
    great: list[bool] = []
    seconds = 0.0
    for count, path in enumerate(arguments.games, 1):
        standings = judge(path, [*command, "-override-config", SETTINGS], arguments.visits)
        numbers, spent = flag(path, arguments.ponnuki)
        seconds += spent
        for number, ((chance, before), (_, after)) in enumerate(pairwise(standings), 1):
            loss = before - after if number % 2 else after - before
            flagged += [loss] if number in numbers else []
            great += [number in numbers] if loss >= GREAT_LOSS and OPEN <= chance <= 1 - OPEN else []
        print(
            f"{count} games, {seconds / count:.0f} processor seconds each:",
            f"{sum(loss >= REAL_LOSS for loss in flagged)} of {len(flagged)} flagged moves lose {REAL_LOSS:.0f} points;",
            f"{sum(great)} of {len(great)} that lose {GREAT_LOSS:.0f} in an open game are flagged",
            flush=True,
        )


if __name__ == "__main__":
    main()
