"""A variant's settings, laid over the rest of its config, and read back from the two."""

from collections.abc import Mapping

type Settings = Mapping[str, object]
BASE = "base"  # In tables, the config without a variant.
SHARED_KEYS = ("variants", "only_pairs", "only_systems")  # No variant has its own.
# With one of these, a corpus or a download is another, and keeps none of the old one's keys.
_NAMES_A_FILE = {"file", "source", "bilingual", "tsv", "text_of", "url"}


def _is_replaced(old: Settings, new: Settings) -> bool:
    becomes_synthetic = new.get("synthetic") and not old.get("synthetic")
    return bool(becomes_synthetic) or any(map(new.get, _NAMES_A_FILE))


def merged(settings: Settings, changes: Settings) -> dict[str, object]:
    """Key by key. None takes a key away."""
    result = dict(settings)
    for key, new in changes.items():
        old = result.get(key)
        if new is None:
            result.pop(key, None)
        elif isinstance(new, dict):
            result[key] = merged(
                old if isinstance(old, dict) and not _is_replaced(old, new) else {}, new
            )
        else:
            result[key] = new
    return result


def changes_between(settings: Settings, others: Settings) -> dict[str, object]:
    """What `merged` needs to make the `others`."""
    changes: dict[str, object] = dict.fromkeys(key for key in settings if key not in others)
    for key, new in others.items():
        if (old := settings.get(key)) == new:
            continue
        if isinstance(old, dict) and isinstance(new, dict) and not _is_replaced(old, new):
            changes[key] = changes_between(old, new)
        else:
            changes[key] = new
    return changes


def variant_of(config: Settings, changes: Settings) -> dict[str, object]:
    return merged(config, {**changes, "variants": None})


def folder_of(variant: str) -> str:
    """Of its results, under `results/`."""
    return "" if variant == BASE else f"variants/{variant}/"
