"""What a config asks for one language pair: its corpora, their preparation, and its members."""

from typing import Any, NamedTuple

from lexchoice.errors import LexchoiceError
from lexchoice.pipeline import layout
from lexchoice.pipeline.config import DEV, Config
from lexchoice.pipeline.corpora import Catalogue, Part, Text
from lexchoice.pipeline.files import Files
from lexchoice.pipeline.fingerprint import digest
from lexchoice.pronouns.pair import Pair, agreeing_classes, extraction_rules, load_pair

_PLAIN = {"source", "tsv", "text_of"}


class Listed(NamedTuple):
    """A part of a corpus, as the config lists it."""

    role: str  # `train` or `evaluation`.
    corpus: str
    name: str  # The corpus's, and the part's number if there are several.
    part: Part
    text: Text | None  # What the part is prepared from.


class EncoderData(NamedTuple):
    """What an encoder is trained on."""

    pair: Pair
    parts: list[Part]
    in_domain: list[bool]

    @property
    def key(self) -> str:
        return f"{self.pair.name}.{digest([[part.key for part in self.parts], self.in_domain])}"


class PairPlan:
    def __init__(self, name: str, settings: Config, catalogue: Catalogue) -> None:
        self.name, self.settings, self._catalogue = name, settings, catalogue
        self.definition = load_pair(settings["definition"])
        self.agreement = agreeing_classes(settings["definition"])
        entries = [
            (role, corpus, corpus if len(parts) == 1 else f"{corpus}.{number}", entry)
            for role in ("train", "evaluation")
            for corpus, parts in sorted(settings[role].items())
            for number, entry in enumerate(parts, start=1)
        ]
        self.prepares = "preparation" in settings or any(_PLAIN & set(e) for *_, e in entries)
        self.rules: dict[str, Any] = {}
        if self.prepares:
            self.rules = extraction_rules(settings["definition"]) | settings.get("preparation", {})
        self.aligner_texts: list[Text] = []
        self.listed = [self._list(*entry) for entry in entries]
        self.train, self.evaluation = (
            {
                corpus: [x.part for x in self.listed if (x.role, x.corpus) == (role, corpus)]
                for corpus in settings[role]
            }
            for role in ("train", "evaluation")
        )
        self.encoder = self._encoder_data()

    def _encoder_data(self) -> EncoderData:
        finer = self.settings.get("encoder_classes")
        pair = load_pair(finer) if finer else self.definition
        try:
            covered = set(map(self.definition.class_number, pair.classes))
        except ValueError:
            covered = set()
        if len(covered) < len(self.definition.classes):
            raise LexchoiceError(
                f"'pronouns.pairs.{self.name}.encoder_classes': the classes of {pair.name} "
                f"do not merge into those of {self.definition.name}"
            )
        listed = [x for x in self.listed if x.role == "train"]
        parts = [
            self._catalogue.add_part(x.corpus, x.part.files, pair, x.part.origin, x.part.synthetic)
            for x in listed
        ]
        return EncoderData(pair, parts, [x.corpus in self.settings["in_domain"] for x in listed])

    def _list(self, role: str, corpus: str, name: str, entry: Config) -> Listed:
        catalogue, text = self._catalogue, None
        if _PLAIN & set(entry):
            origin = catalogue.locator.locate(entry)
            text = catalogue.add_text(corpus, origin, entry, self.rules["languages"])
            where = {"pair": self.name, "corpus": f"{role}.{name}"}
            made = {"file": layout.PREPARED, "doc_ids": layout.PREPARED_IDS}
            files = Files({key: pattern.format(**where) for key, pattern in made.items()})
            part = catalogue.add_part(corpus, files, self.definition, origin)
        else:
            part = catalogue.add_task_file(corpus, entry, self.definition)
        if self.prepares and role == "train":
            languages = self.rules["languages"]
            self.aligner_texts.append(
                text or catalogue.add_text(corpus, part.files, entry, languages)
            )
        return Listed(role, corpus, name, part, text)

    def training(self, role: str) -> list[Part]:
        """`all`, `in_domain` or `vocabulary`. The order in the config makes no difference."""
        names = self.train if role == "all" else self.settings[role]
        return [part for name in sorted(names) for part in self.train[name]]

    def snapshots(self) -> dict[str, dict[str, Any]]:
        """Each snapshot's network and epoch, by its name as a member."""
        return {
            f"{network}.{epoch}": {"pair": self.name, "network": network, "epoch": epoch}
            for network, epochs in sorted(self.settings["epochs"].items())
            for epoch in range(1, epochs + 1)
        }

    @property
    def can_review(self) -> bool:
        inflected = self.prepares and self.rules["target"] == "inflected"
        return inflected and bool(self.agreement) and DEV in self.evaluation

    def spacy_languages(self) -> dict[str, str]:
        """The language of each side that needs spaCy."""
        if not self.prepares:
            return {}
        rules = self.rules
        needs = rules["null_subjects"] or rules["subject_filter"], rules["target"] == "lemma"
        sides = zip(("source", "target"), rules["languages"], needs, strict=True)
        return {side: language for side, language, needed in sides if needed}
