PYTHON ?= python3
BIN := .venv/bin
WORKERS := -n auto --maxprocesses 4 --dist worksteal
export NO_MKDOCS_2_WARNING := 1
# The tests start Python hundreds of times, and each would compile the project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: serve test test-platforms quick check format bench browser

serve: .venv/.site
	$(BIN)/base-odds serve $(if $(PORT),--port $(PORT))

test: check browser
	$(BIN)/pytest $(WORKERS)

test-platforms: browser .venv/.platforms
	$(BIN)/python -m tests.platforms.programs
	$(BIN)/pytest tests/platforms

quick: check
	$(BIN)/pytest $(WORKERS) -m "not slow"

check: .venv/.dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npx biome ci --colors=off --error-on-warnings
	npx tsc
	npx tsc -p docs/assets/standalone
	npx tsc -p build_scripts/engine/scripts

format: .venv/.dev node_modules/.installed
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	npx biome check --write

bench: browser node_modules/.installed
	$(BIN)/python -m tests.benchmarks

browser: .venv/.dev
	$(BIN)/python -m tests.support.chromium

.venv/.site: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Base Odds needs Python 3.11 or later: try make PYTHON=python3.13")'
	test -d .venv || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	@touch $@

.venv/.dev: .venv/.site
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@

.venv/.platforms: .venv/.dev
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev,platforms]'
	@touch $@

node_modules/.installed: package-lock.json
	@command -v npm >/dev/null || { echo "npm is not on PATH: install Node.js 18 or later" >&2; exit 1; }
	npm ci --no-audit --no-fund
	@touch $@
