"""Trees with the official names and format, filled with synthetic text."""

import gzip
import json
import subprocess
import sys

import pytest

from lexchoice.bundle import PUBLISHED
from lexchoice.config.yaml_files import read_yaml
from lexchoice.errors import LexchoiceError
from lexchoice.plan.loading import find_config, load_config, resolve
from lexchoice.plan.plan import Plan
from lexchoice.plan.releases import published_sizes
from tests.project import blind, lexchoice, read_tsv
from tests.text import write_synthetic

TESTS = {"discomt2017": "DiscoMT2017.{}.test", "wmt2016": "WMT2016.{}"}
OWN_PAIR = {"discomt2017": "es-en", "wmt2016": "fr-en"}


def unpack(folder, release):
    for pair in ("de-en", "en-de", "en-fr", OWN_PAIR[release]):
        place = folder / "an archive" / pair
        place.mkdir(parents=True)
        form = {"en-de": "filtered.data", OWN_PAIR[release]: "data"}.get(pair, "data.filtered")
        corpora = ["Europarl", "IWSLT15", "TEDdev", "TEDdev2" if pair == "es-en" else "NCv9"]
        names = {f"{name}.{pair}": f".{form}.gz" for name in corpora}
        names[TESTS[release].format(pair)] = ".data.filtered.final"
        for seed, (stem, ending) in enumerate(names.items()):
            grammar = "de-en" if pair == "fr-en" else pair
            text, ids = write_synthetic(place, stem, 5, seed, grammar)
            pack = gzip.compress if ending.endswith(".gz") else bytes
            (place / f"{stem}{ending}").write_bytes(pack(text.read_bytes()))
            text.unlink()
            if pair == "en-de" and ending.endswith(".gz"):
                ids.unlink()


def pairs_of(release, data, **overrides):
    config = load_config(find_config(release), {"data": str(data)} | overrides)
    return config.model_dump(exclude_none=True)["pronouns"]["pairs"]


def test_discomt2017_is_table_1_on_the_official_files(tmp_path):
    unpack(tmp_path, "discomt2017")
    pairs = pairs_of("discomt2017", tmp_path)
    assert {name: pair["epochs"] for name, pair in pairs.items()} == {
        "de-en": {"A": 1, "B": 15},
        "en-de": {"A": 3, "B": 20},
        "en-fr": {"A": 3, "B": 20},
        "es-en": {"B": 20, "C": 20, "D": 20, "E": 20},
    }
    assert all(pair["in_domain"] == pair["vocabulary"] == ["IWSLT15"] for pair in pairs.values())
    assert list(pairs["en-fr"]["train"]) == ["Europarl", "IWSLT15", "NCv9"]
    assert list(pairs["es-en"]["train"]) == ["Europarl", "IWSLT15"]
    assert [part["file"] for part in pairs["es-en"]["evaluation"]["dev"]] == [
        "an archive/es-en/TEDdev.es-en.data.gz",
        "an archive/es-en/TEDdev2.es-en.data.gz",
    ]
    assert pairs["en-de"]["train"]["NCv9"] == [
        {
            "file": "an archive/en-de/NCv9.en-de.filtered.data.gz",
            "doc_ids": "an archive/de-en/NCv9.de-en.doc-ids",
        }
    ]


def test_two_releases_under_one_folder_are_not_mixed(tmp_path):
    for each in TESTS:
        unpack(tmp_path / each, each)
    next(tmp_path.glob("wmt2016/**/NCv9.de-en.data*")).write_bytes(b"another year")
    with pytest.raises(LexchoiceError, match="differ; give --data the folder of one release"):
        pairs_of("wmt2016", tmp_path)


def test_the_config_may_name_any_other_file(tmp_path):
    unpack(tmp_path, "wmt2016")
    for pattern in ("NCv9.en-fr.data*", "WMT2016.en-fr.data*"):
        next(tmp_path.rglob(pattern)).unlink()
    own = {"train": {"NCv9": {"file": "news"}}, "evaluation": {"test": {"file": "key"}}}
    written = {"pronouns": {"pairs": {"en-fr": {"release": "wmt2016", **own}}}}
    pair = resolve(written, "config", tmp_path).pronouns.pairs["en-fr"]
    assert (pair.train["NCv9"][0].file, pair.evaluation["test"][0].file) == ("news", "key")
    assert (list(pair.train), pair.official) == (["Europarl", "IWSLT15", "NCv9"], None)


def test_missing_files_are_listed_at_once_with_their_source(tmp_path):
    unpack(tmp_path, "wmt2016")
    for name in ("NCv9.en-fr.data*", "WMT2016.fr-en.data*", "TEDdev.de-en.doc-ids"):
        next(tmp_path.rglob(name)).unlink()
    _, *files, advice = (
        Plan(load_config(find_config("wmt2016"), {"data": str(tmp_path)})).missing().splitlines()
    )
    assert "hdl.handle.net/11372/LRT-2394" in advice
    assert sorted(file.rpartition("/")[2] for file in files) == [
        "NCv9.en-fr.data.filtered",
        "TEDdev.de-en.doc-ids",
        "TEDdev.en-de.doc-ids",
        "WMT2016.fr-en.data.final",
    ]


def test_one_pair_needs_only_its_own_files(tmp_path):
    unpack(tmp_path, "wmt2016")
    next(tmp_path.rglob("NCv9.en-fr.data*")).unlink()
    config = load_config(find_config("wmt2016"), {"data": str(tmp_path), "only_pairs": ["de-en"]})
    assert config.pronouns.pairs["de-en"].official == "wmt2016"
    assert resolve(config.model_dump(), "frozen", tmp_path / "elsewhere") == config


def test_the_report_has_the_published_figures_only_if_the_sizes_are_the_releases(tmp_path):
    unpack(tmp_path, "discomt2017")
    pairs = {"es-en": {"release": "discomt2017", "epochs": {"B": 1}}}
    (tmp_path / "short.yaml").write_text(json.dumps({"pronouns": {"pairs": pairs}}))
    shown = lexchoice("run", "short.yaml", "--system", "paper", cwd=tmp_path).stdout
    assert "'test' has 40 examples, and that of discomt2017 has 183" in shown
    results = tmp_path / "runs/short/results"
    assert "published" not in shown + (results / "report-tables/table-3-weights.tsv").read_text()
    assert (
        json.loads((results / "pronouns/es-en/details/paper.test.json").read_text())["official"]
        is None
    )

    # A release of the size of this text.
    pretending = (
        "from lexchoice.plan import pronouns; from lexchoice.cli.main import main; "
        "pronouns.published_sizes = lambda release, pair: pronouns.PublishedSizes("
        "release=release, least_lines=100, examples={'test': 40}); "
        "main(['run', 'short.yaml', '--system', 'paper'])"
    )
    subprocess.run([sys.executable, "-c", pretending], cwd=tmp_path, check=True)
    dev, test = read_tsv(results / "report-tables/table-2-scores.tsv")
    assert (dev["Examples"], dev["Accuracy, published"]) == ("80", "")
    assert (test["Macro recall, published"], test["Accuracy, published"]) == ("52.32", "54.10")
    assert (
        read_tsv(results / "report-tables/table-3-weights.tsv")[0]["es-en, published"] == "0.2931"
    )


def test_both_published_accuracies_are_whole_numbers_of_each_test_sets_examples():
    for pair, systems in read_yaml(PUBLISHED / "discomt2017.yaml")["scores"].items():
        count = published_sizes("discomt2017", pair).examples["test"]
        possible = {round(100 * right / count, 2) for right in range(count)}
        assert {scores["accuracy"] for scores in systems.values()} <= possible


@pytest.fixture
def blind_release(tmp_path):
    """The folder, its blind en-fr test file, and the labelled text."""
    unpack(tmp_path, "discomt2017")
    (final,) = tmp_path.rglob("*en-fr*.final")
    labelled = final.read_bytes()
    final.write_bytes(blind(labelled))
    return tmp_path, final, labelled


def test_the_labelled_test_file_is_found_by_its_content(blind_release, caplog):
    data, final, labelled = blind_release
    guesses = (b"il" * (b"REPLACE" in row) + row for row in blind(labelled).splitlines(True))
    final.with_name("baseline.out").write_bytes(b"".join(guesses))
    (data / "answers").mkdir()
    (data / "answers/key.gz").write_bytes(gzip.compress(labelled))
    (test,) = pairs_of("discomt2017", data)["en-fr"]["evaluation"]["test"]
    assert test["file"] == "answers/key.gz"
    assert "blind" not in caplog.text
    (data / "other key").write_bytes(labelled.replace(b"elle\telle|", b"il\til|", 1))
    with pytest.raises(LexchoiceError, match="have different labels"):
        pairs_of("discomt2017", data)


def test_a_blind_test_file_without_its_labels_is_announced_before_any_job(blind_release):
    data, final, _ = blind_release
    arguments = "run", "discomt2017", "--pair", "en-fr", "--", "--dry-run"
    shown = lexchoice(*arguments, cwd=data).stderr
    assert f"{final.name} is blind" in shown
    assert "en-fr will get predictions but no test score" in shown
