PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-slow lint install

demo: install
	$(BIN)/lexchoice run demo

test: install
	$(BIN)/pytest --numprocesses auto --maxprocesses 8

test-slow: install
	$(BIN)/pytest -m slow

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/snakefmt --check Snakefile workflow/rules
	$(BIN)/snakemake --lint

install: .venv/installed
	@$(BIN)/python -m lexchoice.ngram.toolkit

.venv/installed: pyproject.toml envs/requirements.txt envs/development.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r envs/requirements.txt -r envs/development.txt --editable .
	touch $@
