"""The inputs and settings of the encoder's jobs, from their wildcards."""

from dataclasses import asdict
from pathlib import Path

from lexchoice.pipeline import layout
from lexchoice.pipeline.checksums import checksum
from lexchoice.pipeline.plan import Plan
from lexchoice.pipeline.pronoun_jobs import Named, Wildcards, arrays, resumed_from

_AS_CONFIGURED = ("context", "words", "balance", "learning_rate", "batch_tokens")


class EncoderJobs:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._settings = plan, plan.pronouns["encoder"]
        self._encoders = {pair.encoder.key: pair.encoder for pair in plan.pairs.values()}

    def fetch_settings(self, job: Wildcards) -> Named:
        model = Path(self._settings["model"])
        files = filter(Path.is_file, model.iterdir()) if model.is_absolute() else []
        return {
            "revision": self._settings.get("revision"),
            # A folder counts by its content, wherever it lies.
            "identity": {file.name: checksum(file) for file in files} or str(model),
        }

    def origin(self, job: Wildcards) -> Named:
        return {"model": self._settings["model"]}

    def snapshot_inputs(self, job: Wildcards) -> Named:
        last = resumed_from(job, "snapshot", layout.ENCODER, layout.ENCODER_STATE)
        return {"corpora": arrays(self._encoders[job.encoder].parts)} | last

    def snapshot_settings(self, job: Wildcards) -> Named:
        encoder, settings = self._encoders[job.encoder], self._settings
        shape = {key: settings[key] for key in ("layers", "rank")}
        return {key: settings[key] for key in _AS_CONFIGURED} | {
            "seed": int(job.seed),
            "number": int(job.snapshot),
            "corpus_weights": [settings["in_domain_weight"] if x else 1 for x in encoder.in_domain],
            "shape": shape | {"spellings": encoder.pair.spellings()},
        }

    def training_minutes(self) -> float:
        """On two slow cores, or on a GPU."""
        return 10 + float(self._settings["words"]) / (100_000 if self._plan.config["gpu"] else 4000)

    def snapshot(self, job: Wildcards) -> str:
        key = self._plan.pairs[job.pair].encoder.key
        return layout.ENCODER.format(encoder=key, seed=job.seed, snapshot=job.snapshot)

    def pair(self, job: Wildcards) -> Named:
        return {"pair": asdict(self._plan.pairs[job.pair].definition)}
