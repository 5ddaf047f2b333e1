"""`make test-lite`: install tafusion-lite where there is nothing else, and fuse with it."""

import os
import subprocess
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).parent.parent
MOST_MEGABYTES = 700
SCENES = "from tafusion.data.synthetic import write_scenes; write_scenes('pairs', 2, (320, 240))"
NO_TORCH = "import importlib.util, sys; sys.exit(importlib.util.find_spec('torch') is not None)"

with tempfile.TemporaryDirectory() as folder:
    home = Path(folder, "venv")
    venv.create(home, with_pip=True)
    python = home / ("Scripts" if os.name == "nt" else "bin") / "python"
    subprocess.run([python, "-m", "pip", "install", "--quiet", ROOT / "lite"], check=True)
    megabytes = sum(path.stat().st_size for path in home.rglob("*") if path.is_file()) / 1e6
    print(f"tafusion-lite takes {megabytes:.0f} MB")
    assert megabytes < MOST_MEGABYTES

    for program in (NO_TORCH, SCENES):
        subprocess.run([python, "-I", "-c", program], cwd=folder, check=True)
    for line in ("fuse pairs -o fused", "fuse pairs -o painted -m palette --scale-bar", "demo"):
        subprocess.run([python, "-I", "-m", "tafusion", *line.split()], cwd=folder, check=True)
    for line in ("fuse pairs -o no -m bdmfuse", "fuse pairs -o no --detect detr", "evaluate pairs -o no", "bench"):
        ended = subprocess.run(
            [python, "-I", "-m", "tafusion", *line.split()], cwd=folder, capture_output=True, text=True
        )
        assert ended.returncode == 1 and "pip install ." in ended.stderr, (line, ended.stderr)
