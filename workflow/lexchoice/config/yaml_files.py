"""Reading YAML 1.2, in which `on` is a word, `1e-3` a number and a repeated key an error."""

import re
from collections.abc import Hashable
from pathlib import Path
from typing import Any, ClassVar

import yaml

from lexchoice.errors import InputError

_MERGE = "tag:yaml.org,2002:merge"
# The core schema of YAML 1.2. PyYAML's own rules are those of 1.1.
_SCALARS = {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?[0-9][0-9_]*",
    "float": r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?",
}


class _TextLoader(yaml.SafeLoader):
    """Every value is text."""

    yaml_implicit_resolvers: ClassVar = {}  # type: ignore[misc]

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        """Keys are checked here, before a merge adds those that they override."""
        mapping = super().compose_mapping_node(anchor)
        seen: set[Hashable] = set()
        for key, _ in mapping.value:
            if not isinstance(key, yaml.ScalarNode) or key.tag == _MERGE:
                continue
            if key.value in seen:
                problem = f"found duplicate key '{key.value}'"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            seen.add(key.value)
            key.tag = self.DEFAULT_SCALAR_TAG  # A corpus may be called 2015.
        return mapping


_TextLoader.add_implicit_resolver(_MERGE, re.compile("<<$"), ["<"])


class _Loader(_TextLoader):
    def decimal(self, node: yaml.ScalarNode) -> int:
        return int(node.value.replace("_", ""))  # PyYAML would read 010 as 8.


_Loader.add_constructor("tag:yaml.org,2002:int", _Loader.decimal)
for _name, _pattern in _SCALARS.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_name}", re.compile(f"({_pattern})$"), None)


def read_yaml(path: Path, *, all_strings: bool = False) -> object:
    try:
        return yaml.load(path.read_bytes(), _TextLoader if all_strings else _Loader)
    except OSError as error:
        raise InputError(path, None, error.strerror or str(error)) from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise InputError(path, line, f"not valid YAML: {error.problem}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(path, None, f"not valid YAML: {' '.join(str(error).split())}") from None
