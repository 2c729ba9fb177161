BIN := .venv/bin

.PHONY: demo test test-slow lint venv install spacy-models record schemas docs/rules.svg

demo: install
	$(BIN)/lexchoice run demo

test: install
	$(BIN)/pytest --numprocesses auto --maxprocesses 8 --dist loadfile --no-loadscope-reorder

test-slow: install
	$(BIN)/pytest -m slow

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/snakefmt --check Snakefile workflow/Snakefile workflow/rules
	$(BIN)/snakemake --lint

record: install
	$(BIN)/python -m tests.stages

schemas: venv
	$(BIN)/python -m lexchoice.config.schemas

docs/rules.svg: venv
	$(BIN)/lexchoice run demo --system lm --system paper --system best --system baseline \
		--system ccg1-tribl --system neural -- --rulegraph | dot -Tsvg > $@

install: venv
	@$(BIN)/python -m lexchoice.ngram.toolkit

spacy-models: venv
	envs/spacy.post-deploy.sh "$(CURDIR)/.venv"

venv:
	@envs/install.sh
