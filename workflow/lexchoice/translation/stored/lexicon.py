"""The network of stored `lexicon` models. It only predicts."""

from torch import Tensor, nn

from lexchoice.storage import Array
from lexchoice.translation.neural.lexical import LexicalNetwork


class Lexicon(LexicalNetwork):
    def __init__(self, sources: dict[str, list[str]], targets: list[str], size: int) -> None:
        super().__init__(sources, targets, size)
        self.lstm = nn.LSTM(size, size, batch_first=True, bidirectional=True)
        self.narrow, self.norm = nn.Linear(2 * size, size), nn.LayerNorm(size)
        self.words = nn.Linear(size, len(targets) + 2)
        self.first, self.last = nn.Linear(2 * size, size), nn.Linear(2 * size, size)
        self.order = nn.Linear(size, 6)

    def forward(self, inputs: list[Array]) -> tuple[Tensor, Tensor]:
        tokens = self.embedded(inputs)
        states = self.lstm(tokens)[0].flatten(0, 1)
        return self.norm(self.narrow(states) + tokens.flatten(0, 1)), states
