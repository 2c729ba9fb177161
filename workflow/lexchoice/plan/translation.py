"""What a config asks of the translation system: its texts, treebanks and experiments."""

from lexchoice.config.pronouns import DEV
from lexchoice.config.root import Config
from lexchoice.config.translation import Translation
from lexchoice.plan.corpora import Corpus
from lexchoice.plan.files import Files, UserFile, user_files
from lexchoice.translation.description import Decoding, Description

TRANSLATION = "translation"  # In the rules that both systems use, it takes a pair's place.


class TranslationPlan:
    def __init__(self, settings: Translation, config: Config) -> None:
        self.name, self.settings, self._config = TRANSLATION, settings, config
        self.selected = config.selected_experiments()
        self.corpora = {corpus.name: corpus for corpus in self._corpora()}
        self.tables = user_files(dict(settings.tables or {}), config.data)
        self.treebanks: dict[str, Files] = {
            name: user_files({"train": own.train, "dev": own.dev, "test": own.test}, config.data)
            for name, own in sorted(settings.tagger.treebanks.items())
        }
        self.preparation = settings.model_dump(
            include={"languages", "tokenised", "factors", "chinese_script"}
        )

    def _corpora(self) -> list[Corpus]:
        """An evaluation set has a part for each of its references."""
        corpora = []
        for role in ("train", "evaluation"):
            for group, entry in sorted(getattr(self.settings, role).items()):
                targets = entry.target or [None]
                for number, target in enumerate(targets, start=1):
                    written = {"source": entry.source, "tsv": entry.tsv, "target": target}
                    written["alignments"] = entry.alignments
                    corpus = Corpus(
                        role=role,
                        group=group,
                        part=number if len(targets) > 1 else None,
                        files=user_files(written, self._config.data, entry.from_rule),
                        synthetic=entry.synthetic,
                        columns=entry.columns,
                        asked_shards=entry.shards,
                    )
                    corpora.append(corpus)
        return corpora

    @property
    def needs_tagger(self) -> bool:
        return any(map(self.settings.layers_to_tag, self.selected))

    @property
    def files(self) -> list[UserFile]:
        groups = [*(corpus.files for corpus in self.corpora.values()), self.tables]
        if self.needs_tagger:
            groups += self.treebanks.values()
        return [file for files in groups for file in files.values()]

    def training(self) -> list[Corpus]:
        return [corpus for corpus in self.corpora.values() if corpus.role == "train"]

    def evaluation(self, split: str) -> list[Corpus]:
        return [x for x in self.corpora.values() if (x.role, x.group) == ("evaluation", split)]

    def seeds_of(self, experiment: str) -> list[int]:
        tuned = self.settings.experiments[experiment].tuning.tuner != "none"
        return self._config.seeds if tuned else self._config.seeds[:1]

    def decoding(self, experiment: str) -> Decoding:
        classifier = self.settings.experiments[experiment].classifier
        return Decoding(search=self.settings.search, classifier=classifier)

    def describe(self, experiment: str, seed: int, split: str = DEV) -> Description:
        own = self.settings.experiments[experiment]
        return Description(
            experiment=experiment,
            seed=seed,
            context=dict(own.context.items()),
            lexicon=own.lexicon,
            system=self.decoding(experiment),
            tuning=own.tuning.in_use(),
            synthetic=any(x.synthetic for x in [*self.training(), *self.evaluation(split)]),
        )
