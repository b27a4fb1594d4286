PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
SLOW := $(shell cat tests/slow.txt)

.PHONY: install run demo test quick lint test-slow

install: $(INSTALLED)

$(INSTALLED): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Chieftains needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	@touch $@

run: install
	$(BIN)/chieftains

demo: install
	$(BIN)/chieftains demo

test: install
	$(BIN)/python -m pytest -q -n auto --dist worksteal $(addprefix --ignore=,$(SLOW)) $(ARGS)

test-slow: install
	$(BIN)/python -m pytest -q -n auto --dist worksteal $(SLOW) $(ARGS)

quick: install
	$(BIN)/python -m pytest -q -n auto @tests/quick.txt

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
