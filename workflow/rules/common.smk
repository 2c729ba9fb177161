import functools
import importlib.util
import os
import sys
from pathlib import Path

# A checkout runs as it is, also where the library is not installed.
_library = Path(str(workflow.current_basedir)).parent
if (_library / "lexchoice").is_dir():
    sys.path.insert(0, str(_library))
if not importlib.util.find_spec("lexchoice"):
    sys.exit("error: these rules need their library; `pip install` the same version of lexchoice")

from lexchoice import bundle
from lexchoice.config.pronouns import BEST, COMBINED, DEV, LM, NETWORKS, PAPER, SYSTEMS
from lexchoice.config.translation import BASELINE
from lexchoice.config.variants import folder_of
from lexchoice.devices import CPU, CUDA
from lexchoice.plan.graph import Stage
from lexchoice.plan.needs import scaled, size_mb
from lexchoice.plan.plan import pretrained_place
from lexchoice.plan.pronouns import OWN
from lexchoice.plan.translation import TRANSLATION
from lexchoice.plan.view import View
from lexchoice.pronouns.members.kinds import CNN, ENCODER, KINDS, NGRAM
from lexchoice.runner.contents import RUN_RECORD
from lexchoice.runner.internals import Snakemake, without_job
from lexchoice.runner.run import REPEATS_FOUND, Run, artifact
from lexchoice.translation.text.repeats import TRAINING

this_run = Run.of(Snakemake(workflow, rules), config, lambda path: results_around(path))
# Each variant has its own settings, so rules read them through their job.
plan_of, within, made = this_run.plan_of, this_run.within, this_run.made

NAME = "[A-Za-z0-9][A-Za-z0-9_-]*"
VARIANT_FOLDER = f"(variants/{NAME}/)?"


wildcard_constraints:
    digest="[0-9a-f]{16}",
    pair=NAME,
    corpus=rf"(train|evaluation)\.{NAME}(\.[0-9]+)?",
    split=NAME,
    shard="[0-9]+",
    seed="[0-9]+",
    model=NAME,
    system=rf"{NAME}(\.seed-[0-9]+)?",
    experiment=NAME,


def checked(job):
    """A job with this as its input `after` waits until all corpora have passed their checks."""
    return [made.check_corpora(variant).checked for variant in this_run.variants]


def device(job):
    """Of the jobs that run an encoder."""
    return CUDA if plan_of(job).config.gpu else CPU


def gpus(job):
    return int(plan_of(job).config.gpu)
