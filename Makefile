PYTHON ?= python3
BIN := .venv/bin
# Takes an older release that has a wheel over a newer one that needs a compiler.
INSTALL := $(BIN)/pip install --quiet --prefer-binary --editable
PYTEST := $(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=loadfile
OWN_REDIS := $(POTAGER_REDIS_URL)$(findstring --redis-url,$(ARGS))
# Some images set it, and then each of the tests' hundreds of processes compiles the project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run quick test screens puzzles other-browsers lint wheels dockerfile

run: .venv/run.installed
	@$(if $(OWN_REDIS),,scripts/need redis)
	@exec $(BIN)/potager serve $(ARGS)

quick: .venv/dev.installed
	@scripts/need redis
	$(PYTEST) -m 'not browser and not slow' $(ARGS)

test: .venv/dev.installed
	@scripts/need redis && scripts/need chromium && scripts/need font && scripts/need curl
	@scripts/need caddy && scripts/need systemd
	$(PYTEST) $(ARGS)

screens: .venv/dev.installed
	@scripts/need redis && scripts/need chromium && scripts/need font
	$(BIN)/pytest tests/service/web/sweep_screens.py $(ARGS)

puzzles: .venv/dev.installed
	PUZZLE_WEEKS=300 $(BIN)/pytest --numprocesses=auto tests/bots/*/test_puzzles.py $(ARGS)

other-browsers: .venv/browsers.installed
	@scripts/need redis && scripts/need firefox && scripts/need webkit
	$(BIN)/pytest tests/other_browsers $(ARGS)

lint: .venv/dev.installed node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

wheels: .venv/dev.installed
	scripts/check-wheels

dockerfile: .venv/dev.installed
	@scripts/need redis
	$(BIN)/python scripts/try_dockerfile.py

$(BIN)/pip:
	@scripts/need python $(PYTHON)
	$(PYTHON) -m venv .venv

.venv/run.installed: pyproject.toml | $(BIN)/pip
	$(INSTALL) .
	@touch $@

.venv/dev.installed: pyproject.toml | $(BIN)/pip
	$(INSTALL) '.[dev]'
	@touch $@ .venv/run.installed

.venv/browsers.installed: .venv/dev.installed
	$(INSTALL) '.[dev,browsers]'
	@touch $@

node_modules/.package-lock.json: package-lock.json
	@scripts/need node
	npm ci --silent
