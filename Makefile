# Each target first sets up .venv, if that is missing or older than pyproject.toml.

PYTHON ?= python3
BIN := .venv/bin
DEMO := build/demo

.PHONY: demo setup test lint

# The main job from end to end. The model is not left where `citeparse tag` would take it for the default.
demo: setup
	mkdir -p $(DEMO)
	$(BIN)/citeparse train --unlabeled examples/references.txt --rules rules/cora.yaml --out $(DEMO)/model.safetensors
	$(BIN)/citeparse tag examples/refs.txt --model $(DEMO)/model.safetensors --format bibtex
	$(BIN)/citeparse compare --baselines greedy,beam,rules --model $(DEMO)/model.safetensors

# Where PYTHONDONTWRITEBYTECODE is set, Python would otherwise compile the package again at every start.
setup: .venv/installed
	@$(BIN)/python -m compileall -q citeparse

test: .venv/installed-dev setup
	$(BIN)/pytest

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
