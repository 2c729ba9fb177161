"""The inputs and settings of each job of the pronoun systems, from its wildcards."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from lexchoice.pipeline import layout
from lexchoice.pipeline.config import DEV
from lexchoice.pipeline.corpora import Part
from lexchoice.pipeline.needs import size_mb
from lexchoice.pipeline.plan import Plan
from lexchoice.pronouns.folder import ENCODER, LM

Wildcards = Any
Named = dict[str, Any]
_WORTH_A_GPU_MB = 50  # About 200,000 lines. An epoch on less takes under a minute on one core.


def arrays(parts: list[Part]) -> list[str]:
    return [part.arrays for part in parts]


def resumed_from(job: Wildcards, counter: str, snapshot: str, state: str) -> Named:
    """The files of the training job before, by the wildcard `counter`. The first job has none."""
    if not (before := int(job[counter]) - 1):
        return {}
    last = dict(job.items()) | {counter: before}
    return {"last_snapshot": snapshot.format(**last), "last_state": state.format(**last)}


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
        corpora = arrays(self._plan.pairs[job.pair].training(role))
        return {"corpora": corpora} | resumed_from(job, "epoch", layout.SNAPSHOT, layout.STATE)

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

    def _is_best(self, job: Wildcards) -> bool:
        return self._plan.runs[job.run].system == "best"

    def _snapshots(self, job: Wildcards) -> dict[str, Named]:
        """The wildcards of the networks' snapshots that are members. `best` takes only the last."""
        pair, seed = self._plan.pairs[job.pair], self._plan.runs[job.run].seed
        return {
            name: own | {"seed": seed}
            for name, own in pair.snapshots().items()
            if not self._is_best(job) or own["epoch"] == pair.settings["epochs"][own["network"]]
        }

    def _encoder(self, job: Wildcards) -> Named:
        """The wildcards of the encoder's last snapshot."""
        pair, seed = self._plan.pairs[job.pair], self._plan.runs[job.run].seed
        last = pair.settings["encoder_snapshots"]
        return {"pair": job.pair, "encoder": pair.encoder.key, "seed": seed, "snapshot": last}

    def members(self, job: Wildcards) -> Named:
        return {"members": [LM, *self._snapshots(job), *[ENCODER] * self._is_best(job)]}

    def pool_settings(self, job: Wildcards) -> Named:
        pair = self._plan.pairs[job.pair]
        return self.members(job) | {"metric": pair.settings.get("metric", pair.definition.metric)}

    def _tables_and_corpora(self, job: Wildcards, split: str) -> Named:
        snapshots = self._snapshots(job).values()
        tables = [layout.TABLE.format(pair=job.pair, run=LM, split=split)]
        tables += [layout.SNAPSHOT_TABLE.format(split=split, **own) for own in snapshots]
        if self._is_best(job):
            tables.append(layout.ENCODER_TABLE.format(split=split, **self._encoder(job)))
        return {"tables": tables, "corpora": arrays(self._plan.pairs[job.pair].evaluation[split])}

    def _combination(self, job: Wildcards) -> Named:
        key, pattern = ("pool", layout.POOL) if self._is_best(job) else ("weights", layout.WEIGHTS)
        return {key: pattern.format(pair=job.pair, run=job.run)}

    def fitting_inputs(self, job: Wildcards) -> Named:
        return self._tables_and_corpora(job, DEV)

    def ensemble_inputs(self, job: Wildcards) -> Named:
        return self._tables_and_corpora(job, job.split) | self._combination(job)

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

    def threshold_inputs(self, job: Wildcards) -> Named:
        table = layout.TABLE.format(pair=job.pair, run=job.run, split=DEV)
        return {"table": table, "corpora": arrays(self._plan.pairs[job.pair].evaluation[DEV])}

    def agreement(self, job: Wildcards) -> Named:
        return {"agreement": self._plan.pairs[job.pair].agreement}

    def model_inputs(self, job: Wildcards) -> Named:
        inputs: Named = {"corpus": self.training_corpora(job)[0]}
        if self._plan.pairs[job.pair].prepares:
            inputs["preparation"] = layout.PREPARATION.format(pair=job.pair)
        if self._plan.pairs[job.pair].can_review:
            inputs["threshold"] = layout.THRESHOLD.format(pair=job.pair, run=job.run)
        if job.run != LM:
            inputs |= self._combination(job)
            inputs["vocabulary"] = layout.VOCABULARY.format(pair=job.pair)
            inputs["snapshots"] = [
                layout.SNAPSHOT.format(**x) for x in self._snapshots(job).values()
            ]
        if self._is_best(job):
            inputs["pretrained"] = layout.PRETRAINED
            inputs["encoder"] = layout.ENCODER.format(**self._encoder(job))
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
        if self._is_best(job):
            encoder = self._settings["encoder"]
            model = Path(encoder["model"])  # A folder's place means nothing on another machine.
            settings["encoder"] = encoder | {
                "model": model.name if model.is_absolute() else str(model)
            }
            settings["encoder_snapshots"] = pair.settings["encoder_snapshots"]
        provenance = {
            role: {name: [part.provenance for part in parts] for name, parts in named.items()}
            for role, named in corpora.items()
        }
        description = {"system": run.system, "pair": asdict(pair.definition)}
        description |= {"settings": settings, "corpora": provenance}
        if pair.prepares:
            description["preparation"] = pair.rules
        names = [] if job.run == LM else list(self._snapshots(job))
        return {"snapshot_names": names, "description": description}
