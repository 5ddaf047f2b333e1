"""Infrared and visible image fusion. Each function imports what it needs when it is called, so this is instant."""

__version__ = "0.2.0"

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .api.aligning import align
from .api.fusing import demo, export, fuse, load
from .api.jobs import fuse_all
from .api.scoring import detect, evaluate, figure, score
from .api.training import bench, train
from .files.errors import FusionError

if TYPE_CHECKING:
    from .data.loader import PairDataset as PairDataset

__all__ = [
    "FusionError",
    "align",
    "bench",
    "demo",
    "detect",
    "evaluate",
    "export",
    "figure",
    "fuse",
    "fuse_all",
    "load",
    "score",
    "train",
]


def __getattr__(name: str) -> Any:
    if name == "PairDataset":  # it needs torch, so it is imported on first use, and not by `import *`
        return import_module("tafusion.data.loader").PairDataset
    raise AttributeError(f"module 'tafusion' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "PairDataset", "__version__"]
