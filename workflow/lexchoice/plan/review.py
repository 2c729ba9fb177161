"""What a config asks of one pair that the reviewer is tuned on."""

from lexchoice.config.review import REVIEW, ReviewAmounts, ReviewPair
from lexchoice.config.root import Config
from lexchoice.plan.corpora import corpora_of


class ReviewPlan:
    def __init__(self, pair: str, settings: ReviewPair, config: Config) -> None:
        self.pair, self.languages = pair, pair.split("-")
        self.name = f"{REVIEW}-{pair}"  # In the rules that read corpora, it takes a pair's place.
        self.selected = config.selected_reviewers()
        self.amounts = ReviewAmounts(**settings.model_dump(exclude={"train"}))
        groups = {name: [corpus] for name, corpus in settings.train.items()}
        self.corpora = corpora_of(groups, {}, config.data)
        self.files = [file for corpus in self.corpora.values() for file in corpus.files.values()]
