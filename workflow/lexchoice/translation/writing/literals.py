"""What no model may translate or tear apart: tags, addresses and placeholders."""

import re

PLACEHOLDER = "{}"  # The one token that a model sees for every address and placeholder.
WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"  # Chinese, for a [set].
SPACING_MARKS = {"": "￭", " ": "▁", "\xa0": "⍽", "\u202f": "⎵"}
STAND_IN = "\ufffc"  # A literal's place while a tokeniser reads the line.

_NAME = "[A-Za-z0-9_]"
_IN_ADDRESS = rf"[^\s<>\"“”«»(){WIDE}]"
_FORMAT = r"[-+#]{0,3}\d{0,4}(?:\.\d{1,4})?(?:hh|ll|[hlz])?[sdifuxXeEgGcr@]"
_KINDS = {
    "URL": (
        rf"(?<![A-Za-z0-9+.-])(?:[A-Za-z][A-Za-z0-9+]*://|www\.|mailto:)"
        rf"(?:{_IN_ADDRESS}|\({_IN_ADDRESS}*\))+(?<![.,;:!?'’…\]])"
    ),
    "e-mail": rf"(?<![A-Za-z0-9_.+-]){_NAME}[A-Za-z0-9_.+-]*@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+",
    "path": rf"(?<![^\s(])(?:(?:~|\.\.?)?/|[A-Z]:\\){_NAME}[A-Za-z0-9_./\\-]*(?<!\.)",
    "braces": r"\{\{[^{}]{0,100}\}\}|[$%#]?\{(?:[^{}\s]{0,100}| \S{1,100} )\}",
    "printf": rf"(?<!\d)%(?:\({_NAME}+\)|\d+\$)?{_FORMAT}|(?<!\d)%(?:\d+|{_NAME}+%)|%%",
    "variable": rf"\$[A-Za-z_]{_NAME}*",
    "identifier": rf"(?<!{_NAME})(?=[A-Za-z0-9]*_+[A-Za-z0-9]){_NAME}+",
    "code": r"(?<![\w`])`[^`\s][^`]{0,100}`(?![\w`])",
    "reference": r"&#?[A-Za-z0-9]{1,32};|\\[nt]",
    "our own signs": f"[{STAND_IN}{''.join(SPACING_MARKS.values())}]",
}
LITERAL = "|".join(_KINDS.values())
TAG = re.compile(r"</?(?P<name>[A-Za-z0-9][\w:.-]*)(?:\s[^<>=]*=[^<>]*)?\s*/?>")
BY_POSITION = re.compile(rf"%{_FORMAT}|\{{\}}")  # A program fills these in their order.
