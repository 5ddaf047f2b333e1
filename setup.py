"""Builds the package from settings.ini, which nbdev reads too. `lite/setup.py` builds it without torch."""

from configparser import ConfigParser
from pathlib import Path
from typing import Any

from setuptools import find_packages, setup

ROOT = Path(__file__).resolve().parent


def describe(lite: bool) -> dict[str, Any]:
    """The arguments of `setup`."""
    parser = ConfigParser()
    parser.read(ROOT / "settings.ini", encoding="utf-8")
    settings = parser["DEFAULT"]
    extras = ["maps"] if lite else ["maps", "yolo", "onnx"]
    return {
        "name": settings["lib_name"] + ("-lite" if lite else ""),
        "version": settings["version"],
        "description": settings["description"],
        "long_description": (ROOT / "README.md").read_text(encoding="utf-8"),
        "long_description_content_type": "text/markdown",
        "author": settings["author"],
        "license": settings["license"],
        "keywords": settings["keywords"].split(),
        "python_requires": f">={settings['min_python']}",
        "packages": find_packages(ROOT, include=["tafusion*"]),
        "package_dir": {"tafusion": "../tafusion"} if lite else {},
        "package_data": {"tafusion": ["py.typed", "weights/*", "catalog/*", "templates/*"]},
        "install_requires": settings["requirements"].split() + ([] if lite else settings["torch_requirements"].split()),
        "extras_require": {extra: settings[f"{extra}_requirements"].split() for extra in extras},
        "entry_points": {"console_scripts": settings["console_scripts"].split()},
    }


if __name__ == "__main__":
    setup(**describe(lite=False))
