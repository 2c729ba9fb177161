"""Installing as users do, outside the checkout and under a path with spaces."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from lexchoice.bundle import ROOT
from tests.project import lexchoice, read_tsv
from tests.text import write_lines


def call(*command, **options):
    subprocess.run(list(map(str, command)), check=True, **options)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    call(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_the_whole_workflow(wheel, tmp_path):
    site = tmp_path / "site packages"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    assert {path.name.partition("-")[0] for path in site.iterdir()} == {"lexchoice"}
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    lexchoice("init", "my project", **options)
    assert "exists already" in lexchoice("init", "my project", succeeds=False, **options).stderr
    lexchoice("run", "my project/config.yaml", "--system", "lm", **options)
    run = tmp_path / "runs/my project"
    assert len(read_tsv(run / "results/pronouns/scores.tsv")) == 2
    assert str(site) in next(run.glob(".snakemake/log/*")).read_text()


@pytest.mark.slow
@pytest.mark.parametrize("version", ["3.11", "3.13"])
@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_installed_copy_runs_the_demo(wheel, tmp_path, version, origin):
    python = shutil.which(f"python{version}")
    if (
        not python or subprocess.run([python, "-V"], check=False).returncode
    ):  # Such as pyenv's shim.
        pytest.skip(f"needs python{version}")
    home = tmp_path / "a path with spaces"
    call(python, "-m", "venv", home)
    package = wheel if origin == "wheel" else f"git+{ROOT.as_uri()}"
    call(home / "bin/python", "-m", "pip", "install", "--quiet", package)
    call(home / "bin/lexchoice", "run", cwd=home)
    assert len(read_tsv(home / "runs/demo/results/pronouns/scores.tsv")) == 16
    shutil.rmtree(home)


@pytest.mark.slow
def test_conda_brings_all_that_the_jobs_need(finished, new_project):
    if not shutil.which("conda"):
        pytest.skip("needs conda")
    new_project.run("--", "--sdm", "conda")
    assert new_project.scores() == finished.scores()
    (python,) = {job["versions"]["python"] for job in new_project.record()["jobs"].values()}
    (conda_python,) = new_project.out.glob(".snakemake/conda/*/bin/python")
    assert subprocess.check_output([conda_python, "-V"], text=True).split()[1] == python
    source = write_lines(new_project.folder / "en", ["It is raining."])
    target = write_lines(new_project.folder / "fr", ["Il pleut."])
    with new_project.editing() as config:
        plain = {"source": source.name, "target": target.name}
        config["pronouns"]["pairs"]["en-fr"]["evaluation"]["plain"] = plain
    new_project.run("--system", "lm", "--", "--sdm", "conda")
    assert (new_project.results / "en-fr/predictions/lm.plain.txt").read_text() == "il\n"
    shutil.rmtree(new_project.out / ".snakemake/conda")
