PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-slow lint install spacy-models schemas docs/rules.svg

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
	$(BIN)/snakefmt --check Snakefile workflow/Snakefile workflow/rules
	$(BIN)/snakemake --lint

schemas: .venv/installed
	$(BIN)/python -m lexchoice.config.schemas

docs/rules.svg: .venv/installed
	$(BIN)/lexchoice run demo --system lm --system paper --system best --system baseline \
		--system ccg1-tribl --system neural -- --rulegraph | dot -Tsvg > $@

install: .venv/installed
	@$(BIN)/python -m lexchoice.ngram.toolkit

# The models are packages of data alone, so those of conda-forge work in any Python.
CONDA ?= $(shell command -v micromamba || command -v mamba || command -v conda)
spacy-models: .venv/installed
ifeq ($(CONDA),)
	sed -n 's/^spacy-model-\(.*\)=.*/\1/p' envs/spacy-models.txt | \
		xargs -n 1 env VIRTUAL_ENV="$(CURDIR)/.venv" $(BIN)/python -m spacy download
else
	rm -rf .venv/spacy-models
	"$(CONDA)" create --yes --quiet --no-deps --prefix "$(CURDIR)/.venv/spacy-models" \
		--override-channels --channel conda-forge --file envs/spacy-models.txt
	find "$(CURDIR)/.venv/spacy-models" -type d -name '*_core_*_md' -prune \
		-exec ln -sfn -t .venv/lib/python3*/site-packages {} +
endif

.venv/installed: pyproject.toml envs/requirements.txt envs/development.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r envs/requirements.txt -r envs/development.txt --editable .
	touch $@
