"""Infrared and visible image fusion. Each function imports what it needs when it is called, so this is instant."""

__version__ = "0.1.0"

from .api.aligning import align
from .api.fusing import demo, export, fuse, load
from .api.jobs import fuse_all
from .api.scoring import detect, evaluate
from .api.training import bench, train
from .files.errors import FusionError

__all__ = ["FusionError", "align", "bench", "demo", "detect", "evaluate", "export", "fuse", "fuse_all", "load", "train"]
