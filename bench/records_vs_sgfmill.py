"""Compares the CPU time that Ponnuki and sgfmill take to read and replay the same SGF files.

    pip install sgfmill
    python bench/records_vs_sgfmill.py FOLDER [--every N]

Each side opens every file, parses it, and plays out the main line with captures. The two must agree
on the numbers of games and moves. Runs on Linux and macOS; peak memory is measured on Linux.
"""

import argparse
import json
import resource
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from sgfmill import boards, sgf

ROOT = Path(__file__).resolve().parent.parent
EXAMPLE = "replay_speed"


@dataclass
class Run:
    """What one side found, and the user and system time that it took."""

    games: int = 0
    moves: int = 0
    stones: int = 0
    seconds: float = 0.0
    peak_kb: int | None = None


def build() -> Path:
    """Builds our side for release, and returns the program."""
    command = ["cargo", "build", "--release", "-p", "ponnuki-records", "--example", EXAMPLE]
    command.append("--message-format=json-render-diagnostics")
    output = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout
    programs = (json.loads(line).get("executable") for line in output.splitlines())
    return Path(next(program for program in programs if program))


def children_seconds() -> float:
    """The CPU time of all the child processes that have ended."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run_ponnuki(program: Path, files: list[Path]) -> Run:
    """Times our whole process, its start included."""
    names = "".join(f"{file}\n" for file in files)
    start = children_seconds()
    output = subprocess.run([program], input=names, check=True, stdout=subprocess.PIPE, text=True).stdout
    return Run(**json.loads(output), seconds=children_seconds() - start)


def run_sgfmill(files: list[Path]) -> Run:
    """Times sgfmill's work alone, without the start of Python or the counting of stones."""
    run = Run()
    for file in files:
        start = time.process_time()
        game = sgf.Sgf_game.from_bytes(file.read_bytes())
        board = boards.Board(game.get_size())
        for node in game.main_sequence_iter():
            if node.has_setup_stones():
                board.apply_setup(*node.get_setup_stones())
            try:
                colour, point = node.get_move()
                if point is not None:
                    board.play(*point, colour)
                run.moves += colour is not None
            except ValueError:
                # A few games have a move off the board or on a stone.
                run.moves += 1
        run.seconds += time.process_time() - start
        run.games += 1
        run.stones += len(board.list_occupied_points())
    return run


def main() -> int:
    """Runs both sides and prints the comparison."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, help="searched for *.sgf, subfolders included")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth file")
    parser.add_argument("--program", type=Path, help=f"a release build of the {EXAMPLE} example, to skip building")
    arguments = parser.parse_args()
    if arguments.every < 1:
        parser.error("--every must be 1 or more")
    files = sorted(arguments.folder.rglob("*.sgf"))[:: arguments.every]
    if not files:
        parser.error(f"there is no .sgf file in {arguments.folder}")

    program = arguments.program.resolve() if arguments.program else build()
    # Reading every file first spares whichever side runs first from filling the disk cache.
    sizes = [len(file.read_bytes()) for file in files]
    ours, theirs = run_ponnuki(program, files), run_sgfmill(files)

    print(f"{len(files):,} files, {sum(sizes) / 1e6:.1f} MB; the largest is {max(sizes) / 1e3:.1f} kB")
    for name, run in (("ponnuki", ours), ("sgfmill", theirs)):
        print(f"{name}: {run.seconds:.3f} s of CPU, {run.moves:,} moves, {run.stones:,} stones at the end")
    if (ours.games, ours.moves) != (theirs.games, theirs.moves):
        print("The two sides did not replay the same moves.", file=sys.stderr)
        return 1
    print(f"ratio: {theirs.seconds / ours.seconds:.1f} times as fast")
    if ours.peak_kb is not None:
        print(f"ponnuki's peak memory: {ours.peak_kb * 1024 / 1e6:.1f} MB")
    return 0


if __name__ == "__main__":
    sys.exit(main())
