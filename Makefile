# Each target sets up whatever it needs inside .venv. ARGS goes to the command: make run ARGS="--port 8080"
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python --constraint constraints.txt --editable
WITH_A_DATABASE := tests/services tests/views tests/hosting tests/browser/test_friends.py
PYTEST := $(BIN)/pytest --numprocesses 2
BENCH := $(BIN)/pytest -o python_files='bench_*.py' --capture=no --quiet $(or $(ARGS),tests/benchmarks)

.PHONY: run test test-long test-browsers test-postgres lint bench bench-postgres screenshots lock browsers

run: .venv/.site
	$(BIN)/pinochle serve $(ARGS)

test: .venv/.dev
	$(PYTEST) -m "not long" --ignore tests/browser $(ARGS)

test-long: .venv/.dev
	$(PYTEST) -m long --ignore tests/browser $(ARGS)

test-browsers: browsers
	$(PYTEST) $(or $(ARGS),tests/browser)

# The tests that use a database, on a PostgreSQL of their own.
test-postgres: browsers
	$(BIN)/python -m tests.postgres $(PYTEST) $(or $(ARGS),$(WITH_A_DATABASE))

lint: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	PINOCHLE_DATA_DIR=.venv/data $(BIN)/mypy
	$(BIN)/lint-imports
	PINOCHLE_DATA_DIR=.venv/data $(BIN)/pinochle makemigrations --check --dry-run

bench: browsers
	$(BENCH)

bench-postgres: browsers
	$(BIN)/python -m tests.postgres $(BENCH)

screenshots: export SCREENSHOTS = screenshots
screenshots: browsers
	$(PYTEST) tests/browser $(ARGS)

lock: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras --no-header \
		--no-annotate pyproject.toml --output-file constraints.txt

browsers: .venv/.dev
	$(BIN)/python tests/browser/install.py

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv

.venv/.site: pyproject.toml constraints.txt | $(BIN)/uv
	$(INSTALL) .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/uv
	$(INSTALL) '.[dev]'
	@touch $@
