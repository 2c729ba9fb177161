"""The JSON Schemas for editors and the workflow catalog. Running this module rewrites them."""

import yaml

from lexchoice.bundle import SCHEMAS
from lexchoice.config.base import Section
from lexchoice.config.pairs import PairFile
from lexchoice.config.root import Config

FILES: dict[str, type[Section]] = {"config.schema.yaml": Config, "pair.schema.yaml": PairFile}


def schema_text(section: type[Section]) -> str:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    text = yaml.safe_dump(schema | section.model_json_schema(), sort_keys=False, width=100)
    return f"# Written by `make schemas` from workflow/lexchoice/config/.\n{text}"


if __name__ == "__main__":
    for name, section in FILES.items():
        (SCHEMAS / name).write_text(schema_text(section), encoding="utf-8")
