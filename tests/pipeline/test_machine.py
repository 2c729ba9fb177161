"""GPUs that are asked for or not, and folders that cannot be written."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from lexchoice.bundle import PACKAGE
from lexchoice.cli.main import main
from tests.project import lexchoice
from tests.pronouns.test_model import STORED

NO_GPU = os.environ | {"CUDA_VISIBLE_DEVICES": ""}
# Each Python that a run starts notes, at its end, which GPUs it could see.
SPY = """
import os, sys

def note_and_exit(status, leave=os._exit):
    if "--log" in sys.argv:
        with open(os.environ["SEEN"], "a") as seen:
            print(repr(os.environ["CUDA_VISIBLE_DEVICES"]), file=seen)
    leave(status)

os._exit = note_and_exit
"""


def test_without_gpu_true_no_job_can_see_a_gpu_and_each_logs_its_device(project, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(SPY)
    spied = {"PYTHONPATH": str(tmp_path), "SEEN": str(tmp_path / "seen")}
    with project.editing() as config:
        config["pronouns"]["networks"]["A"]["filters"] = 5
    model = "results/pronouns/en-fr/models/paper"
    ran = project.jobs_of_run("--", model, env=os.environ | spied | {"CUDA_VISIBLE_DEVICES": "0"})
    seen = (tmp_path / "seen").read_text().split()
    assert (set(seen), len(seen)) == ({"''"}, len(ran) + 1)  # With the job that publishes.
    assert all("device: cpu" in log.read_text() for log in project.out.glob("logs/train_*/*"))


def test_a_job_that_asked_for_a_gpu_fails_without_one(project):
    with project.editing() as config:
        config["gpu"] = True
    planned = project.run("--", "--dry-run").stdout
    assert re.findall(r"rule (\w+):\n(?:    .*\n)*    resources: .*gpu=1", planned) == [
        "train_epoch"
    ]
    shown = project.run(succeeds=False, env=NO_GPU).stderr
    assert "a GPU was asked for, but PyTorch" in shown
    assert "in train_epoch en-fr.A.seed-1.epoch-1" in shown


@pytest.mark.parametrize("command", [["predict", str(STORED / "best/model")], ["review", "source"]])
@pytest.mark.parametrize(
    ("device", "message"), [("cuda:99", "cannot use cuda:99"), ("gpu", "unknown device 'gpu'")]
)
def test_a_device_that_cannot_be_had_is_refused(capsys, command, device, message):
    assert main([*command, "text", "--device", device]) == 1
    assert message in capsys.readouterr().err


def homeless(tmp_path):
    """Permissions would not stop root, but nobody can make a folder inside a file."""
    (tmp_path / "home").touch()
    kept = {key: value for key, value in os.environ.items() if not key.startswith("XDG_")}
    return kept | {"HOME": str(tmp_path / "home")}


def test_a_run_needs_no_home_folder(project, tmp_path):
    with project.editing() as config:
        config["description"] = "Without a home"
    assert "Macro recall" in project.run(env=homeless(tmp_path)).stdout
    assert (
        "Removed"
        in lexchoice("clean", project.config, "--out", project.out, env=homeless(tmp_path)).stdout
    )


def test_compiled_code_runs_where_no_cache_can_be_written(tmp_path):
    package = shutil.copytree(
        PACKAGE, tmp_path / "site/lexchoice", ignore=shutil.ignore_patterns("__pycache__")
    )
    for module in package.rglob("__init__.py"):
        module.with_name("__pycache__").touch()
    code = """
import json, numpy
from lexchoice.translation.context import neighbours
print(json.dumps([neighbours.__file__, neighbours._kth_distance(numpy.array([3.0, 1, 2]), 2)]))
"""
    env = homeless(tmp_path) | {"PYTHONPATH": str(package.parent)}
    printed = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, check=True)
    assert json.loads(printed.stdout) == [str(package / "translation/context/neighbours.py"), 2]
