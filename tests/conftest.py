"""Keeps every test away from the real data folder and the machine's language."""

import pytest


@pytest.fixture(autouse=True)
def _own_environment(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("FUDABA_DATA", str(tmp_path_factory.mktemp("data")))
    monkeypatch.setenv("FUDABA_LANG", "en")
