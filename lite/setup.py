"""Builds tafusion-lite: the same code, without torch and what needs it. From a checkout, `pip install ./lite`."""

from pathlib import Path
from runpy import run_path

from setuptools import setup

setup(**run_path(str(Path(__file__).resolve().parents[1] / "setup.py"))["describe"](lite=True))
