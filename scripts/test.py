"""`make test`: lint, the export check, the manual's tables, types, and every notebook through `nbdev_test`."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from results import stale_pages

ROOT = Path(__file__).parent.parent


def sources() -> dict[Path, bytes]:
    """The notebooks and the files exported from them."""
    return {path: path.read_bytes() for path in [*notebooks(), *Path("tafusion").rglob("*.py")]}


def notebooks() -> list[Path]:
    """Every notebook."""
    return sorted(path for path in Path("nbs").rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts)


def check_export() -> None:
    """Fail if the package is not exactly what the notebooks export."""
    before = sources()
    subprocess.run(["nbdev_clean"], check=True)
    subprocess.run(["nbdev_export"], check=True)
    stale = [path for path, content in sources().items() if before.get(path) != content]
    for path, content in sources().items():
        origin = re.search(rb"File to edit: (\S+)\.\n", content) if path.suffix == ".py" else None
        stale += [path] if origin and not (path.parent / origin[1].decode()).exists() else []
    if stale:
        sys.exit(f"Stale, or left by a deleted notebook: {', '.join(map(str, stale))}. Run `make export` and commit.")


def flags() -> set[str]:
    """The kinds of test that can run here."""
    cuda = subprocess.run([sys.executable, "-c", "import torch; exit(not torch.cuda.is_available())"]).returncode == 0
    browser = shutil.which("chromium") or shutil.which("google-chrome")
    able = {"real": os.environ.get("TAFUSION_DATA"), "cuda": cuda, "browser": browser}
    return {flag for flag, present in able.items() if present}


def test_cells(notebook: Path) -> list[str | None]:
    """The flag, if any, of each cell that asserts something."""
    cells = json.loads(notebook.read_text(encoding="utf-8"))["cells"]
    code = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    tests = [text for text in code if re.search(r"\b(assert|test_\w+\(|check\()", text) and "| export" not in text]
    return [flag[1] if (flag := re.match(r"# ?\| (slow|cuda|real|browser)", text)) else None for text in tests]


def main() -> int:
    """Run everything, and end with a count of test cells. A failed notebook counts as one failure."""
    os.chdir(ROOT)
    if "--notebooks-only" not in sys.argv:
        for command in (["ruff", "format", "--check"], ["ruff", "check"]):
            subprocess.run(command, check=True)
        check_export()
        if stale := stale_pages():
            sys.exit(f"The tables of {', '.join(page.name for page in stale)} are stale. Run `make results`.")
        subprocess.run(["mypy"], check=True)

    enabled = flags()
    if missing := set(os.environ.get("TAFUSION_REQUIRE", "").split()) - enabled:
        sys.exit(f"These tests are required and would be skipped: {', '.join(sorted(missing))}")
    threads = str(max(1, (os.cpu_count() or 2) // 2))
    environment = os.environ | {"MPLBACKEND": "Agg", "OMP_NUM_THREADS": threads, "TAFUSION_TINY": "1"}
    command = ["nbdev_test", "--n_workers", "2", "--do_print", "--timing", "--flags", " ".join(enabled)]
    run = subprocess.run(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    print(run.stdout)

    failures = run.stdout.partition("nbdev Tests Failed")[2].partition("\n\n")[0]
    tested = notebooks()
    broken = [
        path for path in tested if path.name in failures or not re.search(rf"Completed .*{path.name}", run.stdout)
    ]
    cells = [flag for path in tested if path not in broken for flag in test_cells(path)]
    passed = sum(flag is None or flag in enabled for flag in cells)
    failed = len(broken) or int(run.returncode != 0)
    print(f"{passed} passed, {failed} failed, {len(cells) - passed} skipped")
    return int(failed > 0 or passed == 0)


if __name__ == "__main__":
    sys.exit(main())
