PYTHON ?= python3
OUT ?= build
ifeq ($(OS),Windows_NT)
BIN := .venv/Scripts
else
BIN := .venv/bin
endif

.PHONY: kit test lint installs conda bench clean

kit: .venv/installed  ## Build both games, a party of each and the example fork's own pages into build/
	@$(BIN)/python tools/prepare.py libraries
	$(BIN)/rulepress build --out $(OUT) fallout-equestria dont-rest-your-hooves examples/wasteland-party/party.yaml examples/hooves-herd/party.yaml
	$(BIN)/rulepress build --out $(OUT) examples/my-wasteland --only house_rules,keepsake_cards
	@echo "The PDFs are in $(abspath $(OUT))"

test: .venv/installed-dev  ## Run the tests, the browser's among them
	@$(BIN)/python tools/prepare.py libraries browser
	$(BIN)/python -m pytest -q -n auto

lint: .venv/installed-dev  ## Check the style, the types and the order of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

installs: .venv/installed-dev  ## Install from a wheel, the source archive and git, and test the lowest versions allowed
	@$(BIN)/python tools/prepare.py libraries
	$(BIN)/python tools/check_installs.py

conda: .venv/installed-dev  ## Print from environment.yml, and run the quick tests on conda-forge's newest Python
	$(BIN)/python tools/check_conda.py

bench: .venv/installed-dev .venv/peers .venv/dungeon-sheets  ## Run every benchmark beside its baseline
	@$(BIN)/python tools/prepare.py libraries pdftk
	$(BIN)/python benchmarks/run.py

clean:
	rm -rf .venv build/*

.venv/pyvenv.cfg:
	@$(PYTHON) tools/prepare.py python
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/installed-dev: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	@touch $@ .venv/installed

# d20 brings an old Lark under the same import name as ours, so it is kept apart.
.venv/peers: | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --target $@ d20==1.1.2

.venv/dungeon-sheets: | .venv/pyvenv.cfg
	$(PYTHON) -m venv $@
	$@/bin/python -m pip install --quiet --disable-pip-version-check dungeonsheets==0.19.0
