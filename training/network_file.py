"""Reads and writes version 8 of KataGo's network files, the format of its g170 networks and of ours."""

import gzip
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TypeAlias, cast

import numpy as np
import torch
from model import GLOBALS, PLANES, Block, Design, Network, Norm, Pooling
from torch import Tensor

VERSION = 8
BINARY = b"@BIN@"

# A word of the file, or a run of weights in the file's order. The tensors are views, so reading fills the network.
Item: TypeAlias = str | int | Tensor


def convolution(name: str, weight: Tensor) -> Iterator[Item]:
    outputs, inputs, side, _ = weight.shape
    yield from (name, side, side, inputs, outputs, 1, 1, weight.permute(2, 3, 1, 0))


def dense(name: str, weight: Tensor, bias: Tensor | None = None) -> Iterator[Item]:
    yield from (name, weight.shape[1], weight.shape[0], weight.T)
    if bias is not None:
        yield from (f"{name}.bias", len(bias), bias)


def pooling(name: str, layer: Pooling) -> Iterator[Item | Norm]:
    yield from convolution(f"{name}.pooled", layer.convolution.weight)
    yield layer.norm
    yield from dense(f"{name}.to_bias", layer.to_bias.weight)


def layout(network: Network) -> Iterator[Item | Norm]:
    """Everything that follows the file's name, in order."""
    design = network.design
    yield from (VERSION, PLANES, GLOBALS, "trunk", design.blocks, design.channels, design.channels)
    yield from (design.channels - design.pooled_channels, design.pooled_channels, design.pooled_channels)
    yield from convolution("stem", network.stem.weight)
    yield from dense("globals", network.globals.weight)
    for index, block in enumerate(cast("list[Block]", network.blocks)):
        name = f"block{index}"
        yield from ("ordinary_block" if block.pooling is None else "gpool_block", name, block.first_norm)
        yield from convolution(f"{name}.first", block.first.weight)
        if block.pooling is not None:
            yield from pooling(name, block.pooling)
        yield block.second_norm
        yield from convolution(f"{name}.second", block.second.weight)
    yield from (network.last_norm, "policy")
    yield from convolution("policy.local", network.policy_local.weight)
    yield from pooling("policy", network.policy_pooling)
    yield network.policy_norm
    yield from convolution("policy.points", network.policy.weight[:1, :, None, None])
    yield from dense("policy.pass", network.passing.weight[:1])
    yield "value"
    yield from convolution("value.local", network.value_local.weight)
    yield network.value_norm
    yield from dense("value.hidden", network.value_hidden.weight, network.value_hidden.bias)
    yield "value.activation"
    yield from dense("value.outcome", network.outcome.weight, network.outcome.bias)
    yield from dense("value.score", network.score.weight, network.score.bias)
    yield from convolution("value.ownership", network.ownership.weight[:, :, None, None])


@torch.no_grad()
def write(network: Network, name: str, path: Path) -> None:
    """Writes a network. The large kernels are rounded to bfloat16, so that gzip nearly halves the file."""
    items: list[Item] = [name]
    for item in layout(network):
        if isinstance(item, Norm):
            count = len(item.scale)
            items += [
                "norm",
                count,
                "1e-20",
                1,
                1,
                torch.zeros(count),
                torch.ones(count),
                item.scale,
                item.bias,
                "relu",
            ]
        else:
            items.append(item)
    lines = []
    for item in items:
        if isinstance(item, Tensor):
            rounded = item.bfloat16().float() if item.numel() > 20_000 else item
            lines.append(BINARY + rounded.cpu().contiguous().numpy().astype("<f4").tobytes())
        else:
            lines.append(str(item).encode())
    path.write_bytes(gzip.compress(b"\n".join(lines) + b"\n", compresslevel=6, mtime=0))


class Words:
    """The words and the runs of weights of a binary file, one after another."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self.offset = 0

    def word(self) -> str:
        found = re.compile(rb"\s*(\S+)").match(self.data, self.offset)
        if found is None:
            raise ValueError("the network's file ends early")
        self.offset = found.end()
        return found[1].decode()

    def floats(self, count: int) -> Tensor:
        start = self.data.index(BINARY, self.offset) + len(BINARY)
        self.offset = start + 4 * count
        return torch.from_numpy(np.frombuffer(self.data, "<f4", count, start).copy())

    def norm(self, norm: Norm) -> None:
        _, _, epsilon, has_scale, has_bias = [self.word() for _ in range(5)]
        count = len(norm.scale)
        mean = self.floats(count)
        deviation = (self.floats(count) + float(epsilon)).sqrt()
        norm.scale.copy_((self.floats(count) if has_scale == "1" else 1) / deviation)
        norm.bias.copy_((self.floats(count) if has_bias == "1" else 0) - norm.scale * mean)
        self.word()


def design_of(data: bytes) -> Design:
    """The sizes of the network in a file, from the words before its weights."""
    header = data[:1000].split()
    if header[1] != str(VERSION).encode() or BINARY not in data:
        raise ValueError(f"the teacher must be a .bin.gz file of version {VERSION}, such as a g170 network")
    kinds = re.findall(rb"\n(ordinary|gpool)_block\n", data)
    layers = re.findall(rb"\n(\d+)\n(\d+)\n@BIN@", data)
    # Counting back: the ownership, then the score, the outcome and the hidden layer, whose biases have only one size.
    head_inputs, value_width = layers[-4]
    return Design(
        blocks=len(kinds),
        channels=int(header[6]),
        pooling_blocks=tuple(index for index, kind in enumerate(kinds) if kind == b"gpool"),
        stem_side=int(header[12]),
        pooled_channels=int(header[10]),
        head_channels=int(head_inputs) // 3,
        value_width=int(value_width),
    )


@torch.no_grad()
def read(path: Path) -> Network:
    data = gzip.decompress(path.read_bytes())
    network = Network(design_of(data))
    words = Words(data)
    words.word()
    for item in layout(network):
        if isinstance(item, Norm):
            words.norm(item)
        elif isinstance(item, Tensor):
            item.copy_(words.floats(item.numel()).view(item.shape))
        elif (word := words.word()) != str(item) and isinstance(item, int):
            raise ValueError(f"{path} has {word} at byte {words.offset}, where {item} was expected")
    network.eval().requires_grad_(False)
    return network
