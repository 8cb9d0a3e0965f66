"""Keeps every test away from the real data folder and the machine's language."""

import tempfile

import pytest

# So that a failed check of a layout lists its faults.
pytest.register_assert_rewrite("tests.browser.screens", "tests.browser.visitor")


@pytest.fixture(scope="session")
def _data_folders(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(autouse=True)
def _own_environment(_data_folders, monkeypatch):
    # pytest's numbered folders get slower with each one made.
    monkeypatch.setenv("FUDABA_DATA", tempfile.mkdtemp(dir=_data_folders))
    monkeypatch.setenv("FUDABA_LANG", "en")
