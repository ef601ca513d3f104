"""Going through a page's blocks, which nest."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from entityscope.app.pages.blocks import Block, Blocks, Group


def flatten(blocks: Blocks) -> Iterator[Block]:
    """Every block in reading order, each group before what it holds."""
    for block in filter(None, blocks):
        yield block
        if isinstance(block, Group):
            yield from flatten(block.blocks)


def mapped(blocks: Blocks, change: Callable[[Block], Block | None]) -> Blocks:
    """With each block changed, at any depth."""
    for block in filter(None, blocks):
        yield replace(block, blocks=mapped(block.blocks, change)) if isinstance(block, Group) else change(block)
