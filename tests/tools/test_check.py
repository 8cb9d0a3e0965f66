"""./check can fail, and its pins are whole."""

import os
import re
import tomllib

import pytest

from tools import check, web
from tools.environment import Environment
from tools.sources import ROOT, write_tree


def test_one_failure_fails_the_run_but_not_the_checks_after_it(capfd):
    checks = {
        "first": check.command(dict(os.environ), "false"),
        "second": check.command(dict(os.environ), "echo", "still ran"),
    }
    assert check.run_all(checks) == 1
    assert capfd.readouterr().out.endswith("still ran\n\nFailed: first\n")
    assert check.run_all({"second": checks["second"]}) == 0


def test_a_check_that_was_begun_early_can_fail_and_is_shown_in_its_turn(capfd):
    checks = {
        "first": check.command(dict(os.environ), "echo", "one"),
        "early": check.begun(dict(os.environ), "sh", "-c", "echo two >&2; false"),
    }
    assert check.run_all(checks) == 1
    assert capfd.readouterr().out.endswith("one\n\n== early\ntwo\n\nFailed: early\n")


@pytest.mark.parametrize("version", ["v20.19.0", "v22.13.1", "v24.0.0", "v26.1.0\n"])
def test_node_that_suits(version):
    assert web.node_suits(version)


@pytest.mark.parametrize("version", ["", "v18.20.4", "v20.18.3", "v21.7.0", "v22.12.0", "v23.9.0"])
def test_node_that_does_not_suit(version):
    assert not web.node_suits(version)


@pytest.mark.parametrize(
    ("committed", "status", "fresh"),
    [
        ({"index.html": b"new\n"}, 0, True),
        ({"index.html": b"new\n"}, 1, False),
        ({"index.html": b"old\n"}, 0, False),
        ({"index.html": b"new\n", "assets/left-over.js": b""}, 0, False),
        ({}, 0, False),
    ],
)
def test_the_committed_page_must_equal_a_fresh_build(tmp_path, committed, status, fresh):
    write_tree(tmp_path / web.BUNDLE, committed)
    npm = f'#!/bin/sh\necho new > "$5/index.html"\nexit {status}\n'
    write_tree(tmp_path, {"web/npm": npm.encode()})
    (tmp_path / "web/npm").chmod(0o755)
    assert web.bundle_is_fresh(tmp_path, {"PATH": str(tmp_path / "web")}) == fresh


@pytest.mark.parametrize(
    ("on_path", "apt", "last_words"),
    [
        ("chromium chromium-headless-shell", True, []),
        ("chromium-headless-shell", True, ["update", "fonts-noto-cjk"]),
        ("google-chrome", False, []),
        ("google-chrome", True, ["update", "fonts-noto-cjk"]),
        ("firefox", True, ["update", "fonts-noto-cjk"]),
        ("firefox", False, ["chromium"]),
    ],
)
def test_a_browser_is_installed_only_when_it_is_wanted(
    tmp_path, monkeypatch, on_path, apt, last_words
):
    for name in on_path.split():
        (tmp_path / name).touch(0o755)
    ran = []
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(web, "_can_use_apt", lambda: apt)
    monkeypatch.setattr(web, "run_quietly", lambda *command: ran.append(command[-1]))
    web.provide_browser(Environment(tmp_path))
    assert ran == last_words


def test_every_requirement_is_pinned_by_name_and_version_alone():
    def name(requirement):
        return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")

    lines = (ROOT / "constraints.txt").read_text("ascii").splitlines()
    pins = [line for line in lines if not line.startswith("#")]
    assert [pin for pin in pins if not re.fullmatch(r"[\w.-]+==[\w.]+", pin)] == []
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    needs = project["project"]["dependencies"] + project["dependency-groups"]["check"]
    assert set(map(name, needs)) <= set(map(name, pins))
    compiler = next(need for need in project["build-system"]["requires"] if name(need) == "mypy")
    assert compiler in pins
