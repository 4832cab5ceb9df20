"""Positions from games under way, with the teacher's opinion of each."""

import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import torch
from model import GLOBALS, PLANES, Opinion
from torch import Tensor

SIDE = 19
POINTS = SIDE * SIDE
# The logit of an illegal move. It stays finite in half precision.
IMPOSSIBLE = -10_000.0


class Examples(NamedTuple):
    """Positions and their labels, a row for each."""

    features: Tensor
    globals: Tensor
    policy: Tensor
    ownership: Tensor
    outcome: Tensor
    scores: Tensor


def legal_moves(features: Tensor) -> Tensor:
    """Whether each point may be played, and last the pass."""
    legal = (features >> PLANES) & 1 == 1
    return torch.cat([legal, torch.ones_like(legal[:, :1])], 1)


class Games:
    """The program in `training/games`, which plays its next turns while the student learns."""

    def __init__(self, program: Path, records: Path, count: int, seed: int) -> None:
        self.count = count
        command = [str(program.resolve()), str(records), str(count), str(seed)]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, pipesize=1 << 20)
        self.exchanges = ThreadPoolExecutor(1)
        self.next_positions = self.exchanges.submit(self.exchange, b"")

    def exchange(self, answers: bytes) -> Tensor:
        assert self.process.stdin is not None and self.process.stdout is not None
        self.process.stdin.write(answers)
        self.process.stdin.flush()
        size = 4 * self.count * (POINTS + GLOBALS + 1)
        data = bytearray(self.process.stdout.read(size))
        if len(data) < size:
            raise RuntimeError("the program that plays the games has ended")
        return torch.frombuffer(data, dtype=torch.int32).view(self.count, -1)

    @torch.no_grad()
    def take_turns(self, teacher: Callable[[Tensor, Tensor], Opinion], device: torch.device) -> Examples:
        """Labels every game's position, and has each go on by a move drawn from the teacher's policy."""
        words = self.next_positions.result().to(device)
        features = words[:, :POINTS].contiguous()
        floats = words[:, POINTS:].view(torch.float32)
        globals_ = floats[:, :GLOBALS].contiguous()
        opinion = teacher(features, globals_)
        policy = opinion.policy.masked_fill(~legal_moves(features), IMPOSSIBLE).log_softmax(1)
        noise = torch.empty_like(policy).exponential_().clamp_min(1e-20).log()
        moves = (policy / floats[:, GLOBALS:] - noise).argmax(1)
        answers = torch.stack([moves.float(), opinion.lead], 1).cpu().numpy().tobytes()
        self.next_positions = self.exchanges.submit(self.exchange, answers)
        scores = torch.stack([opinion.lead, opinion.score, opinion.score_spread], 1)
        return Examples(features, globals_, policy.half(), opinion.ownership.half(), opinion.outcome, scores)

    def close(self) -> None:
        self.next_positions.result()
        self.process.communicate()


class Window:
    """The latest examples, from which batches are drawn in any of the eight symmetries."""

    def __init__(self, first: Examples, rounds: int) -> None:
        self.round_size = len(first.features)
        self.rows = Examples(*(column.new_empty(rounds * self.round_size, *column.shape[1:]) for column in first))
        self.added = 0
        grid = torch.arange(POINTS, device=first.features.device).view(SIDE, SIDE)
        views = [turned.rot90(turns).flatten() for turned in (grid, grid.T) for turns in range(4)]
        self.symmetries = torch.nn.functional.pad(torch.stack(views), (0, 1), value=POINTS)
        self.add(first)

    def add(self, examples: Examples) -> None:
        start = self.added % len(self.rows.features)
        for rows, column in zip(self.rows, examples, strict=True):
            rows[start : start + self.round_size] = column
        self.added += self.round_size

    def draw(self, count: int) -> Examples:
        device = self.symmetries.device
        chosen = torch.randint(min(self.added, len(self.rows.features)), (count,), device=device)
        batch = Examples(*(column[chosen] for column in self.rows))
        moves = self.symmetries[torch.randint(8, (count,), device=device)]
        points = moves[:, :POINTS]
        return batch._replace(
            features=batch.features.gather(1, points),
            policy=batch.policy.gather(1, moves),
            ownership=batch.ownership.gather(1, points),
        )
