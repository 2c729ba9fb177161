"""`lexchoice tag`."""

from argparse import Namespace

from lexchoice.cli.source_text import answered, open_model, print_line
from lexchoice.translation.stored.model import TaggedWord
from lexchoice.translation.text.escapes import escape


def _factored(token: TaggedWord) -> str:
    word, *tags = token
    # A placeholder such as `{{ name }}` must stay one token.
    factors = [escape(str(word)).replace(" ", "\xa0")]
    return "|".join(factors + [tag.replace("|", "&#124;") for tag in tags if tag is not None])


def main(arguments: Namespace) -> None:
    model = open_model(arguments)
    for segment, tokens in answered(arguments, model, model.tag):
        print_line(segment.text if segment.is_markup else " ".join(map(_factored, tokens)))
