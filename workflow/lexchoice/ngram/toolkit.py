"""Finding KenLM's programs, or else building them once from KenLM's source release."""

import logging
import os
import platform
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from lexchoice.bundle import ENVS
from lexchoice.errors import LexchoiceError
from lexchoice.storage import sha256

PROGRAMS = ("lmplz", "build_binary")
VERSION = "0.3.0"
_SOURCE_SHA256 = "c4628bb9fb63c8a6f9240035b8b037385cfc404cb72e933cf48878291edac1e8"
_FOLDER_VARIABLE = "LEXCHOICE_KENLM"


def program(name: str) -> Path:
    """The user's own copy of one of PROGRAMS, or the one in the cache, built if need be."""
    if folder := os.environ.get(_FOLDER_VARIABLE):
        if found := shutil.which(name, path=folder):
            return Path(found)
        raise LexchoiceError(f"{_FOLDER_VARIABLE} is {folder}, which has no program '{name}'")
    if found := shutil.which(name):
        return Path(found)
    built = user_cache_path("lexchoice") / f"kenlm-{VERSION}-{platform.machine()}"
    if not (built / name).exists():
        built.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{built}.lock"):
            if not (built / name).exists():
                _build(built)
    return built / name


def provide_kenlm(*, listing: Path) -> None:
    """Stage: make sure of the programs, on the host that can reach a package index."""
    listing.write_text("".join(f"{program(name)}\n" for name in PROGRAMS), encoding="utf-8")


def _build(destination: Path) -> None:
    logging.getLogger("lexchoice.progress").info("building KenLM %s in %s", VERSION, destination)
    log = Path(f"{destination}.log")
    log.write_bytes(b"")

    def run(*command: str | Path) -> None:
        with log.open("ab") as stream:
            if subprocess.run(command, stdout=stream, stderr=stream, check=False).returncode:
                raise LexchoiceError(
                    f"could not build KenLM; see {log}. That needs make, a C++ compiler and a "
                    f"package index. Or set {_FOLDER_VARIABLE} to a folder with KenLM's programs"
                )

    with tempfile.TemporaryDirectory(prefix="lexchoice-kenlm-") as scratch_name:
        scratch = Path(scratch_name)
        tools, build = scratch / "tools", scratch / "build"
        run(sys.executable, "-m", "venv", tools)
        pip = tools / "bin" / "python", "-m", "pip"
        run(*pip, "install", "--no-deps", "--requirement", ENVS / "kenlm-build.txt")
        run(*pip, "download", "--no-deps", "--no-binary=kenlm", "-d", scratch, f"kenlm=={VERSION}")
        source = _unpack(scratch / f"kenlm-{VERSION}.tar.gz")
        boost = next(tools.glob("lib/python*/site-packages/cmeel.prefix"))
        cmake = tools / "bin" / "cmake"
        run(cmake, "-S", source, "-B", build, f"-DCMAKE_PREFIX_PATH={boost}", *_cmake_options())
        run(cmake, "--build", build, f"-j{min(os.cpu_count() or 1, 8)}", "--target", *PROGRAMS)
        _install([build / "bin" / name for name in PROGRAMS], boost, destination)


def _unpack(archive: Path) -> Path:
    if sha256(archive) != _SOURCE_SHA256:
        raise LexchoiceError(f"{archive.name} from the package index is not KenLM's release")
    with tarfile.open(archive) as release:
        release.extractall(archive.parent)
    source = archive.parent / f"kenlm-{VERSION}"
    # Boost no longer ships `system` as a library.
    recipe = source / "CMakeLists.txt"
    recipe.write_bytes(recipe.read_bytes().replace(b"\n  system\n", b"\n"))
    return source


def _cmake_options() -> list[str]:
    # Compute nodes may lack the optional libraries that this host has.
    optional = ("ZLIB", "BZip2", "LibLZMA", "Eigen3")
    return [
        "-DCMAKE_POLICY_VERSION_MINIMUM=3.5",  # The release asks for one that CMake 4 has dropped.
        "-DCMAKE_BUILD_WITH_INSTALL_RPATH=ON",
        "-DCMAKE_INSTALL_RPATH=$ORIGIN",
        *(f"-DCMAKE_DISABLE_FIND_PACKAGE_{library}=ON" for library in optional),
    ]


def _install(programs: list[Path], boost: Path, destination: Path) -> None:
    """Put the programs and their libraries in place in one step."""
    staged = Path(f"{destination}.partial")
    for folder in (staged, destination):
        shutil.rmtree(folder, ignore_errors=True)
    staged.mkdir()
    needed = ("program_options", "thread", "atomic", "chrono", "container", "date_time")
    libraries = [path for name in needed for path in boost.glob(f"lib/libboost_{name}.*")]
    for path in programs + libraries:
        shutil.copy(path, staged)
    staged.rename(destination)


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    try:
        print(*(f"{name}: {program(name)}" for name in PROGRAMS), sep="\n")
    except LexchoiceError as error:
        sys.exit(f"error: {error}")
