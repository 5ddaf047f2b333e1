"""`make results`: run the results notebooks that are named, and write every notebook's tables into the manual."""

import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
RESULTS = ROOT / "nbs/results"
TABLE = re.compile(r"<!-- table: ([\w-]+) -->(?:\n\n\|.*(?:\n\|.*)*)?")  # its name, and then its lines if it has any


def run(notebook: Path) -> None:
    """Run a notebook in place. Progress bars and warnings are not kept."""
    subprocess.run(["jupyter", "execute", "--inplace", notebook], check=True)
    content = json.loads(notebook.read_text(encoding="utf-8"))
    for cell in content["cells"]:
        if "outputs" in cell:
            cell["outputs"] = [output for output in cell["outputs"] if output.get("name") != "stderr"]
    notebook.write_text(json.dumps(content), encoding="utf-8")
    subprocess.run(["nbdev_clean", "--fname", notebook], check=True)


def tables() -> dict[str, str]:
    """Each table in the notebooks' outputs, by its name."""
    found = {}
    for notebook in sorted(RESULTS.glob("*.ipynb")):
        for cell in json.loads(notebook.read_text(encoding="utf-8"))["cells"]:
            for output in cell.get("outputs", []):
                if table := TABLE.match("".join(output.get("data", {}).get("text/markdown", ""))):
                    found[table[1]] = table[0]
    return found


def stale_pages() -> dict[Path, str]:
    """Each page whose tables are not the notebooks', as it should be."""
    published, stale = tables(), {}
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        text = page.read_text(encoding="utf-8")
        if missing := set(TABLE.findall(text)) - set(published):
            sys.exit(f"{page.name}: no notebook's output has the table {', '.join(sorted(missing))}.")
        if (filled := TABLE.sub(lambda table: published[table[1]], text)) != text:
            stale[page] = filled
    return stale


if __name__ == "__main__":
    for word in sys.argv[1:]:
        for path in sorted(RESULTS.glob(f"*{word}*.ipynb")) or sys.exit(f"No results notebook is called {word}."):
            run(path)
    for path, text in stale_pages().items():
        path.write_text(text, encoding="utf-8")
