"""Teaches Ponnuki's network to judge positions as one of KataGo's does. `training/run` installs what it needs."""

import argparse
import time
from pathlib import Path

import network_file
import torch
from model import Design, Network, Opinion
from optimiser import Optimiser
from positions import IMPOSSIBLE, Examples, Games, Window, legal_moves
from torch import Tensor
from torch.nn import functional

# The learning rates suit this many positions in a step, and are scaled for any other number.
USUAL_BATCH = 768
# How often each position is learned from, on average.
REUSE = 3
# The window holds the positions of so many turns, and learning waits for a tenth of them.
WINDOW_TURNS = 400
WARM_UP_STEPS = 200
# The learning rate falls in a straight line to nothing over this last share of the time.
COOLING = 0.75
SAVE_SECONDS = 30
WEIGHTS = {"policy": 1.0, "softer": 2.0, "outcome": 1.5, "ownership": 20.0, "lead": 0.04, "score": 0.006}


def divergence(logits: Tensor, target_logits: Tensor) -> Tensor:
    target = target_logits.log_softmax(1)
    return (target.exp() * (target - logits.log_softmax(1))).sum(1).mean()


def losses(opinion: Opinion, batch: Examples) -> Tensor:
    """How far the student is from the teacher, in the order of WEIGHTS. Each is 0 where they agree."""
    illegal = ~legal_moves(batch.features)
    on_board = (batch.features & 1).float()
    # Ownership is the hyperbolic tangent of its logit, which is a sigmoid of twice that.
    owner_logits = 2 * batch.ownership.float()
    cross_entropy = functional.binary_cross_entropy_with_logits
    ownership = cross_entropy(2 * opinion.ownership, owner_logits.sigmoid(), reduction="none")
    ownership = ownership - cross_entropy(owner_logits, owner_logits.sigmoid(), reduction="none")
    lead, score, spread = batch.scores.unbind(1)
    # A point matters more in a close game.
    closeness = 1 / (1 + lead.abs() / 40)

    def score_error(found: Tensor, expected: Tensor) -> Tensor:
        return (closeness * functional.smooth_l1_loss(found, expected, reduction="none", beta=1.5)).mean()

    return torch.stack(
        [
            divergence(opinion.policy.masked_fill(illegal, IMPOSSIBLE), batch.policy.float()),
            divergence(opinion.softer_policy.masked_fill(illegal, IMPOSSIBLE), batch.policy.float() / 3),
            divergence(opinion.outcome, batch.outcome),
            ((ownership * on_board).sum(1) / on_board.sum(1)).mean(),
            score_error(opinion.lead, lead),
            score_error(opinion.score, score) + score_error(opinion.score_spread, spread),
        ]
    )


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("teacher", type=Path, help="a g170 network of KataGo's, as a .bin.gz file")
    parser.add_argument("records", type=Path, help="a folder of professional games in SGF")
    parser.add_argument("out", type=Path, help="the folder for checkpoint.pt and network.bin.gz")
    parser.add_argument("--minutes", type=float, required=True, help="how long to learn, earlier runs included")
    parser.add_argument("--batch", type=int, default=USUAL_BATCH, help="positions in a step; 32 suits a CPU")
    parser.add_argument("--blocks", type=int, default=12, help="the depth of the network")
    parser.add_argument("--channels", type=int, default=96, help="its width, a multiple of 32 from 64")
    parser.add_argument("--games-program", type=Path, required=True, help="the binary of training/games")
    return parser.parse_args()


def main() -> None:
    options = arguments()
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    torch.backends.cudnn.benchmark = True
    torch.manual_seed(1)
    design = Design(options.blocks, options.channels, pooling_blocks=tuple(range(3, options.blocks, 3)))
    student = Network(design)
    checkpoint = options.out / "checkpoint.pt"
    state = {"seconds": 0.0, "examples": 0}
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location="cpu")
        student.load_state_dict(saved.pop("weights"))
        state = saved
    seed = int(state["examples"]) + 1
    torch.manual_seed(seed)
    games = Games(options.games_program, options.records, 8 * options.batch, seed)
    teacher = network_file.read(options.teacher)
    for network in (teacher, student):
        network.to(device).to(memory_format=torch.channels_last)  # type: ignore[call-overload, unused-ignore]
    optimiser = Optimiser(student)
    weights = torch.tensor(list(WEIGHTS.values()), device=device)
    is_eager = device.type == "cpu"
    label = torch.compile(teacher, dynamic=False, disable=is_eager)

    @torch.compile(dynamic=False, disable=is_eager)
    def errors_on(batch: Examples) -> Tensor:
        return losses(student(batch.features, batch.globals), batch)

    def save() -> None:
        options.out.mkdir(parents=True, exist_ok=True)
        partial = options.out / "partial"
        torch.save({**state, "weights": student.state_dict()}, partial)
        partial.replace(checkpoint)
        network_file.write(student, f"ponnuki-b{design.blocks}c{design.channels}-s{state['examples']}", partial)
        partial.replace(options.out / "network.bin.gz")

    window = Window(games.take_turns(label, device), WINDOW_TURNS)
    for _ in range(WINDOW_TURNS // 10):
        window.add(games.take_turns(label, device))
    steps = 0
    began = time.monotonic()
    while state["seconds"] < 60 * options.minutes:
        totals = torch.zeros_like(weights)
        first_step = steps
        while (spent := time.monotonic() - began) < SAVE_SECONDS:
            left = 1 - (state["seconds"] + spent) / (60 * options.minutes)
            if left <= 0:
                break
            window.add(games.take_turns(label, device))
            for _ in range(8 * REUSE):
                steps += 1
                errors = errors_on(window.draw(options.batch))
                torch.autograd.backward(errors @ weights)
                optimiser.step((options.batch / USUAL_BATCH) ** 0.3 * min(1.0, steps / WARM_UP_STEPS, left / COOLING))
                totals += errors.detach()
        if not totals.isfinite().all():
            raise RuntimeError("the training has diverged; the checkpoint is from before that")
        # Saving counts too, so that a run ends when it was told to.
        began += spent
        state["seconds"] += spent
        state["examples"] += (steps - first_step) * options.batch
        means = (totals / max(steps - first_step, 1)).tolist()
        report = ", ".join(f"{name} {mean:.4f}" for name, mean in zip(WEIGHTS, means, strict=True))
        print(f"{state['seconds']:.0f} s, {state['examples']} examples: {report}", flush=True)
        save()
    games.close()


if __name__ == "__main__":
    main()
