"""Print the requirements of `make test-lowest`: each library at its lower bound, and the tools as pinned."""

from configparser import ConfigParser
from pathlib import Path

parser = ConfigParser()
parser.read("settings.ini", encoding="utf-8")
ranges = [word for key, value in parser["DEFAULT"].items() if key.endswith("requirements") for word in value.split()]
tools = Path("requirements-dev.txt").read_text(encoding="utf-8").split("\n\n")[1].split()
print(*(bounds.split(",")[0].replace(">=", "==") for bounds in ranges), sep="\n")
print(
    *(tool for tool in tools if not tool.startswith(("jupyterlab", "mypy", "types-", "setuptools"))),
    "setuptools>=77",
    sep="\n",
)
