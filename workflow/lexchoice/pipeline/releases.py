"""Finding the files of an official release, wherever it was unpacked."""

import functools
import logging
import os
import re
from collections import defaultdict
from pathlib import Path
from typing import Any

from lexchoice.bundle import RESOURCES
from lexchoice.errors import LexchoiceError, choices
from lexchoice.schema import read_yaml
from lexchoice.storage import sha256

_TRAINING = ("Europarl", "IWSLT15", "NCv9")
_IN_DOMAIN = "IWSLT15"
_COMPRESSIONS = (".gz", "", ".xz", ".bz2")


class Search:
    """Looks for pairs' corpora under a folder, and remembers all that is missing."""

    def __init__(self, data: Path) -> None:
        self._data = data
        self._missing: defaultdict[str, list[str]] = defaultdict(list)

    @functools.cached_property
    def _files(self) -> dict[str, list[Path]]:
        files, seen = defaultdict(list), set()
        for folder, subfolders, names in os.walk(self._data, followlinks=True):
            if (real := os.path.realpath(folder)) in seen:
                subfolders.clear()
                continue
            seen.add(real)
            subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
            for name in names:
                files[name].append(Path(folder, name))
        return files

    def corpora(self, release_name: str, pair: str) -> dict[str, Any]:
        """The keys `train`, `in_domain` and `evaluation` of a pair's config."""
        release = read_yaml(RESOURCES / "releases" / f"{release_name}.yaml")
        if pair not in release["pairs"]:
            known = choices(pair, release["pairs"])
            raise LexchoiceError(f"the release {release_name} has no pair {pair}; {known}")
        own = release["pairs"][pair]
        forms = ["data.filtered", "filtered.data"]
        forms = forms if own["filtered"] else ["data", *forms]
        directions = [pair, "-".join(pair.split("-")[::-1])]  # One file of ids serves both.
        missing = self._missing[f"{release['title']}, from {release['address']}"]

        def find(names: list[str], near: Path | None, required: bool = True) -> Path | None:
            if not (found := self._nearest(names, near)) and required:
                missing.append(f"{names[0]}[.gz]")
            return found

        stems = [stem.format(pair=pair) for stem in release["test"]]
        test = find([f"{stem}.{form}.final" for stem in stems for form in forms], None)
        test_ids = find([f"{stem}.doc-ids" for stem in stems], test, required=False)
        if test and not test_ids:
            notice = "no %s.doc-ids under %s, so that test set counts as one document"
            logging.getLogger("lexchoice.progress").warning(notice, stems[0], self._data)

        def corpus(name: str, required: bool) -> list[dict[str, str]]:
            file = find([f"{name}.{pair}.{form}" for form in forms], test, required)
            id_names = [f"{name}.{direction}.doc-ids" for direction in directions]
            ids = find(id_names, file, required or bool(file))
            return [self._entry(file, ids)] if file else []

        train = {name: corpus(name, name not in own.get("optional", [])) for name in _TRAINING}
        further = {match[0] for name in self._files if (match := re.match(r"TEDdev\d+", name))}
        dev = corpus("TEDdev", True) + [part for n in sorted(further) for part in corpus(n, False)]
        return {
            "train": {name: parts for name, parts in train.items() if parts},
            "in_domain": [_IN_DOMAIN],
            "evaluation": {"dev": dev, "test": [self._entry(test, test_ids)]},
        }

    def require_files(self) -> None:
        lists = [
            f"\n{release} (CC BY-NC-ND 4.0):" + "".join(f"\n  {name}" for name in names)
            for release, names in self._missing.items()
            if names
        ]
        if lists:
            raise LexchoiceError(
                f"official files not found under {self._data}. Download their release, and unpack "
                f"it anywhere under the folder that --data names.{''.join(lists)}"
            )

    def _entry(self, file: Path | None, doc_ids: Path | None) -> dict[str, str]:
        paths = {"file": file, "doc_ids": doc_ids}
        return {key: str(path.relative_to(self._data)) for key, path in paths.items() if path}

    def _nearest(self, names: list[str], near: Path | None) -> Path | None:
        """Both years use the same names, so take the file that lies closest to its companion."""
        spellings = [name + suffix for name in names for suffix in _COMPRESSIONS]
        if not (found := [path for name in spellings for path in self._files.get(name, [])]):
            return None

        def closeness(path: Path) -> int:
            return len(os.path.commonpath([path, near or self._data]))

        best = max(found, key=closeness)
        for other in found:
            rival = (
                other != best and other.name == best.name and closeness(other) == closeness(best)
            )
            if rival and sha256(other) != sha256(best):
                raise LexchoiceError(f"{best} and {other} differ; move one out of {self._data}")
        return best
