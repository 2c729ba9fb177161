"""Installing as users do, outside the checkout and under a path with spaces."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from importlib import metadata

import pytest
from packaging.utils import canonicalize_name

from lexchoice.bundle import PACKAGE, ROOT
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
    shown = lexchoice("run", "my project/config.yaml", "--system", "lm", **options).stdout
    assert "scores are on synthetic text" in shown
    run = tmp_path / "my project/runs/config"
    assert len(read_tsv(run / "results/pronouns/scores.tsv")) == 2
    assert str(site) in next(run.glob(".snakemake/log/*")).read_text()


def test_all_imports_are_declared_with_the_tested_version_as_their_bound():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    declared = [*project["dependencies"], *project["optional-dependencies"]["spacy"]]
    bounds = dict(re.match(r"([\w-]+)>=([\d.]+)", line).groups() for line in declared)
    pins = re.findall(r"^([\w-]+)==([\d.]+)", (ROOT / "envs/requirements.txt").read_text(), re.M)
    assert bounds.items() <= {(canonicalize_name(name), version) for name, version in pins}
    code = "\n".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.py"))
    imported = set(
        re.findall(r"^ *(?:import (\w+)[\w.]*(?: as \w+)?$|from (\w+)\S* import )", code, re.M)
    )
    distributions = metadata.packages_distributions()
    for module in (
        set(map("".join, imported)) - sys.stdlib_module_names - {"lexchoice", "_typeshed"}
    ):
        assert bounds.keys() & set(map(canonicalize_name, distributions[module])), module


@pytest.mark.slow
@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_installed_copy_runs_the_demo(wheel, tmp_path, origin):
    home = tmp_path / "a path with spaces"
    call(sys.executable, "-m", "venv", home)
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
