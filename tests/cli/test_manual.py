import re
import shlex

import pytest

from lexchoice.bundle import ROOT, bundled_configs
from lexchoice.cli.main import _parser

PAGES = [ROOT / "README.md", ROOT / "config/README.md", *sorted((ROOT / "docs").glob("*.md"))]
COMMAND = re.compile(
    r"lexchoice ((?:run|compare|clean|score|predict|review|translate|tag|init) [^`#|>\n]+)"
)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_each_link_leads_to_a_file_and_a_heading(page):
    for name, _, anchor in (
        x.partition("#") for x in re.findall(r"\]\((?!http)(.+?)\)", page.read_text("utf-8"))
    ):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", x.lower()).replace(" ", "-") for x in headings]


def test_each_command_has_arguments_that_lexchoice_takes():
    commands = [x for page in PAGES for x in COMMAND.findall(page.read_text("utf-8"))]
    assert len(commands) > 40
    for command in commands:
        if not re.search(r"[\[$]", command):
            arguments = _parser().parse_args(shlex.split(command.partition(" -- ")[0]))
            config = getattr(arguments, "config", None) or "CONFIG"
            assert config in ["CONFIG", *bundled_configs()] or config.endswith(".yaml")
