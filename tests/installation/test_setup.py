"""envs/install.sh, on machines that a few stub programs stand for."""

import shutil
import subprocess
import sys

import pytest

from lexchoice.bundle import ROOT

OTHER_PYTHON = 'case "$1" in -c) echo 3.99;; *) exit 1;; esac'


@pytest.fixture
def machine(tmp_path):
    """A checkout with nothing to install, and a PATH with no fitting Python."""
    for name in ("bin", "checkout/envs"):
        (tmp_path / name).mkdir(parents=True)
    for name in (".python-version", "envs/install.sh"):
        shutil.copy(ROOT / name, tmp_path / "checkout" / name)
    for name in ("pyproject.toml", "envs/requirements.txt", "envs/development.txt"):
        (tmp_path / "checkout" / name).touch()
    for name in ("cat", "cksum", "dirname", "mktemp", "rm"):
        (tmp_path / "bin" / name).symlink_to(shutil.which(name))
    write_program(tmp_path / "bin/python3", OTHER_PYTHON)
    (tmp_path / "site").mkdir()
    # Stands for pip, and for the module that would put it into a new environment.
    (tmp_path / "site/pip.py").write_text("print('installing')")
    (tmp_path / "site/sitecustomize.py").write_text(
        "import venv\nvenv.EnvBuilder._setup_pip = lambda *_: None"
    )
    return tmp_path


def write_program(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


def install(machine):
    env = {"PATH": str(machine / "bin"), "PYTHONPATH": str(machine / "site")}
    script = machine / "checkout/envs/install.sh"
    return subprocess.run([script], env=env, capture_output=True, text=True, check=False)


def test_without_a_way_to_get_python_it_says_what_to_install(machine):
    done = install(machine)
    assert done.returncode == 1
    assert "Install it, for example with" in done.stderr
    assert not (machine / "checkout/.venv").exists()


def test_uv_brings_python_and_a_venv_of_another_one_is_made_again_once(machine):
    write_program(machine / "bin/uv", f'[ "$2" != find ] || echo "{sys.executable}"')
    python = machine / "checkout/.venv/bin/python"
    write_program(python, OTHER_PYTHON)
    assert install(machine).stdout == "installing\n"
    assert python.samefile(sys.executable)
    again = install(machine)
    assert (again.returncode, again.stdout, again.stderr) == (0, "", "")
