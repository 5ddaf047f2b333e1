# Each target sets up what it needs first.
PYTHON ?= python3
export PATH := $(CURDIR)/.venv/bin:$(PATH)

.PHONY: demo test test-lite test-lowest gpu bundle results docs lab export graphs

demo: .venv/installed
	.venv/bin/tafusion demo

test: .venv/installed
	.venv/bin/python scripts/test.py

test-lite:
	$(PYTHON) scripts/lite.py

test-lowest: .venv-lowest/installed
	PATH="$(CURDIR)/.venv-lowest/bin:$$PATH" .venv-lowest/bin/python scripts/test.py --notebooks-only

gpu: .venv/installed
	.venv/bin/python scripts/gpu.py

bundle: .venv/installed
	.venv/bin/python scripts/bundle.py

results: .venv/installed
	.venv/bin/python scripts/results.py $(RUN)

docs: .venv/installed
	.venv/bin/python scripts/docs.py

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

.venv-lowest/installed: requirements-dev.txt settings.ini setup.py
	$(PYTHON) -m venv .venv-lowest
	$(PYTHON) scripts/lowest.py > .venv-lowest/requirements.txt
	.venv-lowest/bin/python -m pip install --quiet -r .venv-lowest/requirements.txt -e ".[yolo,onnx,maps]"
	touch $@
