PYTHON ?= python3
WORKERS ?= 2
BIN := .venv/bin
NODE_PACKAGES := node_modules/.package-lock.json

ifneq ($(wildcard ../shared/data),)
export ENTITYSCOPE_DATA ?= $(abspath ../shared/data)
endif

.PHONY: run setup test lint bundles gpu

run: setup
	$(BIN)/entityscope $(ARGS)

setup: .venv/installed

test: .venv/installed-for-tests $(NODE_PACKAGES)
	npm test
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses $(WORKERS) --dist worksteal $(if $(filter-out 0,$(SLOW)),--slow) $(ARGS)

lint: .venv/installed-for-tests $(NODE_PACKAGES)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=.typing $(BIN)/lint-imports
	npm run lint

bundles: $(NODE_PACKAGES)
	npm run bundle

gpu: .venv/installed-for-tests
	$(BIN)/python tests/benchmarks/gpu.py

.venv/installed: requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --requirement requirements.txt
	touch $@

.venv/installed-for-tests: .venv/installed tests/requirements.txt
	$(BIN)/pip install --requirement tests/requirements.txt
	touch $@

$(NODE_PACKAGES): package-lock.json
	npm ci --ignore-scripts
