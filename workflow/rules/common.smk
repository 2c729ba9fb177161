import re
import sys
from pathlib import Path

# A checkout runs as it is, also where the library is not installed.
_library = Path(str(workflow.current_basedir)).parent
if (_library / "lexchoice").is_dir():
    sys.path.insert(0, str(_library))

from lexchoice.bundle import ENVS, REPORT_PAGE, RESOURCES
from lexchoice.pipeline import layout
from lexchoice.pipeline import translation_layout as paths
from lexchoice.pipeline.bitext_jobs import BitextJobs
from lexchoice.pipeline.calls import launcher, stage
from lexchoice.pipeline.encoder_jobs import EncoderJobs
from lexchoice.pipeline.experiment_jobs import ExperimentJobs
from lexchoice.pipeline.fingerprint import digest
from lexchoice.pipeline.needs import scaled, size_mb, threads_above
from lexchoice.pipeline.pronoun_jobs import PronounJobs
from lexchoice.pipeline.record import describe_run
from lexchoice.pipeline.startup import job_python, start
from lexchoice.pipeline.unfinished import unfinished_outputs

plan, corpora = start(workflow, config)
pronouns, encoders = PronounJobs(plan), EncoderJobs(plan)
bitexts, experiments = BitextJobs(plan), ExperimentJobs(plan)

ENV = str(ENVS / "lexchoice.yaml")
SPACY_ENV = str(ENVS / "spacy.yaml")
PYTHON = job_python(workflow)
launch = launcher(PYTHON)
# All jobs run the function that their `stage` names, on their named files.
JOB = (
    "exec {params.launch:q} {params.stage:q} --log {log:q} --threads {threads} "
    "--memory-mb {resources.mem_mb} --scratch {resources.tmpdir:q}"
)
NAME = "[A-Za-z0-9][A-Za-z0-9_-]*"
ENSEMBLE = r"paper(\.seed-[0-9]+)?"
POOLED = r"best(\.seed-[0-9]+)?"


UNFINISHED = unfinished_outputs() if workflow.is_main_process else set()


def corpus_files(wildcards):
    """Every target needs a corpus, so this is also where unfinished jobs are set to run again."""
    workflow.dag.forcefiles.update(UNFINISHED)
    return corpora.generated_files(wildcards)


def after_check(targets):
    """Hold targets back until all corpora have passed, without making them depend on all.

    An `ancient` input would not do: Snakemake skips needed reruns behind one that it remakes.
    """

    def checked_targets(wildcards):
        if not workflow.dryrun:
            checkpoints.check_corpora.get()
        return targets

    return checked_targets


wildcard_constraints:
    pair=NAME,
    network=NAME,
    split=NAME,
    text="[^/]+",
    corpus="[^/]+",
    shard="[0-9]+",
    direction="forward|backward",
    seed="[0-9]+",
    epoch="[1-9][0-9]*",
    encoder="[^/]+",
    snapshot="[1-9][0-9]*",
    run=f"lm|{ENSEMBLE}|{POOLED}",
    experiment=NAME,
    treebank=NAME,
    bitext=rf"train|evaluation\.{NAME}",
    tuner="mert|risk",
    fold="[1-9][0-9]*",
