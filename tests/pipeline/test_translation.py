"""Translation through the workflow and the `translate` command, on synthetic text."""

import io
import itertools
import json
import os
import re
import shutil
import subprocess
import sys

import pytest
import sacrebleu
from selenium.webdriver.common.by import By

from lexchoice import InputError, TranslationModel, storage
from lexchoice.bundle import ROOT
from lexchoice.cli.main import main
from lexchoice.corpus.links import parse_links
from lexchoice.corpus.sentences import Sentence, write_sentences
from lexchoice.translation.moses import feature_field
from lexchoice.translation.stored.description import Description
from lexchoice.translation.stored.model import export_translator
from lexchoice.translation.text.bitext import Bitext, store_training_text
from lexchoice.translation.text.repeats import find_repeats
from lexchoice.translation.text.synthetic import generate_bitext
from tests.bitexts import random_pairs, table_rows, write_tables
from tests.browser import opened
from tests.corpus import test_overlap
from tests.formats import write
from tests.project import Project, lexchoice, read_tsv, rules
from tests.pronouns.test_model import STORED
from tests.text import write_lines

MARKUP = "=1+1 <img src=x>"
EXPERIMENTS = ("baseline", "both", "ccg")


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
    write_lines(folder / f"{name}.tsv", map("{}\t{}\tcredit".format, english, chinese, strict=True))


@pytest.fixture(scope="module")
def raw(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("raw text"))
    for seed, (name, sentences) in enumerate({"train": 150, "dev": 30, "test": 30}.items()):
        write_raw(project.folder, name, sentences, seed)
    long_line = " ".join(lines_of(project.folder / "dev.source") * 2)
    for kind, text in (("source", f"{MARKUP} Zork {long_line}"), ("target", "好"), ("other", "")):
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
            "both": {
                "neural": {"tags": ["ccg"], "size": 16, "epochs": 3},
                "tuning": {"held_out": 10},
            },
        },
    }
    project.config.write_text(json.dumps({"translation": translation}))
    project.run()
    return project


def test_the_scores_are_those_of_the_outputs(raw):
    results = raw.out / "results/translation"
    rows = read_tsv(results / "scores.tsv")
    assert list(rows[0])[:7] == ["experiment", "run", "split", "bleu", "nist", "wer", "per"]
    expected = [(x, "1", split) for x in EXPERIMENTS for split in ("dev", "test")]
    assert [(row["experiment"], row["run"], row["split"]) for row in rows] == expected
    outputs, bleu = lines_of(results / "outputs/ccg.seed-1.test.txt"), sacrebleu.BLEU(trg_lang="zh")
    references = [lines_of(raw.folder / f"test.{name}") for name in ("target", "other")]
    references[1][0] = None
    assert rows[-1]["bleu"] == f"{bleu.corpus_score(outputs, references).score:.2f}"
    assert rows[-1]["signature"] == str(bleu.get_signature())
    assert rows[-1]["chrf"] == f"{sacrebleu.corpus_chrf(outputs, references).score:.2f}"
    assert float(rows[-2]["bleu"]) > 50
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
    shown = {row["Experiment"]: row for row in read_tsv(tables / "translation-scores.tsv")}["both"]
    assert (shown["Context"], shown["Tuner"]) == ("Word + CCG, neural", "risk on dev + 10 pairs")
    counts = read_tsv(tables / "translation-sentences.tsv")
    assert [sum(int(row[x]) for x in ("Better", "Worse", "Equal")) for row in counts] == [31] * 4
    with opened(raw.out / "results/report.html") as browser:
        text = browser.find_element(By.TAG_NAME, "body").text
        assert "another split" in text
        assert "on test is nrefs:var|case:mixed|eff:no|tok:zh|" in text
        assert not browser.find_elements(By.CSS_SELECTOR, "img, #paper")


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_a_moved_model_translates_as_the_run_did(raw, tmp_path, name):
    results = raw.out / "results/translation"
    model = shutil.copytree(results / "models" / name, tmp_path / "moved")
    text = "\ufeff" + (raw.folder / "test.source").read_text("utf-8").replace("\n", "\r\n")
    printed = lexchoice("translate", model, input=text).stdout
    assert printed.splitlines() == lines_of(results / f"outputs/{name}.seed-1.test.txt")
    assert str(raw.folder) not in (model / "model.json").read_text("utf-8")


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_every_line_gets_one_line(raw, name):
    model, sentence = (
        TranslationModel(raw.out / "results/translation/models" / name),
        "We will book it. ",
    )
    repeats = 100 if name == "both" else 2100
    lines = [sentence, "", " \t", "Zork\u2028<s>", "zork " * 450, sentence * repeats, "\x00", ""]
    one, *found = model.translate(lines)
    assert one.endswith("会预订它。")
    assert found[:4] == ["", "", "Zork <s>", " ".join(["zork"] * 450)]
    assert found[4].count("预订") == repeats
    assert found[5:] == ["", ""]
    assert not list(model.translate([]))


def test_an_unknown_word_keeps_its_capitals(raw):
    model = TranslationModel(raw.out / "results/translation/models/baseline")
    one, other = model.translate(["We will book İzmir.", "ZORK zork McZork"])
    assert "İzmir" in one
    assert other == "ZORK zork McZork"
    assert "Zork" in lines_of(raw.out / "results/translation/outputs/baseline.seed-1.test.txt")[0]


def printed(capfd, *arguments):
    assert main(list(map(str, arguments))) == 0
    return capfd.readouterr().out.splitlines()


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_an_nbest_list_starts_with_the_translation_and_explains_its_scores(raw, name, capfd):
    results, source = raw.out / "results/translation", raw.folder / "dev.source"
    model = results / "models" / name
    rows = [x.split(" ||| ") for x in printed(capfd, "translate", model, source, "--nbest", 5)]
    stored = json.loads((model / "model.json").read_bytes())
    weights = stored.get("rescoring", stored["weights"])
    weights = feature_field(weights, with_context=name != "baseline").split()
    for _, _, features, score in rows:
        pairs = zip(features.split(), weights, strict=True)
        total = sum(float(value) * float(weight) for value, weight in pairs if "=" not in value)
        assert total == pytest.approx(float(score), abs=0.01)
    lists = [list(own) for _, own in itertools.groupby(rows, lambda row: row[0])]
    assert [own[0][0] for own in lists] == list(map(str, range(30)))
    assert [own[0][1] for own in lists] == lines_of(results / f"outputs/{name}.seed-1.dev.txt")
    assert max(map(len, lists)) == 5
    for own in lists:
        assert sorted(own, key=lambda row: -float(row[3])) == own
        assert len({row[1] for row in own}) == len(own)


def test_alignments_follow_the_translation_as_in_moses(raw, tmp_path, capfd):
    model, path = raw.out / "results/translation/models/baseline", tmp_path / "text"
    write_lines(path, ["We will book Zork.", "", "a ||| b"])
    one, blank, bars = printed(capfd, "translate", model, path, "--alignments")
    text, links = one.split(" ||| ")
    words = re.findall("Zork|.", text)
    linked = [[words[j] for i, j in parse_links(links, 4, len(words)) if i == n] for n in (0, 2, 3)]
    assert list(map("".join, linked)) == ["我们", "预订", "Zork。"]
    assert (blank, bars.count("|||")) == (" ||| ", 1)
    listed = printed(capfd, "translate", model, path, "--alignments", "--nbest", 1)
    assert listed[0].split(" ||| ")[1::3] == one.split(" ||| ")
    assert main(["translate", str(model), str(path), "--nbest", "1001"]) == 1


def test_tag_gives_the_treebanks_categories_as_factors(raw, capfd):
    models, source = raw.out / "results/translation/models", raw.folder / "dev.source"
    found = [line.split() for line in printed(capfd, "tag", models / "ccg", source)]
    gold = [line.split() for line in lines_of(raw.folder / "dev.stagged")]
    pairs = [pair for lines in zip(found, gold, strict=True) for pair in zip(*lines, strict=True)]
    assert sum(ours.lower() == theirs.lower() for ours, theirs in pairs) > 0.9 * len(pairs)
    (first, *_), blank = TranslationModel(models / "ccg").tag(["We will book it.", ""])
    assert (first, blank) == (("We", "PRP", "NP", None), [])
    with pytest.raises(InputError, match="has no tagger"):
        list(TranslationModel(models / "baseline").tag("We"))


def test_the_exported_alignments_give_the_runs_table(raw, tmp_path):
    results = raw.out / "results/translation"
    files = (results / f"alignments/train.{name}" for name in ("source", "target", "alignments"))
    pairs = [
        Sentence(1, False, source.split(), target.split(), parse_links(links, 99, 99))
        for source, target, links in zip(*map(lines_of, files), strict=True)
    ]
    ours = table_rows(write_tables(tmp_path, pairs, longest=7) / "phrases")
    assert ours == table_rows(results / "tables/phrase-table.gz")


def test_moses_ini_has_the_tuned_weights_and_the_files_beside_it(raw):
    results = raw.out / "results/translation"
    ini = (results / "tables/moses.ini").read_text("utf-8")
    assert {*re.findall(r"path=(\S+)", ini), "moses.ini"} == set(os.listdir(results / "tables"))
    weights = json.loads((results / "weights/baseline.seed-1.json").read_bytes())["weights"]
    assert float(re.search("^LM0= (.*)", ini, re.M)[1]) == pytest.approx(
        weights["language_model"], 1e-5
    )


@pytest.mark.skipif(not shutil.which("moses"), reason="Moses is not on PATH")
def test_moses_loads_the_ini_and_gives_our_scores(raw):
    results = raw.out / "results/translation"
    tokens = lines_of(results / "alignments/train.source")[:20]
    moses = subprocess.run(
        ["moses", "-f", "moses.ini", "-v", "0", "-n-best-list", "-", "1"],
        input="\n".join(tokens) + "\n",
        cwd=results / "tables",
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    theirs = [float(line.split("|||")[-1]) for line in moses.stdout.splitlines()]
    ours = [best.score for (best,) in TranslationModel(results / "models/baseline").nbest(tokens)]
    assert ours == pytest.approx(theirs, abs=0.01)


def test_the_models_of_a_run_share_their_large_files(raw, tmp_path, monkeypatch):
    monkeypatch.setattr(storage, "_LARGE_BYTES", 0)
    (table,) = raw.out.glob("work/compile_table/*/table.safetensors")
    stored = TranslationModel(raw.out / "results/translation/models/baseline").manifest
    export_translator(
        weights=raw.out / "results/translation/weights/baseline.seed-1.json",
        folder=tmp_path / "model",
        description=Description(**{key: getattr(stored, key) for key in Description.model_fields}),
        preparation=stored.preparation,
        corpora=[],
        history={},
        table=table,
    )
    assert (tmp_path / "model/table.safetensors").samefile(table)


def test_the_manuals_python_example_runs(raw, capsys):
    manual = (ROOT / "docs/translation.md").read_text("utf-8")
    example = manual.partition("```python\n")[2].partition("```")[0]
    exec(example.replace("runs/demo", str(raw.out)).replace("ccg1-tribl", "ccg"))
    translation, best, *_, tags = capsys.readouterr().out.splitlines()
    assert translation.startswith("我们")
    assert best.startswith(translation)
    assert tags.startswith("[('We', 'NP')")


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
    assert [row["experiment"] for row in rows[::2]] == [*EXPERIMENTS, "words"]


def test_text_that_was_aligned_and_tagged_elsewhere(tmp_path):
    project, pairs = Project(tmp_path), random_pairs(80, 1)
    factored = [
        " ".join(map("{}|{}".format, s.source, s.factors["ccg"], strict=True)) for s in pairs
    ]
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
        "experiments": {"ccg": {"context": {"ccg": 1}, "tuning": {"tuner": "mert"}}},
    }
    project.config.write_text(json.dumps({"translation": translation}))
    assert (
        "source, line 80: 'b' does not have the form word|ccg" in project.run(succeeds=False).stderr
    )
    write_lines(tmp_path / "source", factored)
    assert "every training pair is also evaluation text" in project.run(succeeds=False).stderr
    project.config.write_text(json.dumps({"translation": translation, "overlap": "keep"}))
    ran = rules(project.jobs_of_run())
    assert not ran & {"train_aligner", "train_tagger", "score_phrases"}
    results = project.out / "results/translation"
    found = TranslationModel(results / "models/ccg").translate([*factored, "a"], "text")
    assert [next(found) for _ in factored] == lines_of(results / "outputs/ccg.seed-1.dev.txt")
    with pytest.raises(InputError, match="text, line 81"):
        next(found)


def test_the_report_compares_the_tuners(all_stages):
    assert [row["Tuner"] for row in all_stages.table("translation-tuners")] == ["mert", "risk"]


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


def test_pairs_that_repeat_an_evaluation_set_are_not_trained_on(tmp_path):
    lines = test_overlap.sentences(30, 1)
    for name, own in (("training", lines), ("evaluation", lines[10:20])):
        pairs = (Sentence(1, False, x.split(), x.split(), [(0, 0)]) for x in own)
        write_sentences(tmp_path / name, pairs)
    files = {name: tmp_path / name for name in ("repeats", "summary")}
    training = [tmp_path / "training"]
    find_repeats(training=training, evaluation=[tmp_path / "evaluation"], removes=True, **files)
    options = {"max_tokens": 100, "max_ratio": 9, "repeats": files["repeats"]}
    store_training_text(shards=training, bitext=tmp_path / "text", **options)
    assert list(map(" ".join, Bitext.load(tmp_path / "text").source)) == lines[:10] + lines[20:]
