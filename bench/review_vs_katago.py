"""Reviews games, and has KataGo judge what the coach flagged and what it missed."""

import argparse
import json
import re
import resource
import subprocess
import tempfile
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"
GREAT_LOSS = 10.0
# A game is open while each side has this chance at least.
OPEN = 0.05
SETTINGS = """reportAnalysisWinratesAs = BLACK
numAnalysisThreads = 1
numSearchThreadsPerAnalysisThread = 1
numEigenThreadsPerModel = 1
nnMaxBatchSize = 1
nnCacheSizePowerOfTwo = 16
wideRootNoise = 0
"""


class Game:
    """A record with no variations, on a square board."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.text = path.read_text(encoding="utf-8")
        self.size = int(self.value("SZ"))
        moves = re.findall(r";\s*([BW])\[([a-z]*)\]", self.text)
        self.moves = [[colour, self.point(at)] for colour, at in moves]

    def value(self, name: str) -> str:
        return str(re.findall(name + r"((?:\[[^\]]*\])+)", self.text + name + "[]")[0][1:-1])

    def point(self, at: str) -> str:
        return f"{COLUMNS[ord(at[0]) - 97]}{self.size + 97 - ord(at[1])}" if at else "pass"

    def query(self, visits: int) -> dict[str, object]:
        """A request to KataGo for every position."""
        return {
            "id": str(self.path),
            "boardXSize": self.size,
            "boardYSize": self.size,
            "rules": self.value("RU").lower(),
            "komi": float(self.value("KM")),
            "initialStones": [["B", self.point(at)] for at in self.value("AB").split("][") if at],
            "moves": self.moves,
            "analyzeTurns": list(range(len(self.moves) + 1)),
            "maxVisits": visits,
            "includeOwnership": True,
        }


def judge(game: Game, katago: str, model: Path, visits: int) -> list[tuple[float, float]]:
    """Black's chance and lead in each position. They are kept beside the game, as they are slow to find."""
    kept = game.path.with_suffix(f".{model.name.split('.')[0]}-{visits}.jsonl")
    if not kept.exists():
        with tempfile.NamedTemporaryFile("w", suffix=".cfg") as config:
            print(SETTINGS, file=config, flush=True)
            command = [katago, "analysis", "-model", str(model), "-config", config.name]
            query = json.dumps(game.query(visits)) + "\n"
            kept.write_text(subprocess.run(command, input=query, capture_output=True, text=True, check=True).stdout)
    answers = sorted(map(json.loads, kept.read_text().splitlines()), key=lambda answer: answer["turnNumber"])
    return [(answer["rootInfo"]["winrate"], answer["rootInfo"]["scoreLead"]) for answer in answers]


def flag(game: Game, ponnuki: str) -> tuple[dict[int, str], float]:
    """The idea of each move that the coach calls a mistake, by its number, and the processor seconds that it took."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    lines = subprocess.run([ponnuki, "--json", "review", game.path], capture_output=True, text=True, check=True).stdout
    seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    return {line["move"]: line["idea"] for line in map(json.loads, lines.splitlines())}, seconds


@dataclass
class Tally:
    seconds: list[float] = field(default_factory=list)
    losses_of_flagged: list[float] = field(default_factory=list)
    named: list[bool] = field(default_factory=list)
    great_found: list[bool] = field(default_factory=list)
    great_found_while_open: list[bool] = field(default_factory=list)

    def add(self, game: Game, standings: list[tuple[float, float]], ideas: dict[int, str]) -> None:
        self.named += [idea != "better-move" for idea in ideas.values()]
        for number, ((chance, before), (_, after)) in enumerate(pairwise(standings), 1):
            loss = before - after if game.moves[number - 1][0] == "B" else after - before
            if number in ideas:
                self.losses_of_flagged.append(loss)
            if loss >= GREAT_LOSS:
                self.great_found.append(number in ideas)
                if OPEN <= chance <= 1 - OPEN:
                    self.great_found_while_open.append(number in ideas)

    def report(self) -> str:
        rows = {
            "Flagged, and lose two points or more": [loss >= 2 for loss in self.losses_of_flagged],
            "Flagged, and lose three or more": [loss >= 3 for loss in self.losses_of_flagged],
            "Lose ten or more, and are flagged": self.great_found,
            "The same while the game is open": self.great_found_while_open,
            "Flagged, with a named idea": self.named,
        }
        lines = [f"{name}: {sum(row)} of {len(row)}, {sum(row) / max(len(row), 1):.0%}" for name, row in rows.items()]
        mean = sum(self.seconds) / len(self.seconds)
        return "\n".join([*lines, f"Processor seconds a game: {mean:.1f}, and {max(self.seconds):.1f} at most"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ponnuki", help="a release build of Ponnuki")
    parser.add_argument("katago", help="KataGo's program")
    parser.add_argument("model", type=Path, help="its network")
    parser.add_argument("games", nargs="+", type=Path)
    parser.add_argument("--visits", type=int, default=32)
    arguments = parser.parse_args()
    tally = Tally()
    for game in map(Game, arguments.games):
        standings = judge(game, arguments.katago, arguments.model, arguments.visits)
        ideas, seconds = flag(game, arguments.ponnuki)
        tally.seconds.append(seconds)
        tally.add(game, standings, ideas)
    print(tally.report())


if __name__ == "__main__":
    main()
