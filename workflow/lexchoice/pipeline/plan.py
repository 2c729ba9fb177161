"""What a config asks for: its pairs, their corpora, and the results to make."""

import functools
from pathlib import Path
from typing import Any, NamedTuple

from lexchoice.pipeline import layout
from lexchoice.pipeline.checksums import checksum
from lexchoice.pipeline.config import DEV, Config, selected_pairs, selected_systems, splits
from lexchoice.pipeline.corpora import Catalogue, Part
from lexchoice.pipeline.pair_plan import PairPlan
from lexchoice.pipeline.translation_plan import TranslationPlan


class Run(NamedTuple):
    system: str
    seed: int | None


def _runs(config: Config, systems: list[str]) -> dict[str, Run]:
    first, *others = config["seeds"]
    runs = {system: Run(system, None if system == "lm" else first) for system in systems}
    seeded = (system for system in systems if system != "lm")
    return runs | {f"{s}.seed-{seed}": Run(s, seed) for s in seeded for seed in others}


def _details(config: Config, pairs: list[str], runs: list[str]) -> list[str]:
    return [
        layout.DETAILS.format(pair=pair, run=run, split=split)
        for pair in pairs
        for split in splits(config["pronouns"]["pairs"][pair])
        for run in runs
    ]


def details_on_disk(config: Config, folder: Path) -> list[Path]:
    """The finished results of the whole config, whichever run made them."""
    runs = _runs(config, [*config["pronouns"]["systems"], *selected_systems(config)])
    paths = _details(config, list(config["pronouns"]["pairs"]), list(runs))
    return [folder / path for path in paths if (folder / path).is_file()]


class Plan:
    def __init__(self, config: Config) -> None:
        self.config, self.pronouns = config, config["pronouns"]
        self.catalogue = Catalogue(Path(config["data"]))
        self.pairs = {
            name: PairPlan(name, self.pronouns["pairs"][name], self.catalogue)
            for name in selected_pairs(config)
        }
        self.translation = TranslationPlan(config, self.catalogue)
        self.catalogue.locator.require_files()
        self.runs = _runs(config, selected_systems(config))

    def models(self) -> list[str]:
        return [layout.MODEL.format(pair=pair, run=run) for pair in self.pairs for run in self.runs]

    def products(self) -> list[str]:
        """The models and the tables of scores."""
        scores = [layout.SCORES] if self.pairs else []
        return [*self.models(), *scores, *self.translation.products()]

    def details(self) -> list[str]:
        return _details(self.config, list(self.pairs), list(self.runs))

    @functools.cached_property
    def earlier_details(self) -> dict[str, str]:
        """The checksums of finished results that this run's choice of pairs and systems omits."""
        others = set(details_on_disk(self.config, Path())) - set(map(Path, self.details()))
        return {str(path): checksum(path) for path in others}

    def prepared(self) -> list[str]:
        """The task files made from plain text."""
        listed = (x for pair in self.pairs.values() for x in pair.listed if x.text)
        return [path for x in listed for path in x.part.files.generated.values()]

    def surveys(self) -> list[str]:
        return [layout.SURVEY.format(pair=pair) for pair in self.pairs]

    def earlier_surveys(self) -> dict[str, str]:
        others = (pair for pair in self.pronouns["pairs"] if pair not in self.pairs)
        paths = (Path(layout.SURVEY.format(pair=pair)) for pair in others)
        return {str(path): checksum(path) for path in paths if path.is_file()}

    def uses(self) -> dict[str, Any]:
        """The settings of `check_corpora`, whose inputs are all parts of the catalogue."""
        numbers = {key: number for number, key in enumerate(self.catalogue.parts)}

        def use(name: str, parts: list[Part], needs_labels: bool) -> dict[str, Any]:
            indices = [numbers[part.key] for part in parts]
            return {"name": name, "parts": indices, "needs_labels": needs_labels}

        fitted = selected_systems(self.config) != ["lm"]
        pairs = {
            name: [
                use("'train'", pair.training("all"), True),
                use("'in_domain'", pair.training("in_domain"), True),
                *(
                    use(f"'{s}'", parts, fitted and s == DEV)
                    for s, parts in pair.evaluation.items()
                ),
            ]
            for name, pair in self.pairs.items()
        }
        files = [part.origin.main for part in self.catalogue.parts.values()]
        return {"files": files, "pairs": pairs}
