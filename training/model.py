"""The network as PyTorch runs it, for the teacher and the student alike. `engine/network` runs the same layers."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

PLANES = 22
GLOBALS = 19
SCORE_UNIT = 20.0


@dataclass(frozen=True)
class Design:
    """The sizes of a network."""

    blocks: int
    channels: int
    pooling_blocks: tuple[int, ...]
    stem_side: int = 3
    pooled_channels: int = 32
    head_channels: int = 32
    value_width: int = 96


class Opinion(NamedTuple):
    """What a network says of a batch, from the mover's side. All but the scores are logits."""

    policy: Tensor
    softer_policy: Tensor
    outcome: Tensor
    score: Tensor
    score_spread: Tensor
    lead: Tensor
    ownership: Tensor


def convolution(inputs: int, outputs: int, side: int, gain: float = 1.0) -> nn.Conv2d:
    layer = nn.Conv2d(inputs, outputs, side, padding=side // 2, bias=False)
    nn.init.normal_(layer.weight, std=gain * (2 / (inputs * side * side)) ** 0.5)
    return layer


def per_point(vectors: Tensor) -> Tensor:
    return vectors[:, :, None, None]


class Norm(nn.Module):
    """A scale and a bias for each channel, then ReLU. It keeps no statistics, so boards of any size share a batch."""

    def __init__(self, channels: int, scale: float = 1.0) -> None:
        super().__init__()
        self.scale = nn.Parameter(torch.full((channels,), scale))
        self.bias = nn.Parameter(torch.zeros(channels))

    def forward(self, planes: Tensor, mask: Tensor) -> Tensor:
        activated = functional.relu(planes * per_point(self.scale[None]) + per_point(self.bias[None]))
        return (activated * mask).to(planes.dtype)


def mean_and_size(planes: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
    """The mean of each channel over the board, and a number that is 0.5 for 19×19 and −0.5 for 9×9."""
    area = mask.sum((2, 3), dtype=torch.float32)
    return planes.sum((2, 3), dtype=torch.float32) / area, (area.sqrt() - 14) / 10


class Pooling(nn.Module):
    """Sums up the whole board, and turns that into a bias for each channel."""

    def __init__(self, inputs: int, pooled: int, outputs: int, side: int) -> None:
        super().__init__()
        self.convolution = convolution(inputs, pooled, side)
        self.norm = Norm(pooled)
        self.to_bias = nn.Linear(3 * pooled, outputs, bias=False)

    def forward(self, planes: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        source = self.norm(self.convolution(planes), mask)
        mean, size = mean_and_size(source, mask)
        # Once compiled, the gradient of amax can find no point equal to the rounded maximum, and divides by zero.
        highest = source.flatten(2).max(2).values if self.training else source.amax((2, 3))
        summary = torch.cat([mean, mean * size, highest.float()], 1)
        return per_point(self.to_bias(summary)), summary


class Block(nn.Module):
    def __init__(self, design: Design, index: int) -> None:
        super().__init__()
        pools = index in design.pooling_blocks
        middle = design.channels - design.pooled_channels * pools
        # The trunk's variance grows with each block that is added to it.
        self.first_norm = Norm(design.channels, (1 + index / 4) ** -0.5)
        self.first = convolution(design.channels, middle, 3)
        self.pooling = Pooling(design.channels, design.pooled_channels, middle, 3) if pools else None
        self.second_norm = Norm(middle, 0.5)
        self.second = convolution(middle, design.channels, 3, gain=0.5)

    def forward(self, trunk: Tensor, mask: Tensor) -> Tensor:
        planes = self.first_norm(trunk, mask)
        middle = self.first(planes)
        if self.pooling is not None:
            middle = middle + self.pooling(planes, mask)[0]
        result: Tensor = trunk + self.second(self.second_norm(middle, mask))
        return result


class Network(nn.Module):
    def __init__(self, design: Design) -> None:
        super().__init__()
        self.design = design
        heads = design.head_channels
        self.stem = convolution(PLANES, design.channels, design.stem_side, gain=1.5)
        self.globals = nn.Linear(GLOBALS, design.channels, bias=False)
        self.blocks = nn.ModuleList(Block(design, index) for index in range(design.blocks))
        self.last_norm = Norm(design.channels, (1 + design.blocks / 4) ** -0.5)
        self.policy_local = convolution(design.channels, heads, 1)
        self.policy_pooling = Pooling(design.channels, heads, heads, 1)
        self.policy_norm = Norm(heads)
        # The second output of each is a softer policy, which only helps in training.
        self.policy = nn.Linear(heads, 2, bias=False)
        self.passing = nn.Linear(3 * heads, 2, bias=False)
        self.value_local = convolution(design.channels, heads, 1)
        self.value_norm = Norm(heads)
        self.value_hidden = nn.Linear(3 * heads, design.value_width)
        self.outcome = nn.Linear(design.value_width, 3)
        self.score = nn.Linear(design.value_width, 4)
        self.ownership = nn.Linear(heads, 1, bias=False)

    def forward(self, features: Tensor, globals_: Tensor) -> Opinion:
        """Judges square boards whose points are given as bits, row by row, with 0 for a point that is off the board."""
        side = round(features.shape[1] ** 0.5)
        bits = features.view(-1, side, side, 1) >> torch.arange(PLANES, device=features.device, dtype=torch.int32)
        # Komi needs more digits than the convolutions keep, and so does the score.
        bias = per_point(self.globals(globals_))
        precision = torch.float16 if features.is_cuda and not self.training else torch.bfloat16
        with torch.autocast(features.device.type, precision):
            planes = (bits & 1).permute(0, 3, 1, 2).float()
            mask = planes[:, :1]
            trunk = self.stem(planes)
            trunk = (trunk + bias).to(trunk.dtype)
            for block in self.blocks:
                trunk = block(trunk, mask)
            trunk = self.last_norm(trunk, mask)
            policy_bias, summary = self.policy_pooling(trunk, mask)
            policy = self.policy_norm(self.policy_local(trunk) + policy_bias, mask)
            value = self.value_norm(self.value_local(trunk), mask)
        logits = torch.cat([project(policy, self.policy), self.passing(summary)[:, None]], 1)
        mean, size = mean_and_size(value, mask)
        hidden = functional.relu(self.value_hidden(torch.cat([mean, mean * size, mean * (size * size - 0.1)], 1)))
        score = self.score(hidden)
        return Opinion(
            policy=logits[:, :, 0],
            softer_policy=logits[:, :, 1],
            outcome=self.outcome(hidden),
            score=score[:, 0] * SCORE_UNIT,
            score_spread=functional.softplus(score[:, 1]) * SCORE_UNIT,
            lead=score[:, 2] * SCORE_UNIT,
            ownership=project(value, self.ownership)[:, :, 0],
        )


def project(planes: Tensor, layer: nn.Linear) -> Tensor:
    """Applies `layer` at every point. With so few outputs, a sum is faster than a matrix product."""
    points = planes.permute(0, 2, 3, 1).flatten(1, 2)
    return (points[:, :, None, :] * layer.weight).sum(3)
