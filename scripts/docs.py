"""`make docs`: the manual, the notebooks and a reference, as one site in _docs/. No notebook is run.

nbdev prepares the notebooks and Quarto renders them. `nbdev_docs` itself would run their imports, hide the exported
code that they explain, and overwrite README.md.
"""

import ast
import inspect
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

import yaml
from execnb.nbio import write_nb
from nbdev.frontmatter import FrontmatterProc
from nbdev.process import NBProcessor

import tafusion
from tafusion.alignment.rigs import Rig
from tafusion.fusing.fuser import Fuser
from tafusion.fusing.result import Result

ROOT = Path(__file__).resolve().parent.parent
STAGE = ROOT / "_proc"  # laid out like the repository, so that relative links hold
TEXTBOOK = {
    "Target-Aware Fusion": Path("nbs/05_methods/diffusion"),
    "BDMFuse": Path("nbs/05_methods/bdmfuse"),
    "The metrics": Path("nbs/07_metrics/tour"),
}


def notebooks(folder: Path) -> list[Path]:
    """Every notebook under `folder`, in reading order."""
    return sorted(path for path in folder.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts)


def staged(path: Path) -> Path:
    """Where a file is on the site. Quarto draws diagrams only in .qmd files."""
    if path.name == "README.md":  # Quarto skips files of that name
        return path.with_name("index.qmd")
    return path.with_suffix(".qmd") if path.suffix == ".md" else path


def relink(text: str, page: Path) -> str:
    """Point the relative links of `page` at the site's pages. A folder of notebooks opens at its first."""

    def link(match: re.Match[str]) -> str:
        words, address, anchor = match.groups()
        target = Path(os.path.normpath(page.parent / address))
        if not target.exists():
            sys.exit(f"{page}: links to {address}, which does not exist.")
        if target.is_dir():
            if not notebooks(target):
                return words
            target = notebooks(target)[0]
        if target.suffix not in (".md", ".ipynb"):
            shutil.copy(target, place(target))
        return f"[{words}](/{staged(target).as_posix()}{anchor or ''})"

    return re.sub(r"\[([^\[\]]+)\]\(([\w./-]+)(#[\w-]+)?\)", link, text)


def place(path: Path) -> Path:
    """The file to write for `path`, with its folder made."""
    (STAGE / path).parent.mkdir(parents=True, exist_ok=True)
    return STAGE / staged(path)


def stage_page(path: Path) -> None:
    """A Markdown page, with its heading as its title."""
    heading, _, body = relink(path.read_text(encoding="utf-8"), path).partition("\n")
    title = yaml.safe_dump({"title": heading.lstrip("# ")})
    place(path).write_text(f"---\n{title}---\n{body.replace('```mermaid', '```{mermaid}')}", encoding="utf-8")


def only_imports(code: str) -> bool:
    """Whether a cell does nothing but import."""
    return all(isinstance(statement, ast.Import | ast.ImportFrom) for statement in ast.parse(code).body)


def stage_notebook(path: Path) -> None:
    """A notebook with its stored figures, and without nbdev's directives."""
    processor = NBProcessor(path, [FrontmatterProc])
    for cell in processor.nb.cells:
        if cell.cell_type == "markdown":  # MathML has no \tag
            cell.source = re.sub(r"\\tag\{(.*?)\}", r"\\qquad \\text{(\1)}", relink(cell.source, path))
    opening = processor.nb.cells[0]
    introduction = re.sub(r"\A# .*\n*(> .*)?", "", opening.source)  # nbdev drops the whole cell that has the title
    processor.process()
    processor.nb.cells.insert(1, {"cell_type": "markdown", "metadata": {}, "source": introduction})
    for cell in processor.nb.cells:
        cell["source"] = re.sub(r"\A(# ?\|.*\n?)+", "", cell["source"] or "")
    processor.nb.cells = [cell for cell in processor.nb.cells if cell["source"].strip()]
    for cell in processor.nb.cells:
        if cell["cell_type"] == "code" and only_imports(cell["source"]):
            cell["source"] = f"#| code-fold: true\n#| code-summary: Imports\n{cell['source']}"
    write_nb(processor.nb, place(path))


def parameters(thing: Any) -> str:
    """The parameters of a function or a class, one a line, with no module names in their types."""
    lines: list[str] = []
    for parameter in inspect.signature(thing).parameters.values():
        if parameter.kind is parameter.KEYWORD_ONLY and not any(line.startswith("*") for line in lines):
            lines.append("*")
        if parameter.name != "self":
            lines.append(re.sub(r"\b(?:[a-z_]+\.)+(?=[A-Za-z])", "", str(parameter)))
    return "".join(f"\n    {line}," for line in lines) + "\n" if lines else ""


def entry(name: str, thing: Any, depth: int = 2) -> str:
    """The signature and docstring of a function, or of a class and its public members."""
    parts = [f"{'#' * depth} `{name}`"]
    if inspect.isfunction(thing) or inspect.isfunction(getattr(thing, "__init__", None)):
        parts.append(f"```python\n{name}({parameters(thing)})\n```")
    parts.append(inspect.getdoc(thing) or "")
    for member, value in vars(thing).items() if inspect.isclass(thing) else ():
        described = inspect.isroutine(value) or isinstance(value, property)
        if described and value.__doc__ and (member == "__call__" or not member.startswith("_")):
            parts.append(entry(f"{name}.{member}", value, depth + 1))
    return "\n\n".join(parts)


def help_of(*command: str) -> str:
    """What `tafusion COMMAND --help` prints."""
    arguments = [sys.executable, "-m", "tafusion", *command, "--help"]
    return subprocess.check_output(arguments, text=True, env=os.environ | {"COLUMNS": "90"})


def stage_reference() -> list[str]:
    """The public interface, from the code itself."""
    public = {name: getattr(tafusion, name) for name in dir(tafusion) if not name.startswith("_")}
    public |= {kind.__name__: kind for kind in (Fuser, Result, Rig)}
    commands = re.findall(r"^ {4}([a-z]+)\b", help_of(), re.M)
    pages = {
        "Python": [entry(name, public[name]) for name in sorted(public, key=lambda name: (name[0].isupper(), name))],
        "Commands": [f"## `tafusion {command}`\n\n```text\n{help_of(command)}```" for command in commands],
    }
    for title, entries in pages.items():
        text = f"---\ntitle: {title}\n---\n\n" + "\n\n".join(entries)
        place(Path("reference", f"{title.lower()}.qmd")).write_text(text, encoding="utf-8")
    return [f"reference/{title.lower()}.qmd" for title in pages]


def section(title: str, paths: list[Path]) -> dict[str, Any]:
    """A part of the sidebar."""
    return {"section": title, "contents": [staged(path).as_posix() for path in paths]}


def tree(folder: Path) -> dict[str, Any]:
    """The sidebar of a folder of notebooks, without the textbook."""
    part = section(folder.name.lstrip("0123456789_").capitalize(), sorted(folder.glob("*.ipynb")))
    inner = [path for path in sorted(folder.iterdir()) if notebooks(path) and path not in TEXTBOOK.values()]
    part["contents"] += [tree(path) for path in inner]
    return part


def main() -> None:
    """Stage every page, and render the site."""
    os.chdir(ROOT)
    if not shutil.which("quarto"):
        sys.exit("The site needs Quarto. Install it from https://quarto.org or conda-forge.")
    shutil.rmtree(STAGE, ignore_errors=True)

    readme = Path("README.md").read_text(encoding="utf-8")
    pages = [*sorted(Path("docs").glob("*.md")), Path("data/README.md"), Path("CHANGELOG.md")]
    manual = sorted(pages, key=lambda page: readme.rfind(f"({page.as_posix()})") % len(readme))  # the README's order
    for page in [Path("README.md"), *manual]:
        stage_page(page)
    shutil.copytree("docs", STAGE / "docs", ignore=shutil.ignore_patterns("*.md"), dirs_exist_ok=True)
    for notebook in notebooks(Path("nbs")):
        stage_notebook(notebook)

    contents = [
        {"text": "Start", "href": "index.qmd"},
        section("Manual", manual),
        *(section(title, notebooks(folder)) for title, folder in TEXTBOOK.items()),
        tree(Path("nbs")) | {"section": "Other notebooks"},
        {"section": "Reference", "contents": stage_reference()},
    ]
    settings = {
        "project": {"type": "website", "output-dir": "_docs"},
        "execute": {"enabled": False},
        "website": {
            "title": "tafusion",
            "page-navigation": True,
            "sidebar": {"search": True, "collapse-level": 1, "contents": contents},
        },
        "format": {
            "html": {
                "toc": True,
                "html-math-method": "mathml",
                "code-overflow": "wrap",
                "grid": {"body-width": "1100px", "sidebar-width": "230px", "margin-width": "150px"},
            }
        },
    }
    (STAGE / "_quarto.yml").write_text(yaml.safe_dump(settings), encoding="utf-8")
    subprocess.run(["quarto", "render"], cwd=STAGE, check=True)
    shutil.rmtree("_docs", ignore_errors=True)
    shutil.move(STAGE / "_docs", "_docs")


if __name__ == "__main__":
    main()
