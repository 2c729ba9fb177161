"""The run whose outputs are recorded."""

import importlib.util
import os
import shutil
from pathlib import Path

import numpy as np

from tests.project import Project
from tests.text import EN_FR, write_lines, write_plain, write_synthetic

HERE = Path(__file__).parent
# With these, PyTorch and NumPy compute alike on all x86 processors of the last ten years.
SAME_ARITHMETIC = {
    "ATEN_CPU_CAPABILITY": "avx2",
    "ONEDNN_MAX_CPU_ISA": "AVX2",
    "MKL_CBWR": "COMPATIBLE",
    "NPY_DISABLE_CPU_FEATURES": "X86_V4 AVX512_ICL AVX512_SPR",
}
HAS_SPACY_MODELS = all(map(importlib.util.find_spec, ["en_core_web_md", "es_core_news_md"]))
PAIRS = {
    "coarse": "classes: [il, ils, ce]\nmerges: {elle: il, elles: ils, cela: ce, 'on': ce}\n"
    "interchangeable: [il, ce]\n",
    "en-es": "languages: [en, es]\ntriggers: [it, they]\nclasses: [él, ella, ellos, ellas]\n",
}


def selection(pairs, systems):
    return [*(f"--pair={x}" for x in pairs.split()), *(f"--system={x}" for x in systems.split())]


def run_all_stages(folder):
    folder.mkdir(exist_ok=True)
    project, env = Project(folder), os.environ | SAME_ARITHMETIC
    shutil.copyfile(HERE / "config.yaml", project.config)
    shutil.copytree(HERE.parent / "fixtures/format-1/best/model/pretrained", folder / "encoder")
    for name, text in PAIRS.items():
        (folder / f"{name}.yaml").write_text(text, "utf-8")
    for seed, (name, documents) in enumerate({"general": 15, "talks": 15, "dev": 8}.items()):
        write_synthetic(folder, name, documents, seed)
    write_plain(folder, "train", 20, 1)
    write_plain(folder, "dev", 5, 2)
    rows = np.random.default_rng(1).multinomial(100, [1 / 8] * 8, 64) / 100
    write_lines(folder / "own.tsv", ("\t".join(map(str, row)) for row in [EN_FR.classes, *rows]))
    systems = "lm paper own combined baseline context neural tiny"
    project.run(*selection("en-fr de-en en-es en-zh review", systems), env=env)
    project.run(*selection("en-fr coarse", "best"), env=env)
    if HAS_SPACY_MODELS:
        project.run(*selection("lemmas", "lm"), "--", "prepare", env=env)
    return project
