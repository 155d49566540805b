"""Run every benchmark. Exits with 1 if any figure misses its target."""

from importlib import import_module

from harness import main

BENCHMARKS = ("loading", "odds", "press", "workbench")

if __name__ == "__main__":
    main(lambda: (figure for name in BENCHMARKS for figure in import_module(name).figures()))
