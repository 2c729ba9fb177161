"""Where the Snakefile, configs and resources lie, in a checkout or an installed wheel."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parents[1]
SNAKEFILE = ROOT / "Snakefile"
CONFIGS = ROOT / "config"
ENVS = ROOT / "envs"
RESOURCES = ROOT / "resources"
SCHEMAS = ROOT / "workflow" / "schemas"
REPORT_PAGE = ROOT / "workflow" / "report"
PROFILES = ROOT / "workflow" / "profiles"
