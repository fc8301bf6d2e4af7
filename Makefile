# Each target first sets up .venv, if that is missing or older than pyproject.toml.

PYTHON ?= python3
BIN := .venv/bin
DEMO := build/demo
SHARED ?= ../shared
# Two processes with a thread each. A file stays in one of them, so that its fixtures are made once.
PYTEST := OMP_NUM_THREADS=1 $(BIN)/pytest -n 2 --dist loadfile
# The newest platformdirs announces a pytest plugin, which the lowest lacks.
LOWEST := PYTEST_ADDOPTS="-p no:platformdirs" PYTHONPATH=$(CURDIR)/build/lowest NUMBA_CACHE_DIR=$(CURDIR)/build/lowest/compiled

.PHONY: demo setup quick test lowest floors lint

# The main job from end to end. The model is not left where `citeparse tag` would take it for the default.
demo: setup
	@printf '\n== 1. The bundled model parses references in many styles and languages.\n'
	$(BIN)/citeparse tag examples/refs.txt --model general --format table
	@printf '\n== 2. A new model learns from rules for computer-science references, with no labels.\n'
	@mkdir -p $(DEMO)
	$(BIN)/citeparse train --unlabeled examples/references.txt --rules rules/cora.yaml \
		--config examples/demo/settings.yaml --out $(DEMO)/model.safetensors
	@printf '\n== 3. It turns references of that kind into BibTeX.\n'
	$(BIN)/citeparse tag examples/demo/refs.txt --model $(DEMO)/model.safetensors --format bibtex
	@printf '\n== 4. It is measured beside searches on the same rules.\n'
	$(BIN)/citeparse compare --baselines greedy,beam,rules --model $(DEMO)/model.safetensors

# Where PYTHONDONTWRITEBYTECODE is set, Python would otherwise compile the package again at every start.
setup: .venv/installed
	@$(BIN)/python -m compileall -q citeparse

quick: .venv/installed-dev setup
	$(PYTEST) -m "not slow"

test: .venv/installed-dev setup
	$(PYTEST)

# The quick tests and one training, with each dependency but torch at the lowest version that pyproject.toml allows.
lowest: build/lowest/installed setup
	$(LOWEST) $(PYTEST) -m "not slow" --ignore tests/network/test_model_file.py
	$(LOWEST) $(BIN)/pytest tests/network/test_model_file.py

# SETS="documents notes" measures only those.
floors: setup
	$(BIN)/python benchmarks/floors.py --shared $(SHARED) $(SETS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# TORCH_INDEX names another source of torch, such as the index of its CPU builds.
.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet torch==2.13.0 $(if $(TORCH_INDEX),--index-url $(TORCH_INDEX))
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@

build/lowest/installed: .venv/installed-dev .ci/lowest.py
	rm -rf build/lowest
	$(BIN)/python -m pip install --quiet --no-warn-conflicts --target build/lowest $$($(BIN)/python .ci/lowest.py)
	touch $@
