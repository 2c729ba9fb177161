"""Variants, and comparing runs."""

import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexchoice.cli.main import main
from lexchoice.config.corpora import PUBLIC
from lexchoice.config.variants import changes_between, merged
from lexchoice.errors import InputError
from lexchoice.plan.loading import resolve
from lexchoice.pronouns.task.corpus import Corpus
from tests.project import ONLY_SCORES, entry, of_pair, read_tsv, rules
from tests.text import write_synthetic

KEYS = st.sampled_from(["a", "b", "file", "synthetic"])
SETTINGS = st.dictionaries(
    KEYS, st.recursive(st.integers(0, 2), lambda x: st.dictionaries(KEYS, x))
)


@given(SETTINGS, SETTINGS)
def test_the_changes_between_two_configs_lead_from_one_to_the_other(old, new):
    assert merged(old, changes_between(old, new)) == new


def resolved(tmp_path, **variants):
    pair = {"train": {"a": entry("a"), "b": entry("b")}, "evaluation": {"dev": entry("dev")}}
    return resolve(of_pair(**pair) | {"variants": variants}, "config", tmp_path)


def test_a_variant_changes_only_its_keys_also_when_it_is_stored_and_read_again(tmp_path):
    download = {"url": "https://me:secret@127.0.0.1/c", "sha256": "0" * 64}
    config = resolved(
        tmp_path,
        less=of_pair(train={"b": None}, epochs={"B": 5}),
        other=of_pair(train={"a": {"file": download}}),
        large={"gpu": True},
    )
    less, other, large = (own.pronouns for own in config.variants.values())
    assert (less.pairs["en-fr"].in_domain, less.pairs["en-fr"].epochs) == (["a"], {"A": 3, "B": 5})
    assert other.pairs["en-fr"].train["a"][0].doc_ids is None
    assert large.encoder.words > config.pronouns.encoder.words
    assert "secret" not in json.dumps(config.model_dump(context=PUBLIC))
    again = resolve(config.model_dump(exclude_none=True), "stored", tmp_path / "elsewhere")
    for name, own in config.variants.items():
        assert again.variants[name].model_dump() == own.model_dump()


@pytest.mark.parametrize(
    ("variants", "message"),
    [
        ({"base": {}}, "the name 'base' is taken"),
        ({"a": 3}, "'variants.a': expected the keys that differ"),
        ({"a": {"variants": {}}}, "cannot have its own 'variants'"),
        ({"a": {"pronouns": {"ngarm": {}}}}, "unknown key 'variants.a.pronouns.ngarm'"),
        ({"a": of_pair(vocabulary=["c"])}, "variant a: 'pronouns.pairs.en-fr.vocabulary': no 'c'"),
        ({"a": of_pair(train={"a": {"split": {"dev": 1}}})}, "a 'split' makes that set too"),
    ],
)
def test_a_fault_names_its_variant(tmp_path, variants, message):
    with pytest.raises(InputError, match=message):
        resolved(tmp_path, **variants)


def rows_of(project, split="test", system="lm"):
    rows = project.table("variants")
    return {x["Variant"]: x for x in rows if (x["Split"], x["System"]) == (split, system)}


def test_variants_share_the_artifacts_that_they_have_in_common(varied):
    def count(rule):
        return len(list(varied.out.glob(f"work/{rule}/*")))

    # The base, two orders, and the text with a leak. The networks differ only by seed.
    assert (count("train_lm"), count("train_epoch"), count("remove_repeats")) == (4, 2, 1)
    assert not varied.jobs_to_run()


def test_the_table_has_each_variants_own_scores_and_their_differences(varied):
    rows = rows_of(varied)
    base = float(varied.scores()[-2]["macro_recall"])
    for name in ("order-2", "order-3"):
        scores = read_tsv(varied.out / f"results/variants/{name}/pronouns/scores.tsv")
        own = next(x for x in scores if (x["split"], x["system"]) == ("test", "lm"))
        row = rows[name]
        assert (row["Score"], row["Set"]) == (own["macro_recall"], rows["base"]["Set"])
        assert float(row["Difference"]) == pytest.approx(float(row["Score"]) - base, abs=0.011)
        assert row["Settings that differ"] == f"ngram.order: 6 → {name[-1]}"
        assert (
            float(row["Difference low"]) < float(row["Difference"]) < float(row["Difference high"])
        )
    assert rows_of(varied, system="cnn")["base"]["Score sd"]
    drawn = {path.name for path in varied.out.glob("results/report-figures/variants.*.svg")}
    assert drawn == {"variants.ngram.order.svg", "variants.training-lines.svg"}


def test_the_networks_alone_are_a_system_with_a_model(varied, capsys):
    model = varied.results / "en-fr/models/cnn"
    assert {x["kind"] for x in json.loads((model / "model.json").read_text())["members"]} == {"cnn"}
    text, ids = (varied.results / f"en-fr/data/evaluation.test.{x}" for x in ("data.gz", "doc-ids"))
    assert main(list(map(str, ["predict", model, text, "--doc-ids", ids]))) == 0
    assert (
        capsys.readouterr().out == (varied.results / "en-fr/predictions/cnn.test.txt").read_text()
    )


def test_evaluation_text_is_taken_out_of_training_and_the_run_says_so(varied):
    whole, shortened = (
        Corpus.load(varied.artifact(f"{rule}/en-fr.train.again") / "corpus.safetensors")
        for rule in ("read_corpus", "remove_repeats")
    )
    rest = Corpus.load(varied.artifact("read_corpus/en-fr.train.main") / "corpus.safetensors")
    assert shortened.fingerprint() == rest.fingerprint()
    (notice,) = varied.table("notices")
    assert notice["Pair"] == "en-fr (leak)"
    lost = whole.line_count - rest.line_count
    assert notice["Notice"].startswith(f"{lost} of the {whole.line_count} lines of again")
    assert "train.again: added" in rows_of(varied)["leak"]["Settings that differ"]


def compared(capsys, *folders):
    assert main(["compare", *map(str, folders), "--json"]) == 0
    return json.loads(capsys.readouterr().out)["rows"]


def test_compare_gives_the_table_of_the_variants_and_the_test_of_score(varied, capsys):
    rows, table = compared(capsys, varied.out), varied.table("variants")
    assert [f"{x['score']:.2f}" for x in rows] == [x["Score"] for x in table]
    row = next(x for x in reversed(rows) if x["name"].endswith(":order-3"))
    gold = varied.results / "en-fr/data/evaluation.test.data.gz"
    outputs = (
        varied.out / f"results/{place}pronouns/en-fr/predictions/lm.test.txt"
        for place in ("", "variants/order-3/")
    )
    assert main(list(map(str, ["score", gold, *outputs, "--pair", "en-fr", "--json"]))) == 0
    (expected,) = json.loads(capsys.readouterr().out)["comparisons"]
    assert row["difference"] == pytest.approx(expected["gain"]["macro_recall"])
    assert row["p"] == pytest.approx(expected["p"]["macro_recall"], abs=0.02)


def test_another_test_set_retrains_nothing_and_gets_no_paired_test(project, finished, capsys):
    write_synthetic(project.folder, "test", 8, 99)
    assert not {x for x in rules(project.jobs_of_run()) if x.startswith("train_")}
    rows = [x for x in compared(capsys, finished.out, project.out) if x["name"] == str(project.out)]
    assert [x["p"] for x in rows] == [1, 1, None, None]
    assert "has a different test set" in rows[-1]["note"]
    assert rows[-1]["settings"] == {"evaluation.test.file": "another test.data"} | {
        "evaluation.test.doc_ids": "another test.doc-ids"
    }
    assert main(["compare", str(finished.out), str(project.out)]) == 0
    assert "no paired test" in capsys.readouterr().out


def test_compare_reads_translations_and_results_without_a_fingerprint(all_stages, tmp_path, capsys):
    copy = shutil.copytree(all_stages.out / "results", tmp_path / "results")
    for path in copy.glob("pronouns/*/details/*"):
        path.write_text(
            json.dumps({k: x for k, x in json.loads(path.read_text()).items() if k != "set"})
        )
    rows = [x for x in compared(capsys, all_stages.out, tmp_path) if x["name"] == str(tmp_path)]
    assert {x["metric"] for x in rows} == {"Macro recall", "BLEU"}
    assert {(x["difference"], x["p"]) for x in rows} == {(0, 1)}


def test_compare_refuses_what_is_no_run(finished, tmp_path, capsys):
    assert main(["compare", str(finished.out), str(tmp_path)]) == 1
    assert "no finished run" in capsys.readouterr().err


def test_a_test_set_that_is_all_the_training_text_is_refused(project):
    with project.editing() as config:
        config["pronouns"]["pairs"]["en-fr"]["evaluation"]["test"] = entry("talks")
    shown = project.run("--system", "lm", *ONLY_SCORES, succeeds=False).stderr
    assert "every example of talks in en-fr is also evaluation text" in shown
    with project.editing() as config:
        config["overlap"] = "keep"
    assert "They are kept, and flatter" in project.run("--system", "lm").stdout
