import shutil
from pathlib import Path

import pandas as pd
from selenium.webdriver.support.select import Select

from lexchoice.reporting.report import write_report
from lexchoice.reporting.table import Table
from tests.browser import opened
from tests.project import read_tsv
from tests.text import line, write_lines

MARKUP = "</script><img/src=x/onerror=document.title='run'>"


def test_the_page_opens_alone_filters_its_errors_and_shows_corpus_text_as_text(project, tmp_path):
    wrong = line("elles", f"=1+1 {MARKUP} it is raining .", "REPLACE_2 pleuvoir|VER .|.")
    right = line("il", "it is raining .", "REPLACE_0 pleuvoir|VER .|.")
    write_lines(project.folder / "test.data", [wrong, right])
    write_lines(project.folder / "test.doc-ids", "12")
    project.run()
    errors = read_tsv(project.out / "results/report-tables/errors.tsv")
    assert errors[-1]["Source"].startswith(f"'=1+1 {MARKUP} [[it]]")
    shutil.copy(project.out / "results/report.html", tmp_path)
    with opened(tmp_path / "report.html") as browser:

        def texts(selector):
            return [found.text for found in browser.find_elements("css selector", selector)]

        for row, shown in zip(project.scores(), texts("#table-2-scores tbody tr"), strict=True):
            pair, split, *rest = list(row.values())[:7]
            assert shown.split() == [pair, split, row["fingerprint"], *rest, *row["limit"].split()]
        assert texts("#error-count") == [f"{len(errors)} of {len(errors)} errors"]
        browser.find_element("name", "words").send_keys("ONERROR")
        assert len(texts("#error-rows tr")) == 2
        Select(browser.find_element("name", "system")).select_by_value("paper")
        (shown,) = texts("#error-rows tr")
        assert MARKUP in shown
        assert browser.title == "Pronoun prediction"
        (figure,) = browser.find_elements("tag name", "img")
        assert figure.get_property("naturalWidth") > 500


def test_every_table_and_figure_comes_as_files(finished):
    results = finished.out / "results"
    tsv, latex = (
        {p.stem for p in results.glob(f"report-tables/*.{kind}")} for kind in ("tsv", "tex")
    )
    assert tsv == latex
    assert {"significance", "confidence-intervals", "confusion.en-fr.test.paper"} <= tsv
    assert (results / "report-figures/figure-2.en-fr.pdf").read_bytes().startswith(b"%PDF")
    weights = read_tsv(results / "report-tables/table-3-weights.tsv")
    assert [row["System"] for row in weights] == ["lm", "A", "B"]
    assert abs(sum(float(row["en-fr"]) for row in weights) - 1) < 0.001
    stages = {row["Stage"]: row for row in read_tsv(results / "report-tables/time-and-memory.tsv")}
    assert stages["train_epoch"]["Jobs"] == "3"


def test_numbers_are_numbers_in_every_table(finished):
    text = {"Pair", "Split", "System", "Against", "Class", "Gold", "Predicted", "Source", "Target"}
    text |= {
        "Set",
        "Role",
        "Corpus",
        "Network",
        "Training",
        "Weighting",
        "Optimiser",
        "Stage",
        "Device",
    }
    for path in finished.out.glob("results/report-tables/*.tsv"):
        if len(frame := pd.read_csv(path, sep="\t")):
            assert set(frame.select_dtypes(exclude="number")) <= text, path.name
    intervals = pd.read_csv(
        finished.out / "results/report-tables/confidence-intervals.tsv", sep="\t"
    )
    assert intervals.Accuracy.between(intervals["Accuracy low"], intervals["Accuracy high"]).all()


def test_text_stays_text_in_tsv_and_latex(tmp_path):
    rows = [['-x\t"y', -1.5, None], [r"[\input{a} 5% & $_", 2, 1]]
    Table("t", "", pd.DataFrame(rows, columns=["Text", "Gain", "Gain sd"]), default="+g").save(
        tmp_path
    )
    first, second = read_tsv(tmp_path / "t.tsv")
    assert first == {"Text": "'-x \"y", "Gain": "-1.5", "Gain sd": ""}
    assert (second["Gain"], second["Gain sd"]) == ("2", "1")
    escaped = r"{[}\textbackslash{}input\{a\} 5\% \& \$\_ & +2 $\pm$ +1 \\"
    assert escaped in (tmp_path / "t.tex").read_text("utf-8").splitlines()


def test_results_of_format_1_still_enter_the_report(finished, tmp_path):
    stored = Path(__file__).parents[1] / "fixtures/format-1/results"
    write_report(
        files=[stored / name for name in ("lm.dev.json", "paper.dev.json", "data.json")],
        names=[f"pronouns/en-es/{name}" for name in ("details/lm", "details/paper", "data.json")],
        record=finished.out / "results/run.json",
        page=tmp_path / "report.html",
        tables=tmp_path / "tables",
        figures=tmp_path / "figures",
    )
    scores = read_tsv(tmp_path / "tables/table-2-scores.tsv")
    assert [(row["System"], row["Accuracy"]) for row in scores] == [
        ("lm", "46.67"),
        ("paper", "46.67"),
    ]
    assert read_tsv(tmp_path / "tables/class-counts.en-es.tsv")[0]["Examples"] == "180"
