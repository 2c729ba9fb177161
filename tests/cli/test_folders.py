"""One project has one run folder, wherever the command is typed."""

import shutil
from pathlib import Path

import pytest

from lexchoice.cli.folders import run_folder, take_folder
from lexchoice.errors import LexchoiceError
from lexchoice.plan.loading import find_config
from lexchoice.storage import write_json


@pytest.fixture(autouse=True)
def two_projects(tmp_path, monkeypatch):
    for name in ("a", "b"):
        (tmp_path / name / "mine").mkdir(parents=True)
        (tmp_path / name / "mine/config.yaml").touch()
    monkeypatch.chdir(tmp_path)


def folder_of(config):
    return run_folder(Path(config)).resolve()


def store_run(folder, data):
    """As a release left it that named the folder after the project."""
    for name in (".lexchoice", "results"):
        Path(folder, name).mkdir(parents=True)
    write_json(Path(folder, "results/run.json"), {"config": {"data": str(Path(data).resolve())}})


def test_projects_of_one_name_have_a_folder_each_from_everywhere(tmp_path, monkeypatch):
    Path("link").symlink_to("a/mine")
    own = tmp_path / "a/mine/runs/config"
    assert folder_of("a/mine/config.yaml") == folder_of("link/config.yaml") == own
    assert folder_of("b/mine/config.yaml") == tmp_path / "b/mine/runs/config"
    monkeypatch.chdir("a/mine")
    assert folder_of("config.yaml") == own
    assert folder_of(find_config("demo")) == tmp_path / "a/mine/runs/demo"


def test_an_existing_folder_is_found_by_its_own_project_alone(tmp_path, monkeypatch):
    store_run("runs/mine", "a/mine")
    assert folder_of("b/mine/config.yaml") == tmp_path / "b/mine/runs/config"
    monkeypatch.chdir("a/mine")
    assert folder_of("config.yaml") == tmp_path / "runs/mine"


def test_a_folder_that_was_found_once_is_found_from_everywhere(tmp_path, monkeypatch):
    store_run("b/runs/mine", "a/mine")
    for place in (tmp_path / "b", tmp_path):
        monkeypatch.chdir(place)
        assert folder_of(tmp_path / "a/mine/config.yaml") == tmp_path / "b/runs/mine"


def test_two_configs_never_share_a_folder_and_a_copied_project_keeps_its_own(tmp_path):
    take_folder(folder_of("a/mine/config.yaml"), Path("a/mine/config.yaml"))
    Path("a/mine/config.yml").touch()
    with pytest.raises(LexchoiceError, match="holds the work of another config"):
        folder_of("a/mine/config.yml")
    shutil.copytree("a", "copy")
    assert folder_of("copy/mine/config.yaml") == tmp_path / "copy/mine/runs/config"
