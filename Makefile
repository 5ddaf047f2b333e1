# `make demo` and `make test` each set up .venv first.
PYTHON ?= python3
export PATH := $(CURDIR)/.venv/bin:$(PATH)

.PHONY: demo test lab export graphs

demo: .venv/installed
	.venv/bin/tafusion demo

test: .venv/installed
	.venv/bin/python scripts/test.py

lab: .venv/installed
	.venv/bin/jupyter lab nbs

export: .venv/installed
	.venv/bin/ruff format --quiet
	.venv/bin/nbdev_clean
	.venv/bin/nbdev_export

graphs: export
	.venv/bin/python scripts/graphs.py

.venv/installed: requirements-dev.txt settings.ini setup.py
	$(PYTHON) -m venv .venv
	.venv/bin/python -m pip install --quiet -r requirements-dev.txt -e ".[yolo,onnx,maps]"
	touch $@
