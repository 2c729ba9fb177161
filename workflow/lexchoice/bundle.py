"""Where the Snakefile, configs and resources lie, in a checkout or an installed wheel."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parents[1]
SNAKEFILE = ROOT / "workflow" / "Snakefile"
CONFIGS = ROOT / "config"
STARTER = CONFIGS / "config.yaml"
DEFAULT_CONFIG = "demo"
ENVS = ROOT / "envs"
RESOURCES = ROOT / "resources"
PAIRS = RESOURCES / "pairs"
PRONOUN_GRAMMAR = RESOURCES / "demo-grammar.yaml"
TRANSLATION_GRAMMAR = RESOURCES / "demo-translation.yaml"
PUBLISHED = RESOURCES / "published"
REVIEW = RESOURCES / "review"
REVIEW_LANGUAGES = REVIEW / "languages"
REVIEW_WEIGHTS = REVIEW / "weights"
REVIEW_EXAMPLE = REVIEW / "example"
REVIEW_PASSAGES = REVIEW / "passages"
SCHEMAS = ROOT / "workflow" / "schemas"
REPORT_PAGE = ROOT / "workflow" / "report"
REPORT_CODE = sorted((PACKAGE / "reporting").glob("*.py"))
PROFILES = ROOT / "workflow" / "profiles"


def bundled_configs() -> list[str]:
    return sorted(path.stem for path in CONFIGS.glob("*.yaml") if path != STARTER)


def bundled_pairs() -> list[str]:
    return sorted(path.stem for path in PAIRS.glob("*.yaml"))


def review_pairs() -> list[str]:
    return sorted(path.stem for path in REVIEW_LANGUAGES.glob("*.yaml"))
