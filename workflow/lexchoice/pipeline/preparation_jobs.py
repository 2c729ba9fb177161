"""The inputs and settings of each job that reads or prepares a corpus, from its wildcards."""

from dataclasses import asdict
from typing import Any

from lexchoice.corpus.spacy_models import default_model, model_folder
from lexchoice.errors import LexchoiceError
from lexchoice.pipeline import layout
from lexchoice.pipeline.checksums import checksum
from lexchoice.pipeline.corpora import Text
from lexchoice.pipeline.downloads import without_secrets
from lexchoice.pipeline.files import Files
from lexchoice.pipeline.fingerprint import digest
from lexchoice.pipeline.needs import size_mb
from lexchoice.pipeline.pair_plan import Listed
from lexchoice.pipeline.plan import Plan

Wildcards = Any
Named = dict[str, Any]


class PreparationJobs:
    def __init__(self, plan: Plan, in_conda: bool) -> None:
        """Raises an error if spaCy's models are missing, unless conda is to bring them."""
        self._plan, self._catalogue = plan, plan.catalogue
        self._spacy: dict[str, dict[str, str]] = {}
        faults: dict[str, None] = {}
        languages = {x for pair in plan.pairs.values() for x in pair.spacy_languages().values()}
        for language in sorted(languages):
            name = plan.config["spacy"].get(language, default_model(language))
            self._spacy[language] = {"name": name, "language": language}
            try:
                if not (in_conda and name.isidentifier()):
                    paths = sorted(model_folder(name, language).rglob("*"))
                    content = [checksum(path) for path in paths if path.is_file()]
                    self._spacy[language]["digest"] = digest(content)
            except LexchoiceError as error:
                faults[str(error)] = None
        if faults:
            raise LexchoiceError("\nerror: ".join(faults))

    def download_url(self, job: Wildcards) -> str:
        return self._catalogue.locator.downloads[job.download]["url"]

    def download_settings(self, job: Wildcards) -> Named:
        known = self._catalogue.locator.downloads[job.download]
        return known | {"url": without_secrets(known["url"])}

    def recipe(self, job: Wildcards) -> Named:
        return self._catalogue.recipes[job.text]

    def _files(self, job: Wildcards) -> Files:
        if job.get("part"):
            return self._catalogue.parts[job.part].files
        return self._catalogue.texts[job.text].files

    def generated_files(self, job: Wildcards) -> Named:
        return self._files(job).generated

    def given_files(self, job: Wildcards) -> Named:
        return self._files(job).given

    def size(self, job: Wildcards, inputs: Any) -> float:
        return size_mb([*inputs, *self.given_files(job).values()])

    def reading_settings(self, job: Wildcards) -> Named:
        part = self._catalogue.parts[job.part]
        # Changing the metric must not read the corpus again, and so retrain.
        return {"pair": asdict(part.pair) | {"metric": ""}, "checksums": part.files.checksums}

    def splitting_settings(self, job: Wildcards) -> Named:
        text = self._catalogue.texts[job.text]
        return {"count": text.shards, "reading": text.reading, "checksums": text.files.checksums}

    def tokenising_settings(self, job: Wildcards) -> Named:
        languages = self._catalogue.texts[job.text].reading["languages"]
        return {"shard": int(job.shard), "languages": languages}

    def _rules(self, job: Wildcards, *names: str) -> Named:
        return {name: self._plan.pairs[job.pair].rules[name] for name in names}

    def spacy_models(self, job: Wildcards) -> Named:
        sides = self._plan.pairs[job.pair].spacy_languages().items()
        return {"models": {side: self._spacy[language] for side, language in sides}}

    def lemmatising_settings(self, job: Wildcards) -> Named:
        model = self.spacy_models(job)["models"]["target"]
        return {"language": model["language"], "model": model}

    def _to_align(self, pair: str, text: Text) -> str:
        """A task file that only trains the aligner has its lemmas already."""
        lemmas = (
            self._plan.pairs[pair].rules["target"] == "lemma" and "file" not in text.files.paths
        )
        return layout.LEMMAS if lemmas else layout.TOKENS

    def aligner_shards(self, job: Wildcards) -> list[str]:
        texts = self._plan.pairs[job.pair].aligner_texts
        return [
            s for text in texts for s in _shards(self._to_align(job.pair, text), job.pair, text)
        ]

    def aligner_settings(self, job: Wildcards) -> Named:
        limits = self._rules(job, "max_tokens", "max_ratio", "aligner_lines")
        return limits | {"direction": job.direction}

    def aligners(self, job: Wildcards) -> Named:
        directions = ("forward", "backward")
        return {way: layout.ALIGNER.format(pair=job.pair, direction=way) for way in directions}

    def unaligned_shard(self, job: Wildcards) -> str:
        return self._to_align(job.pair, self._catalogue.texts[job.text]).format(**dict(job.items()))

    def aligned_shard(self, job: Wildcards) -> str:
        text = self._catalogue.texts[job.text]
        own_links = text.files.paths.keys() & {"alignments", "text_of"}
        if own_links and not text.reading.get("realign"):
            return self.unaligned_shard(job)
        return layout.LINKS.format(**dict(job.items()))

    def trigger_settings(self, job: Wildcards) -> Named:
        rules = self._rules(job, "languages", "triggers", "null_subjects", "subject_filter")
        return {"rules": rules, "model": self.spacy_models(job)["models"].get("source")}

    def _listed(self, job: Wildcards) -> Listed:
        listed = self._plan.pairs[job.pair].listed
        return next(x for x in listed if f"{x.role}.{x.name}" == job.corpus)

    def extraction_shards(self, job: Wildcards) -> list[str]:
        text = self._listed(job).text
        return _shards(layout.TRIGGERS, job.pair, text) if text else []

    def extraction_settings(self, job: Wildcards) -> Named:
        return {
            "pair": asdict(self._plan.pairs[job.pair].definition) | {"metric": ""},
            "rules": self._rules(job, "triggers", "skip_endings", "max_tokens", "max_ratio"),
            "training": self._listed(job).role == "train",
        }

    def survey_inputs(self, job: Wildcards) -> Named:
        listed = self._plan.pairs[job.pair].listed
        prepared = (f"{x.role}.{x.name}" for x in listed if x.text)
        faults = [layout.FAULTS.format(pair=job.pair, corpus=corpus) for corpus in prepared]
        return {"corpora": [x.part.arrays for x in listed], "faults": faults}

    def survey_settings(self, job: Wildcards) -> Named:
        listed = self._plan.pairs[job.pair].listed
        parts = [{"role": x.role, "name": x.name, "prepared": bool(x.text)} for x in listed]
        return {"pair": job.pair, "parts": parts}


def _shards(pattern: str, pair: str, text: Text) -> list[str]:
    return [pattern.format(pair=pair, text=text.key, shard=shard) for shard in range(text.shards)]
