# `make run` and `make test` set up everything they need in .venv.
PYTHON ?= python3
VENV ?= .venv
# The tested PyTorch. For a smaller download: TORCH="torch --index-url https://download.pytorch.org/whl/cpu".
TORCH ?= torch==2.16.0
export PATH := $(abspath $(VENV))/bin:$(PATH)
ifdef COGRUODE_DATA
override COGRUODE_DATA := $(abspath $(COGRUODE_DATA))
export COGRUODE_DATA
endif
FLAGS := $(if $(wildcard $(COGRUODE_DATA)/pbcseq/pbcseq.csv),--flags realdata)

.PHONY: run test export outputs docs install-test

run: $(VENV)/installed
	cogruode demo

test: $(VENV)/installed-dev
	ruff check .
	ruff format --check .
	mypy
	lint-imports --no-logo
	@before=$$(cat cogruode_nb/*.py cogruode_nb/*/*.py | cksum); nbdev-export && [ "$$before" = "$$(cat cogruode_nb/*.py cogruode_nb/*/*.py | cksum)" ] \
		|| { echo "cogruode_nb/ was stale and has been exported again: commit it."; exit 1; }
	@[ -n "$(FLAGS)" ] || echo "SKIPPED: the tutorial, since COGRUODE_DATA has no data"
	cogruode check
	OMP_WAIT_POLICY=passive nbdev_test $(FLAGS)

export: $(VENV)/installed-dev
	ruff format .
	nbdev-export

# Run the pages and store their figures, which the site shows.
outputs: export
	OMP_WAIT_POLICY=passive nbdev_test $(FLAGS) --save --skip-folder-re tests
	nbdev-clean

docs: $(VENV)/installed-dev
	@command -v quarto >/dev/null || { echo "Install Quarto first: https://quarto.org"; exit 1; }
	nbdev-docs

# The demo, from a wheel and from a git URL, outside the checkout.
install-test: $(VENV)/installed-dev
	set -e; away=$$(mktemp -d); trap 'rm -rf "$$away"' EXIT; git clone -q . "$$away/clone"; \
	python -m build --outdir "$$away" "$$away/clone" >/dev/null; cd "$$away"; \
	for source in *.whl "git+file://$(CURDIR)"; do \
		rm -rf site; pip install -q --no-deps --target site "$$source"; \
		PYTHONPATH=site python -c "import cogruode_nb as c; assert c.__file__.startswith('$$(pwd -P)/site')"; \
		PYTHONPATH=site python site/bin/cogruode demo; \
	done

$(VENV)/installed: settings.ini
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/pip install -q $(TORCH)
	$(VENV)/bin/pip install -q -e .
	touch $@

$(VENV)/installed-dev: $(VENV)/installed
	$(VENV)/bin/pip install -q -e ".[dev]"
	touch $@
