"""The inputs and settings of each job of the pronoun systems, from its wildcards."""

from dataclasses import asdict
from typing import Any

from lexchoice.pipeline import layout
from lexchoice.pipeline.config import DEV
from lexchoice.pipeline.corpora import Part
from lexchoice.pipeline.needs import size_mb
from lexchoice.pipeline.plan import Plan
from lexchoice.pronouns.folder import LM

Wildcards = Any
Named = dict[str, Any]
_WORTH_A_GPU_MB = 50  # About 200,000 lines. An epoch on less takes under a minute on one core.


def arrays(parts: list[Part]) -> list[str]:
    return [part.arrays for part in parts]


class PronounJobs:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._settings = plan, plan.pronouns

    def vocabulary_corpora(self, job: Wildcards) -> list[str]:
        return arrays(self._plan.pairs[job.pair].training("vocabulary"))

    def training_corpora(self, job: Wildcards) -> list[str]:
        return arrays(self._plan.pairs[job.pair].training("all"))

    def split_corpora(self, job: Wildcards) -> list[str]:
        return arrays(self._plan.pairs[job.pair].evaluation[job.split])

    def epoch_inputs(self, job: Wildcards) -> Named:
        role = self._settings["networks"][job.network]["corpus"]
        inputs: Named = {"corpora": arrays(self._plan.pairs[job.pair].training(role))}
        if before := int(job.epoch) - 1:
            last = dict(job.items()) | {"epoch": before}
            inputs["last_snapshot"] = layout.SNAPSHOT.format(**last)
            inputs["last_state"] = layout.STATE.format(**last)
        return inputs

    def epoch_settings(self, job: Wildcards) -> Named:
        own, shared = dict(self._settings["networks"][job.network]), dict(self._settings["cnn"])
        del own["corpus"]
        shared["filters"], own["engine"] = own.pop("filters"), shared.pop("engine")
        identity = {"name": job.network, "seed": int(job.seed), "epoch": int(job.epoch)}
        return own | identity | {"architecture": shared}

    def epoch_group(self, job: Wildcards) -> str | None:
        """An epoch on the in-domain corpus is shorter than a wait in a cluster's queue."""
        return None if self._settings["networks"][job.network]["corpus"] == "all" else "epochs"

    def epoch_gpus(self, job: Wildcards, input: Any) -> int:
        usable = self._plan.config["gpu"] and self._settings["cnn"]["engine"] != "compiled"
        return int(usable and size_mb(input.corpora) >= _WORTH_A_GPU_MB)

    def members(self, job: Wildcards) -> Named:
        return {"members": [LM, *self._plan.pairs[job.pair].snapshots()]}

    def _snapshot_files(self, pattern: str, job: Wildcards, split: str = "") -> list[str]:
        seed = self._plan.runs[job.run].seed
        snapshots = self._plan.pairs[job.pair].snapshots().values()
        return [pattern.format(seed=seed, split=split, **snapshot) for snapshot in snapshots]

    def _tables_and_corpora(self, job: Wildcards, split: str) -> Named:
        lm = layout.TABLE.format(pair=job.pair, run=LM, split=split)
        return {
            "tables": [lm, *self._snapshot_files(layout.SNAPSHOT_TABLE, job, split)],
            "corpora": arrays(self._plan.pairs[job.pair].evaluation[split]),
        }

    def fitting_inputs(self, job: Wildcards) -> Named:
        return self._tables_and_corpora(job, DEV)

    def ensemble_inputs(self, job: Wildcards) -> Named:
        weights = layout.WEIGHTS.format(pair=job.pair, run=job.run)
        return self._tables_and_corpora(job, job.split) | {"weights": weights}

    def evaluation_inputs(self, job: Wildcards) -> Named:
        return {"corpora": self.split_corpora(job)} if job.run == LM else self.ensemble_inputs(job)

    def evaluation_settings(self, job: Wildcards) -> Named:
        pair = self._plan.pairs[job.pair]
        parts = [*pair.training("all"), *pair.evaluation[job.split]]
        identity = dict(job.items()) | self._plan.runs[job.run]._asdict()
        identity["official"] = pair.settings.get("official")
        identity["synthetic"] = any(part.synthetic for part in parts)
        members = {"members": []} if job.run == LM else self.members(job)
        return members | {"pair": asdict(pair.definition), "identity": identity}

    def model_inputs(self, job: Wildcards) -> Named:
        inputs: Named = {"corpus": self.training_corpora(job)[0]}
        if self._plan.pairs[job.pair].prepares:
            inputs["preparation"] = layout.PREPARATION.format(pair=job.pair)
        if job.run != LM:
            inputs["weights"] = layout.WEIGHTS.format(pair=job.pair, run=job.run)
            inputs["vocabulary"] = layout.VOCABULARY.format(pair=job.pair)
            inputs["snapshots"] = self._snapshot_files(layout.SNAPSHOT, job)
        return inputs

    def model_settings(self, job: Wildcards) -> Named:
        pair, run = self._plan.pairs[job.pair], self._plan.runs[job.run]
        settings, corpora = {"ngram": self._settings["ngram"]}, {"train": pair.train}
        if job.run != LM:
            networks = {name: self._settings["networks"][name] for name in pair.settings["epochs"]}
            settings |= {key: self._settings[key] for key in ("min_count", "cnn")}
            settings |= {key: sorted(pair.settings[key]) for key in ("in_domain", "vocabulary")}
            settings |= {"networks": networks, "epochs": pair.settings["epochs"], "seed": run.seed}
            corpora["fitted_on"] = {DEV: pair.evaluation[DEV]}
        provenance = {
            role: {name: [part.provenance for part in parts] for name, parts in named.items()}
            for role, named in corpora.items()
        }
        description = {"system": run.system, "pair": asdict(pair.definition)}
        description |= {"settings": settings, "corpora": provenance}
        if pair.prepares:
            description["preparation"] = pair.rules
        names = [] if job.run == LM else list(pair.snapshots())
        return {"snapshot_names": names, "description": description}
