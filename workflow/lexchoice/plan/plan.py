"""What a config asks for, also where `--pair` and `--system` leave it out of this run."""

import contextlib
import functools
from pathlib import Path

from lexchoice.config.corpora import PUBLIC
from lexchoice.config.pronouns import DEV, LM
from lexchoice.config.root import Config
from lexchoice.corpus.spacy_models import model_folder
from lexchoice.errors import LexchoiceError
from lexchoice.plan.corpora import Corpus, CorpusPlan
from lexchoice.plan.files import Place, missing_files
from lexchoice.plan.fingerprint import content_digest
from lexchoice.plan.pronouns import PairPlan
from lexchoice.plan.releases import where_to_get
from lexchoice.plan.review import ReviewPlan
from lexchoice.plan.translation import TRANSLATION, TranslationPlan
from lexchoice.pronouns.members.kinds import ENCODER
from lexchoice.pronouns.task.roles import Use

type Part = PairPlan | TranslationPlan | ReviewPlan


def pretrained_place(model: str) -> Place:
    """A folder counts by its content, wherever it lies."""
    return Place(model, content_digest(Path(model)) if Path(model).is_absolute() else model)


def _is_present(part: Part) -> bool:
    return bool(part.selected) or all(file.is_present for file in part.files)


class Plan:
    def __init__(self, config: Config) -> None:
        self.config = config
        self.pairs: dict[str, PairPlan] = {}
        self.unplanned: dict[str, str] = {}  # Why, for each unselected pair that has a fault.
        for name in config.pronouns.pairs:
            try:
                self.pairs[name] = PairPlan(name, config)
            except LexchoiceError as error:
                if config.selected_systems(name):
                    raise
                self.unplanned[name] = str(error)
        self.translation = config.translation and TranslationPlan(config.translation, config)
        self.parts: dict[str, Part] = dict(self.pairs)
        if self.translation:
            self.parts[TRANSLATION] = self.translation
        tuned_on = config.review.pairs if config.review else {}
        self.review = [ReviewPlan(pair, own, config) for pair, own in tuned_on.items()]
        self.parts |= {part.name: part for part in self.review}
        self.selected_pairs = [pair for pair in self.pairs.values() if pair.selected]
        self.files = [file for part in self.parts.values() if part.selected for file in part.files]
        self.awaited = [file.path for file in self.files if file.from_rule]

    def missing(self) -> str | None:
        """Which files are, and where to get them. Planning can go on without them."""
        if not (files := missing_files(self.files)):
            return None
        for file in files:
            file.assume_present()
        releases = dict.fromkeys(x.settings.official for x in self.selected_pairs)
        advice = [self.config.get_data.strip(), *map(where_to_get, filter(None, releases))]
        paths = dict.fromkeys(f"  {file.path}" for file in files)
        start = f"Relative paths start at {self.config.data}, which --data changes."
        return "\n".join(
            [f"{len(paths)} file(s) not found. {start}", *paths, *filter(None, advice)]
        )

    @property
    def trained_parts(self) -> dict[str, CorpusPlan]:
        """Those with training and evaluation text."""
        return {name: x for name, x in self.parts.items() if isinstance(x, CorpusPlan)}

    @property
    def provided(self) -> set[str]:
        """The downloads and archives' members of the whole config."""
        return {
            file.path for part in self.parts.values() for file in part.files if file.is_provided
        }

    @functools.cached_property
    def pretrained(self) -> Place:
        return pretrained_place(self.config.pronouns.encoder.model)

    @functools.cached_property
    def encoders(self) -> dict[str, PairPlan]:
        """For each, one of the pairs that share it: if possible, one with just its classes."""
        encoders = {}
        for pair in sorted(self.pairs.values(), key=lambda x: x.classes == x.encoder_classes):
            with contextlib.suppress(LexchoiceError):  # An unselected pair may lack its files.
                encoders[pair.encoder] = pair
        return encoders

    def applies_encoder(self, pair: PairPlan, split: str) -> PairPlan:
        """Of the pairs that share an encoder and this set, the one with the encoder's classes."""
        for other in self.pairs.values():
            if other.classes == other.encoder_classes == pair.encoder_classes != pair.classes:
                with contextlib.suppress(LexchoiceError):  # An unselected pair may lack its files.
                    if other.encoder_reading(split) == pair.encoder_reading(split):
                        return other
        return pair

    @property
    def uses_encoder(self) -> bool:
        systems = (pair.systems[name] for pair in self.selected_pairs for name in pair.selected)
        return any(member.kind == ENCODER for system in systems for member in system.members)

    @property
    def has_synthetic_text(self) -> bool:
        return any(x.synthetic for part in self.parts.values() for x in part.corpora.values())

    def checksums(self) -> dict[str, str]:
        parts = filter(_is_present, self.parts.values())
        return {file.path: file.identity for part in parts for file in part.files}

    def missing_spacy_models(self) -> str | None:
        faults: dict[str, None] = {}
        for pair in self.selected_pairs:
            for side, model in pair.spacy_models.items():
                assert pair.rules
                try:
                    model_folder(model.path, pair.rules.languages[side == "target"])
                except LexchoiceError as error:
                    faults[str(error)] = None
        return "\nerror: ".join(faults) + self._way_without_spacy() if faults else None

    def _way_without_spacy(self) -> str:
        needing = [pair for pair in self.selected_pairs if pair.rules and pair.spacy_models]
        names = [pair.name for pair in needing if pair.rules and not pair.rules.null_subjects]
        if not names:
            return "\nVerbs without a subject cannot be found without spaCy."
        return (
            f"\nTo do without spaCy, add this line to {', '.join(names)} under 'pronouns.pairs':\n"
            "  preparation: {target: inflected, subject_filter: false}"
        )

    def model_folders(self) -> list[str]:
        """Of the selected systems, under `results/`."""
        experiments = self.translation.selected if self.translation else []
        pairs = (
            f"pronouns/{x.name}/models/{name}" for x in self.selected_pairs for name in x.selected
        )
        return [*pairs, *(f"{TRANSLATION}/models/{name}" for name in experiments)]

    def corpora_to_check(self) -> list[tuple[str, Corpus]]:
        return [(pair.name, x) for pair in self.selected_pairs for x in pair.corpora.values()]

    def uses(self) -> list[Use]:
        """What each of `corpora_to_check` serves for."""
        numbers = {(pair, x.name): n for n, (pair, x) in enumerate(self.corpora_to_check())}
        uses = []
        for pair in self.selected_pairs:
            groups = [("train", pair.training(), True)]
            groups.append(("in_domain", pair.training("in_domain"), True))
            for split in pair.settings.evaluation:
                fitted_on = split == DEV and pair.selected != [LM]
                groups.append((split, pair.evaluation(split), fitted_on))
            for role, corpora, needs_labels in groups:
                parts = [numbers[pair.name, corpus.name] for corpus in corpora]
                uses.append(Use(pair.name, role, parts, needs_labels))
        return uses

    def public_config(self) -> object:
        """For the record. The selection is left out, since no result depends on it."""
        selection = {"only_pairs", "only_systems"}
        return self.config.model_dump(exclude_none=True, exclude=selection, context=PUBLIC)
