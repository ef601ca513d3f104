PYTHON ?= python3
BIN := .venv/bin

ifneq ($(wildcard ../shared/data),)
export ENTITYSCOPE_DATA ?= $(abspath ../shared/data)
endif

.PHONY: run setup test lint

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

.venv/installed: requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --requirement requirements.txt --editable .
	touch $@

.venv/installed-for-tests: .venv/installed tests/requirements.txt
	$(BIN)/pip install --requirement tests/requirements.txt
	touch $@
