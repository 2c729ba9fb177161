"""Filling the templates of workflow/report, with all values escaped."""

from pathlib import Path

import jinja2
from xopen import xopen

from lexchoice.bundle import REPORT_PAGE


def write_page(path: Path, template: str, **values: object) -> None:
    pages = jinja2.Environment(
        loader=jinja2.FileSystemLoader(REPORT_PAGE),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    with xopen(path, "wt", encoding="utf-8", threads=0) as stream:
        stream.writelines(pages.get_template(template).generate(**values))
