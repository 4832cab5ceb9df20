"""Muon for the trunk's kernels, and AdamW for the rest.

Muon is Keller Jordan's: each kernel steps along the orthogonal matrix nearest to its momentum. It needs several times
fewer examples than Adam alone.
"""

from collections import defaultdict

import torch
from model import Network
from torch import Tensor

KERNEL_RATE = 0.006
KERNEL_DECAY = 0.025
MOMENTUM = 0.93
OTHER_RATE = 0.0015


def orthogonalise(matrices: Tensor) -> Tensor:
    """Brings the singular values of wide matrices near to 1, by five steps of a Newton-Schulz iteration."""
    result = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)
    result = result.bfloat16() if result.is_cuda else result
    for _ in range(5):
        gram = result @ result.mT
        result = torch.baddbmm(result, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), result, beta=3.4445)
    return result.float()


class Optimiser:
    def __init__(self, network: Network) -> None:
        self.parameters = list(network.parameters())
        by_shape: dict[torch.Size, list[Tensor]] = defaultdict(list)
        others: list[Tensor] = []
        for name, parameter in network.named_parameters():
            is_kernel = name.startswith("blocks") and parameter.dim() == 4
            (by_shape[parameter.shape] if is_kernel else others).append(parameter)
        self.kernels = list(by_shape.values())
        self.momenta = [
            torch.zeros_like(torch.stack([as_matrix(kernel) for kernel in group])) for group in self.kernels
        ]
        self.adam = torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=0.01, fused=True)

    @torch.no_grad()
    def step(self, pace: float) -> None:
        """Follows the gradients, at a share of the full learning rates, and then forgets them."""
        torch.nn.utils.clip_grad_norm_(self.parameters, 10.0)
        self.adam.param_groups[0]["lr"] = OTHER_RATE * pace
        self.adam.step()
        for group, momentum in zip(self.kernels, self.momenta, strict=True):
            gradients = torch.stack([as_matrix(kernel.grad) for kernel in group if kernel.grad is not None])
            momentum.lerp_(gradients, 1 - MOMENTUM)
            updates = orthogonalise(gradients.lerp(momentum, MOMENTUM))
            matrices = [as_matrix(kernel) for kernel in group]
            torch._foreach_mul_(matrices, 1 - KERNEL_RATE * KERNEL_DECAY * pace)
            torch._foreach_add_(matrices, updates.unbind(), alpha=-KERNEL_RATE * pace)
        for parameter in self.parameters:
            parameter.grad = None


def as_matrix(kernel: Tensor) -> Tensor:
    """A view of a kernel whose channels come last in memory, with a row for each output."""
    return kernel.detach().permute(0, 2, 3, 1).view(len(kernel), -1)
