"""`make bundle`: what `make gpu` needs on a machine that has torch but no network, as pieces in `bundle/`.

There, from a checkout, `cat PIECES/part-* | tar -x -C FOLDER` and then `bash FOLDER/run.sh [REPORT]`.
"""

import argparse
import shutil
import subprocess
import sys
import tarfile
import tempfile
from importlib.metadata import requires, version
from pathlib import Path

from huggingface_hub import snapshot_download
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tafusion.detectors.detr import DETR
from tafusion.methods.diffusion.vae import VAE_ID

ROOT = Path(__file__).parent.parent
PIECE = 59_000_000  # bytes; small enough for most ways of carrying files
THERE_ALREADY = ("torch", "torchvision", "triton", "nvidia", "cuda", "tafusion")
NOT_NEEDED = ("jupyterlab", "mypy", "ruff", "build", "types-", "torch==", "torchvision==")
RUN = """set -e
here=$(cd "$(dirname "$0")" && pwd)
python3 -m pip install --quiet --no-index --no-deps --target "$here/site" "$here"/wheels/*.whl
PYTHONPATH="$PWD:$here/site" HF_HUB_CACHE="$here/hub" HF_HUB_OFFLINE=1 python3 scripts/gpu.py "$@"
"""


def pip(*arguments: str) -> str:
    """Run pip, and return what it printed."""
    return subprocess.check_output([sys.executable, "-m", "pip", *arguments], text=True)


def needed() -> list[str]:
    """The pinned requirements and all that they need in turn, at the versions installed here, less torch's own."""
    pins = (ROOT / "requirements-dev.txt").read_text(encoding="utf-8").splitlines()
    waiting = [pin.partition("==")[0] for pin in pins if "==" in pin and not pin.startswith(NOT_NEEDED)]
    versions: dict[str, str] = {}
    while waiting:
        name = canonicalize_name(waiting.pop())
        if name not in versions and name.partition("-")[0] not in THERE_ALREADY:
            versions[name] = version(name)
            needs = map(Requirement, requires(name) or ())
            waiting += [need.name for need in needs if not need.marker or need.marker.evaluate({"extra": ""})]
    return [f"{name}=={number}" for name, number in versions.items()]


def main() -> None:
    """Gather the wheels and the models, and cut their archive into pieces."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", default="3.12", help="the version on that machine")
    platforms = [f"--platform=manylinux_2_{glibc}_x86_64" for glibc in range(5, 36)]
    platforms += [f"--platform=manylinux{year}_x86_64" for year in (1, 2010, 2014)]
    target = ["--only-binary=:all:", "--python-version", parser.parse_args().python, *platforms]
    with tempfile.TemporaryDirectory() as name, tempfile.TemporaryFile() as archive:
        pip("download", "--quiet", "--no-deps", *target, "--dest", f"{name}/wheels", *needed())
        Path(name, "run.sh").write_text(RUN, encoding="utf-8")
        with tarfile.open(fileobj=archive, mode="w", dereference=True) as tar:
            tar.add(name, ".")
            for model in (VAE_ID, DETR):
                snapshot = Path(snapshot_download(model, allow_patterns=["*.json", "*.safetensors"]))
                home = snapshot.parents[1]
                for part in (snapshot, home / "refs"):
                    tar.add(part, f"hub/{part.relative_to(home.parent)}")
        archive.seek(0)
        shutil.rmtree(ROOT / "bundle", ignore_errors=True)
        (ROOT / "bundle").mkdir()
        for number, piece in enumerate(iter(lambda: archive.read(PIECE), b"")):
            (ROOT / f"bundle/part-{number:02}").write_bytes(piece)


if __name__ == "__main__":
    main()
