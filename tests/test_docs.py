"""The docs' examples run, and their links lead somewhere."""

import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_architecture_example_runs():
    failed, tried = doctest.testfile(str(ROOT / "docs/architecture.md"), module_relative=False)
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)#"]+)', page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_headings(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", page.read_text("utf-8"))
    found = [(page.parent / file if file else page, anchor) for file, anchor in links]
    assert [(file.name, anchor) for file, anchor in found if anchor not in anchors(file)] == []


def test_the_mechanic_on_the_page_is_the_real_one():
    code = (ROOT / "bot/oracle/mechanics/rebound.py").read_text("utf-8")
    assert code in (ROOT / "docs/mechanics.md").read_text("utf-8")


def test_the_listed_python_names_exist():
    rows = re.findall(
        r"^\| `(bot[\w.]*)` \| ([^|]*)", (ROOT / "docs/python.md").read_text("utf-8"), re.M
    )
    names = [(module, name) for module, cell in rows for name in re.findall(r"\w+", cell)]
    assert names
    assert [pair for pair in names if not hasattr(import_module(pair[0]), pair[1])] == []
