"""A user's project with a tiny experiment, driven through the real command."""

import contextlib
import csv
import json
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from lexchoice.cli.folders import hand_over
from lexchoice.plan.loading import load_config
from lexchoice.runner import internals
from tests.benchmarks.runs import artifact
from tests.text import write_synthetic

LEXCHOICE = [sys.executable, "-m", "lexchoice"]
# Where the report is not the subject, this saves a third of a small run.
ONLY_SCORES = "--", "results/pronouns/scores.tsv"


def lexchoice(*arguments, succeeds=True, **options):
    command = [*LEXCHOICE, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
    assert (done.returncode == 0) == succeeds, done.stdout + done.stderr
    assert "Traceback" not in done.stderr, done.stderr
    return done


def snakemake(*arguments, succeeds=True, **options):
    command = [sys.executable, "-m", "snakemake", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert (done.returncode == 0) == succeeds, done.stdout + done.stderr
    return done.stdout + done.stderr


def read_tsv(path):
    with path.open(encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream, delimiter="\t"))


def blind(text):
    return b"".join(b"\t\t" + row.split(b"\t", 2)[2] for row in text.splitlines(keepends=True))


def entry(name):
    return {"file": f"{name}.data", "doc_ids": f"{name}.doc-ids"}


def of_pair(**settings):
    return {"pronouns": {"pairs": {"en-fr": settings}}}


def run_variants(folder):
    """One corpus with a split, and variants that train no network of their own."""
    project = Project.create(folder)
    with project.editing() as config:
        main = entry("general") | {"split": {"dev": 6, "test": 10}}
        config["seeds"], config["pronouns"]["systems"] = [1, 2], ["lm", "cnn"]
        config["pronouns"]["pairs"] = {"en-fr": {"train": {"main": main}, "epochs": {"B": 1}}}
        config["variants"] = {
            "order-2": {"pronouns": {"ngram": {"order": 2}}},
            "order-3": {"pronouns": {"ngram": {"order": 3}, "systems": ["lm"]}},
            "leak": of_pair(train={"again": entry("general")}, in_domain=["main"]),
        }
        config["variants"]["leak"]["pronouns"]["systems"] = ["lm"]
    project.run()


@dataclass
class Project:
    folder: Path
    own_out: Path | None = None

    @classmethod
    def create(cls, folder):
        folder.mkdir()
        sizes = {"general": 40, "talks": 30, "dev": 8, "test": 8}
        for seed, (name, documents) in enumerate(sizes.items()):
            write_synthetic(folder, name, documents, seed)
        pair = {
            "train": {name: entry(name) for name in ("general", "talks")},
            "in_domain": ["talks"],
            "evaluation": {name: entry(name) for name in ("dev", "test")},
            "epochs": {"A": 1, "B": 2},
        }
        small = {"filters": 12, "batch_size": 10, "learning_rate": 0.01}
        pronouns = {
            "systems": ["lm", "paper"],
            "cnn": {"embedding_size": 8, "kernel_size": 3, "context": 14, "anchor_padding": 1},
            "networks": {"A": small, "B": small},
            "pairs": {"en-fr": pair},
        }
        project = cls(folder)
        project.config.write_text(json.dumps({"pronouns": pronouns}))
        return project

    @property
    def config(self):
        return self.folder / "tiny.yaml"

    @property
    def out(self):
        return self.own_out or self.folder / "out"

    @property
    def results(self):
        return self.out / "results" / "pronouns"

    @property
    def command(self):
        return ["run", str(self.config), "--out", str(self.out), "--cores", "2"]

    @contextlib.contextmanager
    def editing(self):
        config = json.loads(self.config.read_text())
        yield config
        self.config.write_text(json.dumps(config))

    def run(self, *arguments, **options):
        return lexchoice(*self.command, *arguments, **options)

    @contextlib.contextmanager
    def watching(self):
        """Gives a set that, after the block, names the jobs that ran in it as `rule/job`."""

        def logs():
            return {(path, path.stat().st_mtime_ns) for path in self.out.glob("logs/*/*.log")}

        before, ran = logs(), set()
        yield ran
        names = (f"{path.parent.name}/{path.stem}" for path, _ in logs() - before)
        ran.update(re.sub(r"\.[0-9a-f]{16}$", "", name) for name in names)

    def jobs_of_run(self, *arguments, **options):
        with self.watching() as ran:
            self.run(*arguments, **options)
        return ran

    def jobs_to_run(self):
        """Those whose artifacts are missing, without starting Snakemake's command."""
        found = set()

        def note(run):
            run.needed()
            found.update(job.folder for job in run.graph.jobs.values() if not job.is_made)

        internals.load(hand_over(load_config(self.config, {}), self.out), self.out, note)
        return {folder.removeprefix("work/").rpartition(".")[0] for folder in found}

    def artifact(self, job):
        return artifact(self.out, job)

    def record(self):
        return json.loads((self.out / "results/run.json").read_bytes())

    def table(self, name):
        return read_tsv(self.out / f"results/report-tables/{name}.tsv")

    def scores(self):
        return read_tsv(self.results / "scores.tsv")

    def contents(self, *patterns):
        paths = (path for pattern in patterns for path in self.out.glob(pattern))
        found = {path.relative_to(self.out): path.read_bytes() for path in paths if path.is_file()}
        assert found
        return found


def rules(jobs):
    return {job.partition("/")[0] for job in jobs}
