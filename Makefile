# `make demo` and `make test` need only Python 3.11 or newer.
PYTHON ?= python3
ifeq ($(OS),Windows_NT)
BIN := .venv/Scripts
else
BIN := .venv/bin
endif
PIP := $(BIN)/python -m pip --disable-pip-version-check --quiet
# Many images set this, and then every process that the tests start compiles Django afresh.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo install test test-full bench lint lint-browsers messages screenshots windows lock

demo: .venv/run.installed
	$(BIN)/python manage.py demo $(ARGS)

install: .venv/dev.installed

test: install
	$(BIN)/python -m pytest -n auto --maxprocesses 4 --dist loadfile $(ARGS)

test-full: install
	$(BIN)/python -m pytest -n auto --maxprocesses 4 --dist loadfile -m "long or not long" $(ARGS)

# Needs npm, PostgreSQL and Redis.
bench: install
	$(BIN)/python -m benchmarks.live $(ARGS)

lint: install lint-browsers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Needs npm. Checks scripts and styles against scripts/browsers/oldest.json.
lint-browsers: scripts/browsers/node_modules/.package-lock.json
	cd scripts/browsers && npm test --silent

scripts/browsers/node_modules/.package-lock.json: scripts/browsers/package-lock.json
	cd scripts/browsers && npm ci --silent --ignore-scripts --no-audit

# Needs gettext. The compiled file is committed, so that running does not.
messages: install
	$(BIN)/python -m labirynt.locale.update

screenshots: install
	$(BIN)/python -m scripts.screenshots

# Needs micromamba, uv and NSIS.
windows: install
	$(BIN)/python -m scripts.windows $(ARGS)

# Needs uv.
lock:
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml -o requirements/run.txt
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml --extra dev -c requirements/run.txt -o requirements/dev.txt

.venv/pyvenv.cfg:
	@$(PYTHON) -c "import sys; sys.version_info >= (3, 11) or sys.exit('Labirynt needs Python 3.11 or newer. Try: make PYTHON=python3.12')"
	$(PYTHON) -m venv .venv

# http-ece comes as source. Without --use-pep517, an old pip installs it with broken records.
.venv/%.installed: requirements/%.txt pyproject.toml | .venv/pyvenv.cfg
	@echo "Installing what Labirynt needs into .venv ..."
	@$(PIP) install --no-deps --no-compile --use-pep517 --requirement $<
	@$(PIP) install --no-deps --editable .
	@touch $@
