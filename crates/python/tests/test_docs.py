"""The examples in the README, in docs/python.md and in the docstrings."""

import doctest
import importlib
import pkgutil
import re
import shutil
from pathlib import Path

import pytest

import breadth

ROOT = Path(__file__).parents[3]


def run_all(tests):
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    for test in tests:
        runner.run(test)
    failed, attempted = runner.summarize(verbose=False)
    assert failed == 0 < attempted


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_of_a_page(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```pycon\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    run_all([doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)])


def test_the_examples_in_docstrings():
    tests = doctest.DocTestFinder().find(breadth, module=False, globs=vars(breadth))[:1]
    for found in pkgutil.walk_packages(breadth.__path__, "breadth."):
        module = importlib.import_module(found.name)
        tests += doctest.DocTestFinder().find(module)
    run_all(tests)
