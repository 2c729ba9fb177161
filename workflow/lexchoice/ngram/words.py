"""Writing any token so that KenLM takes it as one ordinary word."""

import re

# KenLM splits at control characters and reserves words such as <s> and <UNK>.
_SPECIAL = re.compile(r"^<|[\x00-\x20%]")


def escape(token: str) -> str:
    """Distinct tokens stay distinct, and none starts with `<`, which is left for markers."""
    return _SPECIAL.sub(lambda match: f"%{ord(match[0]):02X}", token)
