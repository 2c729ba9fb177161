"""What a config asks of the translation system: its texts, its treebanks and its results."""

from pathlib import Path

from lexchoice.bundle import RESOURCES
from lexchoice.pipeline import translation_layout as layout
from lexchoice.pipeline.checksums import checksum
from lexchoice.pipeline.config import Config, selected_experiments
from lexchoice.pipeline.corpora import Catalogue, Text
from lexchoice.pipeline.files import Files
from lexchoice.pipeline.fingerprint import code_digest, digest
from lexchoice.pipeline.translation_config import BASELINE, layers_to_tag, tuning_of
from lexchoice.schema import read_yaml

_TABLES = ("phrases", "reordering")
_TUNERS = ("mert", "risk")


def seeds_of(config: Config, experiment: str) -> list[int]:
    translation = config["translation"]
    tuning = tuning_of(translation, translation["experiments"][experiment].get("tuning", {}))
    return list(config["seeds"][:1] if tuning["tuner"] == "none" else config["seeds"])


def result_files(config: Config, experiments: list[str]) -> list[str]:
    """What the scores and the report read of some experiments."""
    if not experiments:
        return []
    translation = config["translation"]
    files = [layout.SET.format(split=split) for split in translation["evaluation"]]
    files += [
        layout.DETAILS.format(experiment=name, seed=seed, split=split)
        for name in experiments
        for seed in seeds_of(config, name)
        for split in translation["evaluation"]
    ]
    if any(layers_to_tag(translation, name) for name in experiments):
        files.append(layout.ACCURACY)
    if "compare_tuners" in translation and BASELINE in experiments:
        files += [layout.CROSS_VALIDATION.format(tuner=tuner) for tuner in _TUNERS]
    return files


def results_on_disk(config: Config, folder: Path) -> list[Path]:
    """The finished results of the whole config, whichever run made them."""
    every = result_files(config, list(config.get("translation", {}).get("experiments", [])))
    return [folder / path for path in every if (folder / path).is_file()]


class TranslationPlan:
    def __init__(self, config: Config, catalogue: Catalogue) -> None:
        self.config, self._catalogue = config, catalogue
        self.settings: Config = config.get("translation", {})
        self.experiments = selected_experiments(config)
        self.recipes: dict[str, Config] = {}  # For synthetic text, by its name.
        self.train: list[Text] = []
        self.evaluation: dict[str, list[Text]] = {}  # The source with each of its references.
        self.treebanks: dict[str, Files] = {}
        self.tables = Files()
        if not self.experiments:
            return
        for name, entry in sorted(self.settings["train"].items()):
            self.train += self._texts(name, entry)
        self.evaluation = {k: self._texts(k, v) for k, v in self.settings["evaluation"].items()}
        self.tables = catalogue.locator.locate(self.settings.get("tables", {}), _TABLES)
        if any(layers_to_tag(self.settings, name) for name in self.experiments):
            listed = sorted(self.settings["tagger"]["treebanks"].items())
            self.treebanks = {name: self._treebank(entry) for name, entry in listed}

    def _synthetic(self, entry: Config, kinds: dict[str, str]) -> Files:
        grammar = read_yaml(RESOURCES / "demo-translation.yaml", all_strings=True)
        recipe = entry["synthetic"] | {"grammar": grammar}
        text = f"seed-{recipe['seed']}.{digest([recipe, code_digest('translation.synthetic')])}"
        self.recipes[text] = recipe
        return Files({key: layout.SYNTHETIC[kind].format(text=text) for key, kind in kinds.items()})

    def _texts(self, name: str, entry: Config) -> list[Text]:
        catalogue, targets = self._catalogue, entry.get("target")
        if "synthetic" in entry:
            entry = entry | {"shards": 1}
            found = [self._synthetic(entry, {"source": "source", "target": "target"})]
        elif isinstance(targets, list):
            found = [catalogue.locator.locate(entry | {"target": one}) for one in targets]
        else:
            found = [catalogue.locator.locate(entry)]
        return [catalogue.add_text(name, x, entry, self.settings["languages"]) for x in found]

    def _treebank(self, entry: Config) -> Files:
        if "synthetic" in entry:
            return self._synthetic(entry, {"train": entry["format"]})
        return self._catalogue.locator.locate(entry, ("train", "dev", "test"))

    def results(self) -> list[str]:
        return result_files(self.config, self.experiments)

    def earlier_results(self) -> dict[str, str]:
        """The checksums of finished results that this run's choice of experiments omits."""
        others = set(results_on_disk(self.config, Path())) - set(map(Path, self.results()))
        return {str(path): checksum(path) for path in others}

    def products(self) -> list[str]:
        models = [layout.MODEL.format(experiment=name) for name in self.experiments]
        return [*models, layout.SCORES] if models else []
