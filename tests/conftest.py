import os
import shutil
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from lexchoice.errors import LexchoiceError
from lexchoice.ngram.toolkit import program
from lexchoice.review.pretrained import find_weights, pretrained_folder, read_shape
from tests.bitexts import random_pairs, write_system
from tests.project import Project

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
# A thousand jobs would each compile our modules again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
LONGEST_FIRST = ["stages", "cluster", "pipeline"]


def pytest_collection_modifyitems(items):
    """So that the workers end together."""
    ranks = {name: rank for rank, name in enumerate(LONGEST_FIRST)}
    items.sort(key=lambda item: ranks.get(item.path.parent.name, len(ranks)))


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    """An empty cache for downloads and releases. KenLM's programs are not built again."""
    monkeypatch.setenv("LEXCHOICE_KENLM", str(program("lmplz").parent))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / ".cache"))
    return tmp_path / ".cache" / "lexchoice"


@pytest.fixture(scope="session")
def shared_data():
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("needs the corpora of docs/data.md in ../shared/data")
    return folder


@pytest.fixture(scope="session")
def finished(tmp_path_factory, worker_id):
    """A small project that has been run once, for all workers. Tests only read it."""
    top = tmp_path_factory.getbasetemp()
    project = Project((top if worker_id == "master" else top.parent) / "a finished project")
    with FileLock(f"{project.folder}.lock"):
        if not project.folder.exists():
            Project.create(project.folder).run()
    return project


@pytest.fixture
def rerun(finished, tmp_path):
    """A copy of the finished run's folder alone, in which nothing is left to do."""
    return Project(finished.folder, Path(shutil.copytree(finished.out, tmp_path / "out")))


@pytest.fixture
def project(finished, tmp_path):
    """A copy of the finished project, to change and run again."""
    return Project(Path(shutil.copytree(finished.folder, tmp_path / "a project")))


@pytest.fixture
def new_project(tmp_path):
    return Project.create(tmp_path / "a project")


@pytest.fixture(scope="session")
def toy_system(tmp_path_factory):
    """A folder with the tables of a random language pair."""
    return write_system(tmp_path_factory.mktemp("toy"), random_pairs(150, 1))


@pytest.fixture(scope="session")
def reviewer_encoder():
    """XLM-R base, which the shipped weights change."""
    try:
        return pretrained_folder(read_shape(find_weights("base")))
    except LexchoiceError as error:
        pytest.skip(str(error))
