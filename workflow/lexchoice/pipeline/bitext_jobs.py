"""The inputs and settings of each job from the corpora to the tables and the tagger."""

from typing import Any

from lexchoice.pipeline import translation_layout as layout
from lexchoice.pipeline.calls import Settings
from lexchoice.pipeline.corpora import Text
from lexchoice.pipeline.needs import size_mb
from lexchoice.pipeline.plan import Plan
from lexchoice.pipeline.translation_config import preparation_of

Wildcards = Any


def _shards(pattern: str, texts: list[Text]) -> list[str]:
    return [pattern.format(text=text.key, shard=n) for text in texts for n in range(text.shards)]


class BitextJobs:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._texts = plan.translation, plan.catalogue.texts

    def settings(self, *keys: str) -> Any:
        return lambda job: {key: self._plan.settings[key] for key in keys}

    def checked_files(self) -> list[str]:
        """Once these are made, the input has no fault that would stop later work."""
        sets = [layout.EVALUATION.format(split=split) for split in self._plan.evaluation]
        return [*self.tokenised_shards(None), *sets, *self.treebanks(None)]

    def recipe(self, job: Wildcards) -> Settings:
        return self._plan.recipes[job.text]

    def tokenising_settings(self, job: Wildcards) -> Settings:
        return {"shard": int(job.shard), "preparation": preparation_of(self._plan.settings)}

    def source_name(self, job: Wildcards) -> Settings:
        text = self._texts[job.text] if job.get("text") else self._plan.evaluation[job.split][0]
        return {"file": text.files.main}

    def tokenised_shards(self, job: Wildcards) -> list[str]:
        return _shards(layout.TOKENS, self._plan.train)

    def aligner_settings(self, job: Wildcards) -> Settings:
        limits: Settings = self.settings("max_tokens", "max_ratio", "aligner_lines")(job)
        return limits | {"direction": job.direction}

    def aligned_shards(self, job: Wildcards) -> list[str]:
        return [
            shard
            for text in self._plan.train
            for shard in _shards(
                layout.TOKENS if "alignments" in text.files.paths else layout.LINKS, [text]
            )
        ]

    def evaluation_shards(self, job: Wildcards) -> list[str]:
        return _shards(layout.TOKENS, self._plan.evaluation[job.split])

    def shard_counts(self, job: Wildcards) -> Settings:
        return {"counts": [text.shards for text in self._plan.evaluation[job.split]]}

    def generated_tables(self, job: Wildcards) -> dict[str, str]:
        if self._plan.tables.paths:
            return self._plan.tables.generated
        return {"phrases": layout.PHRASES, "reordering": layout.REORDERING}

    def given_tables(self, job: Wildcards) -> Settings:
        return self._plan.tables.given

    def table_size(self, job: Wildcards, inputs: Any) -> float:
        return size_mb([*inputs, *self._plan.tables.given.values()])

    def table_settings(self, job: Wildcards) -> Settings:
        return {"checksums": self._plan.tables.checksums}

    def generated_treebank(self, job: Wildcards) -> Settings:
        return self._plan.treebanks[job.treebank].generated

    def given_treebank(self, job: Wildcards) -> Settings:
        return self._plan.treebanks[job.treebank].given

    def treebank_settings(self, job: Wildcards) -> Settings:
        form = self._plan.settings["tagger"]["treebanks"][job.treebank]["format"]
        return {"form": form, "checksums": self._plan.treebanks[job.treebank].checksums}

    def treebanks(self, job: Wildcards) -> list[str]:
        return [layout.TREEBANK.format(treebank=name) for name in self._plan.treebanks]

    def treebank_names(self, job: Wildcards) -> Settings:
        return {"names": list(self._plan.treebanks)}

    def tagger_settings(self, job: Wildcards) -> Settings:
        tagger = self._plan.settings["tagger"]
        repeats = [tagger["treebanks"][name]["repeats"] for name in self._plan.treebanks]
        return {"repeats": repeats, "epochs": tagger["epochs"], "size": tagger["size"]}
