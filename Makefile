PYTHON ?= python3
BIN := .venv/bin
BIOME := npx --yes @biomejs/biome@2.6.11

ifneq ($(wildcard ../shared/data),)
export ENTITYSCOPE_DATA ?= $(abspath ../shared/data)
endif

.PHONY: run setup test lint gpu

run: setup
	$(BIN)/entityscope $(ARGS)

setup: .venv/installed

test: .venv/installed-for-tests
	$(BIN)/pytest $(if $(filter-out 0,$(SLOW)),--slow) $(ARGS)

lint: .venv/installed-for-tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=.typing $(BIN)/lint-imports
	cd app/web && $(BIOME) ci --error-on-warnings

gpu: .venv/installed-for-tests
	$(BIN)/python tests/benchmarks/gpu.py

.venv/installed: requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --requirement requirements.txt
	touch $@

.venv/installed-for-tests: .venv/installed tests/requirements.txt
	$(BIN)/pip install --requirement tests/requirements.txt
	touch $@
