"""The inputs and settings of each job from the translation tables to the results."""

from typing import Any

from lexchoice.pipeline import translation_layout as layout
from lexchoice.pipeline.calls import Settings
from lexchoice.pipeline.config import DEV
from lexchoice.pipeline.fingerprint import code_digest, digest
from lexchoice.pipeline.plan import Plan
from lexchoice.pipeline.translation_config import (
    BASELINE,
    held_out_for,
    layers_to_tag,
    preparation_of,
    tuning_of,
)

Wildcards = Any
_TRAIN = "train"


class ExperimentJobs:
    """A job without an experiment belongs to the baseline."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._settings = plan.translation, plan.translation.settings
        self._first_seed = plan.config["seeds"][0]

    def _own(self, job: Wildcards, key: str) -> Settings:
        return dict(self._settings["experiments"][job.get("experiment", BASELINE)].get(key, {}))

    def _tagged(self, job: Wildcards) -> bool:
        return bool(layers_to_tag(self._settings, job.get("experiment", BASELINE)))

    def _text(self, job: Wildcards, bitext: str) -> dict[str, str]:
        patterns = {"bitext": layout.BITEXT} | ({"tags": layout.TAGS} if self._tagged(job) else {})
        return {name: pattern.format(bitext=bitext) for name, pattern in patterns.items()}

    def _parts(self, job: Wildcards) -> dict[str, str]:
        parts = {"table": layout.TABLE, "lm": layout.LM}
        if self._own(job, "context"):
            parts["memory"] = layout.MEMORY.format(experiment=job.experiment)
        if self._own(job, "lexicon"):
            parts["lexicon"] = layout.LEXICON.format(experiment=job.experiment)
        return parts

    def training_text(self, job: Wildcards) -> dict[str, str]:
        return self._text(job, _TRAIN)

    def system_inputs(self, job: Wildcards) -> dict[str, str]:
        return self._parts(job) | self._text(job, f"evaluation.{job.get('split', DEV)}")

    def tuning_inputs(self, job: Wildcards) -> dict[str, str]:
        if not (pairs := self._tuning(job).get("held_out")):
            return self.system_inputs(job)
        held = {name: path.format(pairs=pairs) for name, path in layout.HELD_OUT.items()}
        held |= self.training_text(job)
        return self.system_inputs(job) | {f"held_{name}": path for name, path in held.items()}

    def held_out_settings(self, job: Wildcards) -> Settings:
        shared = {key: self._settings[key] for key in ("phrase_length", "lm_order")}
        return shared | {"pairs": int(job.pairs)}

    def lexicon_settings(self, job: Wildcards) -> Settings:
        own = self._own(job, "lexicon")
        return {
            "layers": sorted(["word", *own.pop("tags")]),
            "held_out": held_out_for(self._settings, job.experiment),
            "phrase_length": self._settings["phrase_length"],
        } | own

    def _classifier(self, job: Wildcards) -> Settings:
        return dict(self._settings["classifier"]) | self._own(job, "classifier")

    def memory_settings(self, job: Wildcards) -> Settings:
        weighting = self._classifier(job)["weighting"]
        return {"context": self._own(job, "context"), "weighting": weighting}

    def _system(self, job: Wildcards) -> Settings:
        classifier = {"classifier": self._classifier(job)} if self._own(job, "context") else {}
        return {"search": self._settings["search"]} | classifier

    def _tuning(self, job: Wildcards) -> Settings:
        if job.get("tuner"):  # Tuners are compared on `dev` alone.
            return tuning_of(self._settings, {"tuner": job.tuner, "held_out": 0})
        return tuning_of(self._settings, self._own(job, "tuning"))

    def tuning_threads(self, wildcards: Wildcards) -> int:
        return 2 if self._tuning(wildcards)["tuner"] == "mert" else 1

    def tuning_settings(self, job: Wildcards) -> Settings:
        seed = int(job.get("seed", self._first_seed))
        settings = {"system": self._system(job), "tuning": self._tuning(job), "seed": seed}
        if job.get("fold"):
            settings["fold"] = [int(job.fold), self._settings["compare_tuners"]]
        known = digest([settings, code_digest("translation.tuning.rounds")])
        name = job.get("experiment") or f"{job.tuner}.{job.fold}"
        return settings | {"checkpoints": layout.CHECKPOINTS.format(job=name, digest=known)}

    def fold_weights(self, job: Wildcards) -> list[str]:
        folds = range(1, self._settings["compare_tuners"] + 1)
        return [layout.FOLD_WEIGHTS.format(tuner=job.tuner, fold=fold) for fold in folds]

    def validation_settings(self, job: Wildcards) -> Settings:
        return {"system": self._system(job), "tuner": job.tuner}

    def _described(self, job: Wildcards, seed: int) -> Settings:
        texts = [*self._plan.train, *self._plan.evaluation.get(job.get("split", DEV), [])]
        synthetic = {layout.SYNTHETIC["source"].format(text=name) for name in self._plan.recipes}
        return {
            "experiment": job.experiment,
            "seed": seed,
            "context": self._own(job, "context"),
            "lexicon": self._own(job, "lexicon"),
            "system": self._system(job),
            "tuning": self._tuning(job),
            "synthetic": any(text.files.main in synthetic for text in texts),
        }

    def translation_settings(self, job: Wildcards) -> Settings:
        return {
            "system": self._system(job),
            "preparation": preparation_of(self._settings),
            "description": self._described(job, int(job.seed)) | {"split": job.split},
        }

    def model_inputs(self, job: Wildcards) -> dict[str, str]:
        weights = layout.WEIGHTS.format(experiment=job.experiment, seed=self._first_seed)
        tagger = {"tagger": layout.TAGGER} if self._tagged(job) else {}
        return self._parts(job) | tagger | {"weights": weights}

    def model_settings(self, job: Wildcards) -> Settings:
        known = {
            "preparation": preparation_of(self._settings),
            "corpora": [text.files.checksums for text in self._plan.train],
        }
        return {"description": self._described(job, self._first_seed) | known}
