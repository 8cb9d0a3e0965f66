"""The manual links each rule to its code and its tests by name, so none may lack either."""

import ast
import re
import tomllib
from pathlib import Path

import pytest

from fudaba.core.contract.options import setting_text
from fudaba.formats.game_data.rulebooks import read_rulebook
from fudaba.games import find_game
from tests.games.support import GAMES, SCENARIOS, facts_of
from tools.rulebook_pages import LANGUAGES, page_path, stated_rules

pytestmark = pytest.mark.parametrize("name", GAMES)


def scenarios(name):
    return {path.stem: path for path in (SCENARIOS / name).glob("*.toml")}


def names_of_tests(name):
    """Scenario and function names, in one spelling and ending in a separator."""
    source = (Path(__file__).parent / name / "test_rules.py").read_text(encoding="utf-8")
    functions = [node.name for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)]
    tests = [function[5:] for function in functions if function.startswith("test_")]
    return [spelt(test) for test in [*tests, *scenarios(name)]]


def spelt(words):
    return words.replace("-", "_") + "_"


def untested(name, subjects):
    tests = names_of_tests(name)
    return [s for s in subjects if not any(test.startswith(spelt(s)) for test in tests)]


def test_the_shipped_rulebook_has_every_rule(name):
    chapters = read_rulebook(find_game(name))["chapters"]
    shipped = [rule["id"] for chapter in chapters for rule in chapter["rules"]]
    assert [rule for rule in shipped if re.fullmatch(r"[A-Z]\d+", rule)] == facts_of(name).RULES


def test_every_rule_has_a_test(name):
    assert untested(name, facts_of(name).RULES) == []


def test_the_code_states_every_rule_in_the_rulebooks_order(name):
    rules, stated = facts_of(name).RULES, stated_rules(name)
    assert {rule for _, rule, _ in stated} == set(rules)
    for path in {path for path, _, _ in stated}:
        places = [rules.index(rule) for where, rule, _ in stated if where == path]
        assert places == sorted(places), path


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_manual_links_each_rule_to_code_and_tests_that_exist(name, language):
    page = page_path(name, language)
    sections = dict(re.findall(r"(?ms)^### (\w+) (.*?)(?=^#)", page.read_text(encoding="utf-8")))
    for rule in facts_of(name).RULES:
        links = re.findall(r"\[`(.+?)`\]\((.+?)\)", sections[rule])
        assert {target.lstrip("./").split("/")[0] for _, target in links} == {"src", "tests"}, rule
        for label, target in links:
            source = (page.parent / target).read_text(encoding="utf-8")
            defined = re.search(rf"(?m)^(def {label}\(|{label}:)", source)
            assert defined or target.endswith(f"/{label}.toml"), (rule, label)


def test_every_option_value_has_a_test(name):
    options = find_game(name).options
    values = [f"option_{o.name}_{setting_text(value)}" for o in options for value in o.values]
    assert untested(name, values) == []


def test_an_option_scenario_sets_the_value_that_it_is_named_after(name):
    for stem, path in scenarios(name).items():
        if stem.startswith("option-"):
            option = stem.split("-")[1]
            value = tomllib.loads(path.read_text(encoding="utf-8"))["rules"][option]
            assert f"{stem}-".startswith(f"option-{option}-{setting_text(value)}-")


def test_every_scenario_is_named_after_something_real(name):
    subjects = {*facts_of(name).RULES, "option", "effect", "condition"}
    assert {stem.split("-")[0] for stem in scenarios(name)} <= subjects
