"""The layout of a model folder: `model.json`, and the files that it lists with their checksums."""

import shutil
from pathlib import Path
from typing import Any

from lexchoice.errors import InputError
from lexchoice.provenance import versions
from lexchoice.storage import read_facts, read_json, sha256, write_json

FORMAT_VERSION = 1
MANIFEST = "model.json"
PREPARATION = "preparation"  # The folder of what prepares plain text.
_PRETRAINED = "pretrained"
LM = "lm"  # The language model's name as a member.
ENCODER = "encoder"


def read_manifest(folder: Path) -> Any:
    path = folder / MANIFEST
    if not path.is_file():
        cause = f"no {MANIFEST} here; a run puts its models in results/pronouns/PAIR/models/SYSTEM"
        raise InputError(folder, None, cause)
    try:
        manifest = read_json(path)
        if (version := manifest["format_version"]) > FORMAT_VERSION:
            cause = f"format {version} is newer than this lexchoice, which reads {FORMAT_VERSION}"
            raise InputError(path, None, cause)
        checksums = dict(manifest["checksums"])
    except (ValueError, KeyError, TypeError) as error:
        cause = f"not the description of a model ({type(error).__name__}: {error})"
        raise InputError(path, getattr(error, "lineno", None), cause) from None
    for name, checksum in checksums.items():
        if not (folder / name).is_file() or sha256(folder / name) != checksum:
            raise InputError(folder / name, None, "missing or damaged; copy the model folder again")
    return manifest


def export_model(
    *,
    corpus: Path,
    ngram: Path,
    weights: Path | None = None,
    pool: Path | None = None,
    pretrained: Path | None = None,
    encoder: Path | None = None,
    vocabulary: Path | None = None,
    snapshots: list[Path] | None = None,
    preparation: Path | None = None,
    threshold: Path | None = None,
    folder: Path,
    snapshot_names: list[str],
    description: dict[str, Any],
) -> None:
    """Stage: gather the members that have weight. On its own, that is the language model."""
    folder.mkdir()
    for name, source in ((PREPARATION, preparation), (_PRETRAINED, pretrained)):
        if source:
            unused = shutil.ignore_patterns(".snakemake_timestamp")
            shutil.copytree(source, folder / name, ignore=unused)
    paths = dict(zip(snapshot_names, snapshots or [], strict=True))

    def stored(source: Path, name: str) -> str:
        return shutil.copyfile(source, folder / name).name

    def member(name: str) -> dict[str, str]:
        if name == LM:
            kind = description["settings"]["ngram"]["posteriors"]
            return {"kind": "ngram", "file": stored(ngram, "lm.trie"), "posteriors": kind}
        if encoder and name == ENCODER:
            file = stored(encoder, "encoder.safetensors")
            return {"kind": "encoder", "file": file, "pretrained": _PRETRAINED}
        assert vocabulary
        file = stored(paths[name], f"{name}.safetensors")
        return {"kind": "cnn", "file": file, "vocabulary": stored(vocabulary, "vocabulary.json")}

    decision, shares, fitted = "viterbi", {LM: 1.0}, {}
    if weights:
        decision, shares = "mixture", read_json(weights)
    elif pool:
        fitted = {"pool": read_json(pool)}
        decision, shares = "pool", fitted["pool"]["weights"]
    if threshold:
        fitted["review"] = read_json(threshold)
    manifest = {
        "format_version": FORMAT_VERSION,
        "task": "pronouns",
        "tagged": read_facts(corpus)["tagged"],
        "decision": decision,
        "members": [{"name": name, "weight": w} | member(name) for name, w in shares.items()],
        "checksums": {
            str(path.relative_to(folder)): sha256(path)
            for path in sorted(folder.rglob("*"))
            if path.is_file()
        },
        "versions": versions(),
    }
    write_json(folder / MANIFEST, manifest | fitted | description)
