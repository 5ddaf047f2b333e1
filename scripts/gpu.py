"""`make gpu`: all that can run on a GPU, once, and a table of how it went. With no GPU it runs small on the CPU."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from tabulate import tabulate

from tafusion.data.cameras import write_clip
from tafusion.data.synthetic import scene, write_scenes
from tafusion.files.disk import write_text
from tafusion.methods.registry import METHODS, build
from tafusion.training.train import PLANS

ROOT = Path(__file__).parent.parent
TAFUSION = [sys.executable, "-m", "tafusion"]
GPU = torch.cuda.is_available()
DEVICE = "cuda" if GPU else "cpu"
SIZE, PAIRS, FRAMES = ((640, 480), 6, 24) if GPU else ((96, 64), 2, 2)  # a graph is recorded at the third pair
AT_ONCE = 6 if GPU else 1  # most of a short job is Python starting up, which other cores can do meanwhile
PATIENCE = 240  # seconds for one job, so that a hang cannot take the whole run with it
TEST = """
import pathlib, sys, nbdev.test
passed, seconds = nbdev.test.test_nb(pathlib.Path(sys.argv[1]), skip_flags=["real"])
sys.exit(not passed)
"""

Job = tuple[str, list[str]]


@dataclass
class Done:
    """How one job went."""

    name: str
    passed: bool
    seconds: float
    output: str
    errors: str


def run(job: Job, folder: Path) -> Done:
    """Run one job in `folder`."""
    name, command = job
    search = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    environment = os.environ | {"PYTHONPATH": search, "MPLBACKEND": "Agg", "TAFUSION_CACHE": str(folder)}
    start = time.perf_counter()
    try:
        ended = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=PATIENCE)
        passed, output, errors = ended.returncode == 0, ended.stdout, ended.stderr
    except subprocess.TimeoutExpired:
        passed, output, errors = False, "", f"stopped after {PATIENCE} s"
    print("ok    " if passed else "FAILED", name, flush=True)
    return Done(name, passed, time.perf_counter() - start, output, errors)


def command(name: str, line: str) -> Job:
    """A tafusion command on the device."""
    return name, [*TAFUSION, *line.split(), "--device", DEVICE]


def write_card(folder: Path) -> None:
    """A labelled set in `pairs`, and in `card` the same images beside a pair of videos."""
    write_scenes(folder / "pairs", PAIRS, SIZE)
    write_scenes(folder / "card", PAIRS, SIZE)
    street = scene(size=SIZE)
    for side, image in (("ir", street.ir), ("vi", street.vis)):
        write_clip(folder / f"card/{side}/clip.mp4", [np.roll(image, 2 * step, 1) for step in range(FRAMES)])


def jobs() -> list[Job]:
    """The checks, the slowest first."""
    found = []
    notebooks = sorted((ROOT / "nbs").rglob("*.ipynb"))
    flagged = [path for path in notebooks if '"#| cuda' in path.read_text(encoding="utf-8")]
    for path in flagged if GPU else flagged[:1]:  # on a CPU those cells do nothing, so one shows that they can be run
        found.append((f"`cuda` tests of {path.stem}", [sys.executable, "-c", TEST, str(path)]))
    yolo = "--detector yolo11n.yaml --epochs 1 --size 64 --no-baselines -m detection"
    found.append(command("detect with YOLO11n", f"detect pairs -o yolo {yolo}"))
    found.append(command("detect with DETR", "detect pairs -o detr --no-baselines -m detection --limit 2"))
    found.append(command("evaluate", "evaluate pairs -o scores -m fast"))
    small = f"--steps 4 --batch 2 --crops 2 --size {192 if GPU else 48}"
    trained = [(name, goal, "") for name in METHODS if build(name).tensors for goal in PLANS[build(name).module.learns]]
    for number, (name, goal, flag) in enumerate([*trained, ("diffusion", "two-source", "--through-decoder")]):
        line = f"train pairs -o {number}.safetensors -m {name} --objective {goal} {small} {flag}"
        found.append(command(f"train {name}, {goal} {flag}", line))
    found += [command(f"a folder and a video with {name}", f"fuse card -o {name} -m {name}") for name in METHODS]
    return found


def benchmarks() -> list[Job]:
    """The timings, which run alone."""
    vga, both = ("--size 640x480", "--size 640x480 --size 1920x1080") if GPU else ("--size 96x64",) * 2
    seconds = f"--seconds {2 if GPU else 0.1}"
    return [
        command("bench", f"bench -m highlight -m fast -m detection {both} {seconds}"),
        command("bench of the papers' methods", f"bench -m diffusion -m bdmfuse {vga} {seconds}"),
        command("bench of diffusion at 4 steps", f"bench -m diffusion --steps 4 {vga} {seconds}"),
    ]


def report(checks: list[Done], timings: list[Done]) -> str:
    """The table, the timings, and the end of what each failure said."""
    rows = [(done.name, "passed" if done.passed else "FAILED", f"{done.seconds:.0f}") for done in checks + timings]
    parts = [f"# tafusion on {torch.cuda.get_device_name() if GPU else 'a CPU, small'}, torch {torch.__version__}"]
    parts.append(tabulate(rows, ["Job", "Result", "Seconds"], "github"))
    parts += [f"## {done.name}\n\n{done.output.strip()}" for done in timings if done.passed]
    failures = [done for done in checks + timings if not done.passed]
    parts += [f"## {done.name} failed\n\n```\n{(done.output + done.errors)[-3000:]}\n```" for done in failures]
    return "\n\n".join(parts) + "\n"


def main() -> int:
    """Run it all, and write the report after each part, in case the next is cut short."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", nargs="?", type=Path, default=ROOT / "out/gpu.md")
    path = parser.parse_args().report
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(AT_ONCE) as pool:
        write_card(folder := Path(name))
        checks = list(pool.map(lambda job: run(job, folder), jobs()))
        write_text(path, report(checks, []))
        timings = [run(job, folder) for job in benchmarks()]
    write_text(path, text := report(checks, timings))
    print(text)
    return int(not all(done.passed for done in checks + timings))


if __name__ == "__main__":
    sys.exit(main())
