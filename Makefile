PYTHON ?= python3
VENV ?= .venv
BIN := $(abspath $(VENV))/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
READY := $(VENV)/ready
DEMO := build/demo

.PHONY: demo test test-clients lint benchmark clean

# Builds a small shop that drifts from its decisions, and checks it. Exit status 2 is the right answer.
demo: $(READY)
	@rm -rf $(DEMO) && mkdir -p $(DEMO)
	@cp -R fixtures/demo/planned/. $(DEMO)
	@cd $(DEMO) && git init -q && "$(BIN)/driftcheck" start > /dev/null
	@cp -R fixtures/demo/built/. $(DEMO)
	@cd $(DEMO) && "$(BIN)/driftcheck" verify; test $$? -eq 2
	@printf '\nThe example is in $(DEMO), with its drift-log.md.\n'

test: $(READY)
	"$(BIN)/pytest" -n auto

test-clients: $(READY)
	"$(BIN)/pytest" -m clients

lint: $(READY)
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"
	"$(BIN)/lint-imports"

benchmark: $(READY)
	cd tests && "$(BIN)/python" -m benchmark $(ARGS)

clean:
	rm -rf $(VENV) build dist

$(READY): pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=...")'
	$(PYTHON) -m venv $(VENV)
	"$(BIN)/python" -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@
