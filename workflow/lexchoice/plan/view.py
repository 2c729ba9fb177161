"""What `results/` is to show: the artifacts of the present config and data, and no others."""

from collections.abc import Callable
from fnmatch import fnmatchcase

from lexchoice.errors import LexchoiceError
from lexchoice.plan.graph import Graph
from lexchoice.provenance import Omission

NOT_RUN = "not run with the present config and data"
REPORTED = (
    "pronouns/*/details/*",
    "pronouns/*/data.json",
    "translation/details/*",
    "translation/sets/*",
    "translation/cross-validation/*",
    "translation/tagger/*",
    "translation/overlap.json",
)
type Results = dict[str, str]  # For a path under `results/`, the output of an artifact.


class View:
    """Of one variant."""

    def __init__(
        self, graph: Graph, as_input: Callable[[str], str], without_job: Callable[[str], str]
    ) -> None:
        self._graph, self._as_input, self._as_it_is = graph, as_input, without_job
        self.results: Results = {}
        self.left_out: list[Omission] = []

    def add(self, results_of: Callable[[], Results], selected: bool) -> bool:
        """Show these results, all or none. Unless they are selected, only if they are made."""
        if selected:
            self.results |= results_of()
            return True
        try:
            results = results_of()
        except LexchoiceError, OSError:  # This run does not need their files.
            return False
        if not all(self._graph.maker_of(path).is_made for path in results.values()):
            return False
        for name, path in results.items():
            self.results.setdefault(name, self._as_it_is(path))
        return True

    def leave_out(self, pair: str, system: str, split: str, reason: str = NOT_RUN) -> None:
        self.left_out.append(Omission(pair, system, split, reason))

    def under(self, pattern: str) -> list[str]:
        """The artifacts' outputs that results with such a path show."""
        names = sorted(name for name in self.results if fnmatchcase(name, pattern))
        return [self._as_input(self.results[name]) for name in names]

    def reported(self, task: str = "") -> Results:
        """Those that the tables are made from."""
        patterns = [pattern for pattern in REPORTED if pattern.startswith(task)]
        names = (x for x in sorted(self.results) if any(fnmatchcase(x, own) for own in patterns))
        return {name: self._as_input(self.results[name]) for name in names}
