"""Gathering a pronoun system in a model folder."""

import shutil
from pathlib import Path
from typing import Any

from lexchoice.manifest import write_manifest
from lexchoice.storage import read_facts, read_json

PREPARATION = "preparation"  # The folder of what prepares plain text.
_PRETRAINED = "pretrained"
LM = "lm"  # The language model's name as a member.
ENCODER = "encoder"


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
        "tagged": read_facts(corpus)["tagged"],
        "decision": decision,
        "members": [{"name": name, "weight": w} | member(name) for name, w in shares.items()],
    }
    write_manifest(folder, "pronouns", manifest | fitted | description)
