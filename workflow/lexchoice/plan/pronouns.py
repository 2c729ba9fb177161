"""What a config asks for one language pair: its corpora, its systems and their members."""

import dataclasses
import functools
import re
from pathlib import Path
from typing import NamedTuple

from lexchoice.config.pairs import Extraction
from lexchoice.config.pronouns import BEST, COMBINED, DEV, LM, NETWORKS, PAPER, SYSTEMS
from lexchoice.config.root import Config
from lexchoice.corpus.spacy_models import default_model, model_version
from lexchoice.devices import CPU, CUDA
from lexchoice.errors import LexchoiceError
from lexchoice.plan.corpora import Corpus, CorpusPlan, corpora_of
from lexchoice.plan.files import Place, UserFile, user_files
from lexchoice.plan.fingerprint import content_digest, digest
from lexchoice.plan.releases import published_sizes
from lexchoice.pronouns.members.kinds import CNN, KINDS, NGRAM
from lexchoice.pronouns.task.pair import extraction_rules, interchangeable_classes, load_pair
from lexchoice.pronouns.task.survey import PublishedSizes, Survey, Surveyed

OWN = "own"  # The kind of a member whose tables the user gives.


class Member(NamedTuple):
    model: str  # The snapshots of a network share this.
    kind: str
    epoch: int | None = None

    @property
    def name(self) -> str:
        return f"{self.model}.{self.epoch}" if self.epoch else self.model


class System(NamedTuple):
    """A system with one seed."""

    name: str  # `paper` for the first seed, and `paper.seed-2` for another.
    kind: str  # `paper` for both.
    seed: int | None
    members: list[Member]


class PairPlan(CorpusPlan):
    def __init__(self, name: str, config: Config) -> None:
        self.name, self._config, self._shared = name, config, config.pronouns
        self.settings = settings = config.pronouns.pairs[name]
        if settings.release:
            raise LexchoiceError(f"the files of the release {settings.release} have a fault")
        self.definition = load_pair(settings.definition)
        self.interchangeable = interchangeable_classes(settings.definition)
        # A change of the metric must not read the corpora again, and so retrain.
        self.classes = dataclasses.replace(self.definition, metric="")
        finer = load_pair(settings.encoder_classes or self.definition)
        self.encoder_classes = dataclasses.replace(finer, metric="")
        self._check_encoder_classes()
        self.corpora = corpora_of(settings.train, settings.evaluation, config.data)
        self.own_tables = {x: user_files(own, config.data) for x, own in settings.members.items()}
        self.rules: Extraction | None = None
        if settings.preparation or any(corpus.is_plain for corpus in self.corpora.values()):
            self.rules = extraction_rules(settings.definition, settings.preparation)
        self.systems = {x.name: x for kind in config.systems(name) for x in self.seeds_of(kind)}
        self.selected = config.selected_systems(name)
        self.removes_overlap = config.overlap == "remove" and not settings.official

    def _check_encoder_classes(self) -> None:
        try:
            covered = set(map(self.definition.class_number, self.encoder_classes.classes))
        except ValueError:
            covered = set()
        if len(covered) < len(self.definition.classes):
            raise LexchoiceError(
                f"'pronouns.pairs.{self.name}.encoder_classes': the classes of "
                f"{self.encoder_classes.name} do not merge into those of {self.definition.name}"
            )

    @property
    def files(self) -> list[UserFile]:
        groups = [*(corpus.files for corpus in self.corpora.values()), *self.own_tables.values()]
        return [file for files in groups for file in files.values()]

    def training(self, use: str = "all") -> list[Corpus]:
        """For `all`, `in_domain` or `vocabulary`."""
        groups = self.settings.train if use == "all" else getattr(self.settings, use)
        return [corpus for corpus in super().training() if corpus.group in groups]

    def members_of(self, model: str) -> list[Member]:
        if model in KINDS:
            return [Member(model, model)]
        return [Member(model, CNN, epoch + 1) for epoch in range(self.settings.epochs[model])]

    def _members(self, system: str) -> list[Member]:
        if system in self.own_tables:
            return [Member(system, OWN)]
        members, built = [] if system == NETWORKS else [Member(LM, NGRAM)], system
        if system == COMBINED:
            built = max(self._shared.systems, key=SYSTEMS.index)
        if built != LM:
            for network in sorted(self.settings.epochs):
                snapshots = self.members_of(network)
                members += snapshots if system in (NETWORKS, PAPER) else snapshots[-1:]
        members += [Member(kind, kind) for kind, row in KINDS.items() if built in row.systems]
        if system == COMBINED:
            members += [Member(name, OWN) for name in sorted(self.own_tables)]
        return members

    def seeds_of(self, kind: str) -> list[System]:
        members, (first, *others) = self._members(kind), self._config.seeds
        if kind != PAPER and all(member.kind in (NGRAM, OWN) for member in members):
            return [System(kind, kind, None, members)]
        further = [System(f"{kind}.seed-{seed}", kind, seed, members) for seed in others]
        return [System(kind, kind, first, members), *further]

    def lacking_tables(self, system: System, split: str) -> list[str]:
        own = (member.name for member in system.members if member.kind == OWN)
        return [name for name in own if split not in self.own_tables[name]]

    def network_device(self, network: str) -> str:
        """On the in-domain corpus, the compiled engine is done before a GPU job would start."""
        engine, large = self._shared.cnn.engine, self._shared.networks[network].corpus == "all"
        wanted = engine == "torch" or (engine == "auto" and large)
        return CUDA if self._config.gpu and wanted else CPU

    @property
    def in_domain(self) -> list[bool]:
        """For each training corpus."""
        return [corpus.group in (self.settings.in_domain or []) for corpus in self.training()]

    def _text(self, corpora: list[Corpus]) -> list[object]:
        """The same for two pairs if they read these corpora alike."""
        data = [
            [self.name if x.is_rewritten else None, x.checksums, repr(x.synthetic)] for x in corpora
        ]
        return [data, self.definition.name if any(x.synthetic for x in corpora) else None]

    @functools.cached_property
    def encoder(self) -> str:
        """A name for the encoder's training data. Pairs with the same data share one encoder."""
        classes = dataclasses.asdict(self.encoder_classes)
        removed = [place.identity for place in self.repeats().values()]
        known = digest([*self._text(self.training()), self.in_domain, classes, *removed])
        return f"{re.sub('[^A-Za-z0-9]', '-', self.encoder_classes.name)}-{known[:8]}"

    @property
    def published_sizes(self) -> PublishedSizes | None:
        release = self.settings.official
        return published_sizes(release, self.definition.name) if release else None

    def to_survey(self) -> Survey:
        parts = [
            Surveyed(role=x.role, name=x.title, prepared=x.is_plain) for x in self.corpora.values()
        ]
        return Survey(pair=self.name, corpora=parts, removes_overlap=self.removes_overlap)

    def encoder_reading(self, split: str) -> object:
        """The same for two pairs if one encoder reads the same text for both."""
        return self.encoder, self.settings.encoder_snapshots, self._text(self.evaluation(split))

    @functools.cached_property
    def spacy_models(self) -> dict[str, Place]:
        """By the side that needs one."""
        if not (rules := self.rules):
            return {}
        needs = {
            "source": rules.null_subjects or rules.subject_filter,
            "target": rules.target == "lemma",
        }
        models = {}
        for (side, needed), language in zip(needs.items(), rules.languages, strict=True):
            name = self._config.spacy.get(language, default_model(language))
            if needed and name.isidentifier():
                models[side] = Place(name, f"{name} {model_version(name, language)}")
            elif needed:
                models[side] = Place(name, content_digest(Path(name)))
        return models

    def describe(self, system: System) -> dict[str, object]:
        """For the system's model folder."""
        shared, own = self._shared, self.settings
        settings: dict[str, object] = {"ngram": shared.ngram}
        corpora = {"train": _provenance(self.training())}
        if system.kind != LM:
            corpora["fitted_on"] = _provenance(self.evaluation(DEV))
            settings |= {
                "min_count": shared.min_count,
                "cnn": shared.cnn,
                "networks": {name: shared.networks[name] for name in own.epochs},
                "in_domain": sorted(own.in_domain or []),
                "vocabulary": sorted(own.vocabulary or []),
                "epochs": own.epochs,
                "seed": system.seed,
            }
        if system.kind == BEST:
            model = Path(shared.encoder.model)  # A folder's place means nothing elsewhere.
            name = model.name if model.is_absolute() else str(model)
            settings["encoder"] = shared.encoder.model_copy(update={"model": name})
            settings["encoder_snapshots"] = own.encoder_snapshots
        return {
            "system": system.kind,
            "pair": self.definition,
            "preparation": self.rules,
            "settings": settings,
            "corpora": corpora,
        }

    def identify(self, system: System, split: str) -> dict[str, object]:
        """For the details of its scores."""
        return {
            "pair": self.name,
            "split": split,
            "system": system.kind,
            "run": system.name,
            "seed": system.seed,
            "synthetic": self.rests_on_synthetic_text(split),
        }


def _provenance(corpora: list[Corpus]) -> dict[str, list[object]]:
    groups: dict[str, list[object]] = {}
    for corpus in corpora:
        groups.setdefault(corpus.group, []).append(corpus.provenance)
    return groups
