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
from tests.project import Project, run_variants
from tests.stages.run import run_all_stages

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
# A thousand jobs would each compile our modules again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
LONGEST_FIRST = ["stages", "cluster", "pipeline"]


def pytest_collection_modifyitems(items):
    """So that the workers end together, and none waits while another makes `all_stages`."""
    ranks = {name: rank for rank, name in enumerate(LONGEST_FIRST)}
    waiting = {item.path for item in items if "all_stages" in item.fixturenames}

    def rank(item):
        own = ranks.get(item.path.parent.name, len(ranks))
        return own, item.path in waiting

    items.sort(key=rank)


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
def made_once(tmp_path_factory, worker_id):
    """Gives a project that the first worker to ask has made. Tests only read it."""
    own = tmp_path_factory.getbasetemp()

    def project(name, make):
        folder = (own if worker_id == "master" else own.parent) / name
        with FileLock(f"{folder}.lock"):
            if not folder.exists():
                make(folder)
        return Project(folder)

    return project


@pytest.fixture(scope="session")
def finished(made_once):
    """A small project that has been run once."""
    return made_once("a finished project", lambda folder: Project.create(folder).run())


@pytest.fixture(scope="session")
def all_stages(made_once):
    """The run of tests/stages/config.yaml."""
    return made_once("all stages", run_all_stages)


@pytest.fixture(scope="session")
def varied(made_once):
    return made_once("variants", run_variants)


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
