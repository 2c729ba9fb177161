"""`lexchoice translate`."""

import functools
from argparse import Namespace

from lexchoice.cli.source_text import answered, open_model, print_line
from lexchoice.corpus.links import format_links
from lexchoice.translation.moses import feature_field


def main(arguments: Namespace) -> None:
    model = open_model(arguments)
    if not (arguments.nbest or arguments.alignments):
        for segment, text in answered(arguments, model, model.translate):
            print_line(segment.text if segment.is_markup else text)
        return
    with_context = bool(model.manifest.context or model.manifest.network)
    lists = answered(arguments, model, functools.partial(model.nbest, n=arguments.nbest or 1))
    for number, (segment, translations) in enumerate(lists):
        for found in translations:
            text = segment.text if segment.is_markup else found.text
            fields = [text.replace("|", "&#124;") if "|||" in text else text]
            if arguments.nbest:
                features = feature_field(found.features, with_context)
                fields = [str(number), *fields, features, f"{found.score:g}"]
            if arguments.alignments:
                fields.append(format_links(found.alignments))
            print_line(" ||| ".join(fields))
