"""Translation through the workflow and the `translate` command, on synthetic text."""

import io
import json
import shutil
import subprocess
import sys

import pytest
import sacrebleu
from selenium.webdriver.common.by import By

from lexchoice import InputError, TranslationModel
from lexchoice.bundle import RESOURCES
from lexchoice.cli.main import main
from lexchoice.config.yaml_files import read_yaml
from lexchoice.plan.loading import find_config, load_config, resolve
from lexchoice.translation.synthetic import generate_bitext
from tests.bitexts import random_pairs, write_tables
from tests.browser import opened
from tests.formats import write
from tests.project import Project, lexchoice, read_tsv, rules
from tests.pronouns.test_model import STORED
from tests.text import write_lines

MARKUP = "=1+1 <img src=x>"


def lines_of(path):
    return path.read_text("utf-8").splitlines()


def write_raw(folder, name, sentences, seed):
    files = {kind: folder / f"{name}.{kind}" for kind in ("source", "target", "trees", "stagged")}
    generate_bitext(sentences=sentences, seed=seed, **files)
    english = [f"{line[:-2].capitalize()}{line[-1]}" for line in lines_of(files["source"])]
    chinese = [line.replace(" ", "") for line in lines_of(files["target"])]
    write_lines(files["source"], english)
    write_lines(files["target"], chinese)
    write_lines(folder / f"{name}.other", [line.replace("购买", "买") for line in chinese])
    write_lines(folder / f"{name}.tsv", map("{}\t{}\tcredit".format, english, chinese))


@pytest.fixture(scope="module")
def raw(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("raw text"))
    for seed, (name, sentences) in enumerate({"train": 150, "dev": 30, "test": 30}.items()):
        write_raw(project.folder, name, sentences, seed)
    for kind, text in (("source", f"{MARKUP} Zork"), ("target", "好"), ("other", "")):
        path = project.folder / f"test.{kind}"
        write_lines(path, [text, *lines_of(path)])
    translation = {
        "languages": ["en", "zh"],
        "published": "haque2009",
        "train": {"main": {"tsv": "train.tsv", "columns": [1, 2]}},
        "evaluation": {
            "dev": {"source": "dev.source", "target": "dev.target"},
            "test": {"source": "test.source", "target": ["test.target", "test.other"]},
        },
        "tagger": {
            "size": 24,
            "treebanks": {"a": {"format": "stagged", "train": "train.stagged", "repeats": 3}},
        },
        "experiments": {
            "ccg": {"context": {"ccg": 1}},
            "a-net": {"lexicon": {"tags": ["ccg"], "size": 16}, "tuning": {"held_out": 10}},
        },
    }
    project.config.write_text(json.dumps({"translation": translation}))
    project.run()
    return project


def test_the_scores_are_those_of_the_outputs(raw):
    results = raw.out / "results/translation"
    rows = read_tsv(results / "scores.tsv")
    assert list(rows[0])[:7] == ["experiment", "run", "split", "bleu", "nist", "wer", "per"]
    expected = [(x, "1", split) for x in ("baseline", "a-net", "ccg") for split in ("dev", "test")]
    assert [(row["experiment"], row["run"], row["split"]) for row in rows] == expected
    outputs = json.loads((results / "details/ccg.seed-1.test.json").read_bytes())["outputs"]
    references = json.loads((results / "sets/test.json").read_bytes())["references"]
    references[1][0] = None
    assert (
        rows[-1]["bleu"]
        == f"{sacrebleu.corpus_bleu(outputs, references, tokenize='none').score:.2f}"
    )
    assert float(rows[-1]["bleu"]) > 50
    assert not (raw.out / "results/pronouns").exists()


def test_the_report_shows_the_slides_beside_the_results(raw):
    tables = raw.out / "results/report-tables"
    ours = {row["Context"]: row for row in read_tsv(tables / "slides-5.tsv")}["CCG ±1, TRIBL"]
    bleu = read_tsv(raw.out / "results/translation/scores.tsv")[-1]["bleu"]
    assert (ours["Test BLEU"], ours["Published BLEU"], ours["Published gain"]) == (
        bleu,
        "22.18",
        "1.62",
    )
    shown = {row["Experiment"]: row for row in read_tsv(tables / "translation-scores.tsv")}["a-net"]
    assert (shown["Context"], shown["Tuner"]) == ("Word + CCG, lexicon", "risk on dev + 10 pairs")
    counts = read_tsv(tables / "translation-sentences.tsv")
    assert [sum(int(row[x]) for x in ("Better", "Worse", "Equal")) for row in counts] == [31] * 4
    with opened(raw.out / "results/report.html") as browser:
        assert "another split" in browser.find_element(By.TAG_NAME, "body").text
        assert not browser.find_elements(By.CSS_SELECTOR, "img, #paper")


@pytest.mark.parametrize("name", ["ccg", "a-net"])
def test_a_moved_model_translates_as_the_run_did(raw, tmp_path, name):
    results = raw.out / "results/translation"
    model = shutil.copytree(results / "models" / name, tmp_path / "moved")
    text = "\ufeff" + (raw.folder / "test.source").read_text("utf-8").replace("\n", "\r\n")
    printed = lexchoice("translate", model, input=text).stdout
    assert printed.splitlines() == lines_of(results / f"outputs/{name}.seed-1.test.txt")
    assert str(raw.folder) not in (model / "model.json").read_text("utf-8")


@pytest.mark.parametrize("name", ["baseline", "ccg", "a-net"])
def test_every_line_gets_one_line(raw, name):
    model, sentence = (
        TranslationModel(raw.out / "results/translation/models" / name),
        "We will book it. ",
    )
    lines = [sentence, "", " \t", "Zork\u2028<s>", "zork " * 450, sentence * 2100, "\x00", ""]
    one, *found = model.translate(lines)
    assert one.endswith("会预订它。")
    assert found[:4] == ["", "", "Zork < s >", " ".join(["zork"] * 450)]
    assert found[4].count("预订") == 2100
    assert found[5:] == ["", ""]
    assert not list(model.translate([]))


def test_an_unknown_word_keeps_its_capitals(raw):
    model = TranslationModel(raw.out / "results/translation/models/baseline")
    one, other = model.translate(["We will book İzmir.", "ZORK zork McZork"])
    assert "İzmir" in one
    assert other == "ZORK zork McZork"
    assert "Zork" in lines_of(raw.out / "results/translation/outputs/baseline.seed-1.test.txt")[0]


def test_only_what_changed_runs_again(raw, tmp_path):
    project = Project(shutil.copytree(raw.folder, tmp_path / "moved"))
    with project.editing() as config:
        config["translation"]["experiments"]["words"] = {"context": {"word": 1}}
        config["translation"]["tuning"] = {"restarts": 1}  # Only MERT takes it.
    ran = project.jobs_of_run("--system", "words", "--system", "baseline")
    assert rules(job for job in ran if "words" not in job) <= {
        "tabulate_scores",
        "publish",
        "write_report",
        "record_run",
        "check_corpora",
    }
    rows = read_tsv(project.out / "results/translation/scores.tsv")
    assert [row["experiment"] for row in rows[::2]] == ["baseline", "a-net", "ccg", "words"]


def test_text_that_was_aligned_and_tagged_elsewhere(tmp_path):
    project, pairs = Project(tmp_path), random_pairs(80, 1)
    factored = [" ".join(map("{}|{}".format, s.source, s.factors["ccg"])) for s in pairs]
    write_lines(tmp_path / "source", [*factored[:-1], "a|p b"])
    write_lines(tmp_path / "target", (" ".join(s.target) for s in pairs))
    write_lines(
        tmp_path / "links", [*(" ".join(f"{i}-{j}" for i, j in s.links) for s in pairs[:-1]), "0-0"]
    )
    write_tables(tmp_path, random_pairs(60, 2))
    text = {"source": "source", "target": "target"}
    translation = {
        "languages": ["xx", "yy"],
        "tokenised": True,
        "factors": ["ccg"],
        "train": {"main": text | {"alignments": "links"}},
        "evaluation": {"dev": text},
        "tables": {"phrases": "phrases", "reordering": "reordering"},
        "tuning": {"rounds": 1, "restarts": 0, "nbest": 10},
        "compare_tuners": 2,
        "experiments": {"ccg": {"context": {"ccg": 1}, "tuning": {"tuner": "mert"}}},
    }
    project.config.write_text(json.dumps({"translation": translation}))
    assert (
        "source, line 80: 'b' does not have the form word|ccg" in project.run(succeeds=False).stderr
    )
    write_lines(tmp_path / "source", factored)
    ran = rules(project.jobs_of_run())
    assert not ran & {"train_aligner", "train_tagger", "score_phrases"}
    tuners = read_tsv(project.out / "results/report-tables/translation-tuners.tsv")
    assert [row["Tuner"] for row in tuners] == ["mert", "risk"]
    results = project.out / "results/translation"
    found = TranslationModel(results / "models/ccg").translate([*factored, "a"], "text")
    assert [next(found) for _ in factored] == lines_of(results / "outputs/ccg.seed-1.dev.txt")
    with pytest.raises(InputError, match="text, line 81"):
        next(found)


@pytest.mark.parametrize("suffix", ["tmx", "xliff", "po", "xlsx", "srt"])
def test_translate_reads_the_source_of_any_format(raw, tmp_path, suffix, capfd, monkeypatch):
    model, lines = (
        raw.out / "results/translation/models/baseline",
        lines_of(raw.folder / "test.source")[1:4],
    )
    path = next(iter(write(tmp_path, suffix, [(line, "x") for line in lines]).values()))
    expected = list(TranslationModel(model).translate(lines))
    assert main(["translate", str(model), str(path)]) == 0
    assert capfd.readouterr().out.splitlines() == expected
    with subprocess.Popen(["gzip", "-c", path], stdout=subprocess.PIPE) as packer:
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(packer.stdout))
        assert main(["translate", str(model)]) == 0
    assert capfd.readouterr().out.splitlines() == expected


def test_translate_copies_markup_and_refuses_other_text(raw, tmp_path, capfd):
    def translate(text, *options, status):
        (tmp_path / "text").write_text(text, "utf-8")
        model = raw.out / "results/translation/models/baseline"
        assert main(["translate", str(model), str(tmp_path / "text"), *options]) == status
        return capfd.readouterr()

    assert translate("<SPEAKER ID=1>\nZork\n", status=0).out == "<SPEAKER ID=1>\nZork\n"
    assert "seems to be HTML" in translate("<html><p>Zork</p></html>", status=1).err
    german = "Mein Nachbar hat gestern ein Fahrrad gekauft"
    assert "seems to be German, but English is needed" in translate(german, status=1).err
    assert "Fahrrad" in translate(german, "--no-language-check", status=0).out


def test_a_model_of_the_other_system_is_refused(raw, capsys):
    assert main(["translate", str(STORED / "model"), "text"]) == 1
    assert "a model for pronouns; those for translation are in" in capsys.readouterr().err
    assert main(["predict", str(raw.out / "results/translation/models/ccg"), "text"]) == 1
    assert "a model for translation" in capsys.readouterr().err


def test_btec_has_each_experiment_of_the_slides():
    translation = load_config(find_config("btec"), {}).model_dump()["translation"]
    ours = [
        (own["context"], own["classifier"]["algorithm"])
        for own in translation["experiments"].values()
        if own["context"]
    ]
    tables = read_yaml(RESOURCES / "published/haque2009.yaml")["tables"].values()
    assert ours[:27] == [(row["context"], row["algorithm"]) for table in tables for row in table]


TEXT = {"source": "a", "target": "b"}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"evaluation": {"test": TEXT}}, "missing key 'translation.evaluation.dev'"),
        ({"factors": ["pos"]}, "needs 'tokenised: true'"),
        ({"train": {"a": TEXT | {"alignments": "c"}}}, "'alignments' needs 'tokenised: true'"),
        ({"train": {"a": TEXT | {"target": ["b", "c"]}}}, "only an evaluation set has several"),
        ({"train": {"a": {"source": "a"}}}, "'translation.train.a': give 'source' and 'target'"),
        ({"experiments": {"x": {"context": {"pair": 1}}}}, "needs ccg tags(?s:.*)needs ltag tags"),
        ({"experiments": {"x": {"context": {"cgg": 1}}}}, "unknown key '.*context.cgg'"),
        ({"experiments": {"baseline": {"context": {"word": 1}}}}, "has no context"),
        ({"experiments": {"baseline": {"lexicon": {}}}}, "has no context"),
        ({"experiments": {"x": {"lexicon": {"tags": ["pos"]}}}}, "needs pos tags"),
        ({"experiments": {"x": {"lexicon": {}, "context": {"word": 1}}}}, "and not both"),
        (
            {"tables": {"phrases": "a", "reordering": "b"}, "tuning": {"held_out": 1}},
            "out of your own 'tables'",
        ),
        ({"tagger": {"treebanks": {"a": {"format": "pmb"}}}}, "treebanks.a': give 'train'"),
        ({"tuning": {"tuner": "mira"}}, "'translation.tuning.tuner'"),
    ],
)
def test_a_fault_in_the_config_is_named(tmp_path, changes, message):
    translation = {"languages": ["en", "zh"], "train": {"a": TEXT}, "evaluation": {"dev": TEXT}}
    with pytest.raises(InputError, match=message):
        resolve({"translation": translation | changes}, "my.yaml", tmp_path)
