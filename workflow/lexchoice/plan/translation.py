"""What a config asks of the translation system: its texts, treebanks and experiments."""

from lexchoice.config.corpora import TranslationCorpus
from lexchoice.config.pronouns import DEV
from lexchoice.config.root import Config
from lexchoice.config.translation import Translation
from lexchoice.languages import CHINESE, base_language
from lexchoice.plan.corpora import CorpusPlan, corpora_of
from lexchoice.plan.files import Files, UserFile, user_files
from lexchoice.translation.stored.description import Decoding, Description

TRANSLATION = "translation"  # In the rules that both systems use, it takes a pair's place.


def _parts(corpora: dict[str, TranslationCorpus]) -> dict[str, list[TranslationCorpus]]:
    """An evaluation set has a part for each of its references."""
    return {
        name: [entry.model_copy(update={"target": one}) for one in entry.target or []] or [entry]
        for name, entry in corpora.items()
    }


class TranslationPlan(CorpusPlan):
    def __init__(self, settings: Translation, config: Config) -> None:
        self.settings, self._config = settings, config
        self.selected = config.selected_experiments()
        self.removes_overlap = config.overlap == "remove"
        self.corpora = corpora_of(_parts(settings.train), _parts(settings.evaluation), config.data)
        self.tables = user_files(dict(settings.tables or {}), config.data)
        self.treebanks: dict[str, Files] = {
            name: user_files({"train": own.train, "dev": own.dev, "test": own.test}, config.data)
            for name, own in sorted(settings.tagger.treebanks.items())
        }
        self.preparation = settings.model_dump(include={"tokenised", "factors", "chinese_script"})
        self.preparation["languages"] = list(map(base_language, settings.languages))
        self.segmented = [] if settings.tokenised else [CHINESE]

    @property
    def needs_tagger(self) -> bool:
        return any(map(self.settings.layers_to_tag, self.selected))

    @property
    def files(self) -> list[UserFile]:
        groups = [*(corpus.files for corpus in self.corpora.values()), self.tables]
        if self.needs_tagger:
            groups += self.treebanks.values()
        return [file for files in groups for file in files.values()]

    def seeds_of(self, experiment: str) -> list[int]:
        own = self.settings.experiments[experiment]
        varies = own.neural or own.tuning.tuner != "none"
        return self._config.seeds if varies else self._config.seeds[:1]

    def decoding(self, experiment: str) -> Decoding:
        classifier = self.settings.experiments[experiment].classifier
        return Decoding(search=self.settings.search, classifier=classifier)

    def describe(self, experiment: str, seed: int, split: str = DEV) -> Description:
        own = self.settings.experiments[experiment]
        return Description(
            experiment=experiment,
            seed=seed,
            context=dict(own.context.items()),
            neural=own.neural,
            system=self.decoding(experiment),
            tuning=own.tuning.in_use(),
            synthetic=self.rests_on_synthetic_text(split),
        )
