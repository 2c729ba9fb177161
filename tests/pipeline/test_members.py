"""The user's own members, and a new built-in one."""

import shutil

import numpy as np
import pytest

from lexchoice import InputError, read_examples
from lexchoice.bundle import ROOT
from lexchoice.pronouns.members.own import read_own_table
from lexchoice.pronouns.task.pair import Pair
from lexchoice.storage import read_json
from tests.project import Project, rules, snakemake
from tests.text import EN_FR, write_lines

PAIR = Pair("tiny", ("il", "cela", "OTHER"), {"ça": "cela"}, "accuracy")


def write_table(project, split, trust):
    """A member that gives the gold class so much of the probability."""
    gold = read_examples(project.folder / f"{split}.data", "en-fr").gold.to_numpy()
    classes = EN_FR.classes[::-1]
    table = trust * np.equal.outer(gold, classes) + (1 - trust) / len(classes)
    rows = ("\t".join(map(str, row)) for row in [classes, *table])
    return write_lines(project.folder / f"{split}.{trust}.tsv", rows).name


def test_own_members_are_scored_alone_and_combined_with_ours(project):
    before = project.contents("results/pronouns/en-fr/*/paper*", "results/pronouns/*/models/*/*")
    with project.editing() as config:
        config["pronouns"]["pairs"]["en-fr"]["members"] = {
            "llm": {split: write_table(project, split, 0.9) for split in ("dev", "test")},
            "noise": {"dev": write_table(project, "dev", 0)},
        }
    with project.watching() as ran:
        shown = project.run().stdout
    assert not any(rule.startswith("train") for rule in rules(ran))
    assert project.contents(*map(str, before)) == before
    accuracy = {(row["split"], row["system"]): float(row["accuracy"]) for row in project.scores()}
    assert [system for split, system in accuracy if split == "dev"] == [
        "lm",
        "paper",
        "llm",
        "noise",
        "combined",
    ]
    assert accuracy["test", "llm"] == accuracy["dev", "combined"] == 100 > accuracy["dev", "paper"]
    assert "(noise on test, combined on test): no table of noise" in shown
    members = [row["Member"] for row in project.table("combined-members")]
    assert members == ["lm", "A.1", "B.2", "llm", "noise"]


def test_a_table_with_too_few_rows_stops_the_run_before_any_training(new_project):
    table = new_project.folder / write_table(new_project, "dev", 0.5)
    write_lines(table, table.read_text().splitlines()[:-1])
    with new_project.editing() as config:
        config["pronouns"]["pairs"]["en-fr"]["members"] = {"llm": {"dev": table.name}}
    with new_project.watching() as ran:
        shown = new_project.run(succeeds=False).stderr
    assert f"{table}: 63 rows under the header, but 'dev' has 64 placeholders" in shown
    assert rules(ran) <= {"read_corpus", "read_member", "provide_kenlm"}


@pytest.mark.parametrize(
    "text",
    [
        "il\tcela\tOTHER\n0.5\t0.25\t0.25\n",
        "\ufeffOTHER,il,cela\r\n0.25,0.5,2.5e-1\r\n\r\n",
        ',il,ça,cela,OTHER\n0,0.5,0.125,"0.125",0.25',
        'line,source_index,Remarks,IL,Cela,other\n7,0,"a, b",0.5,0.25,0.25',
        "My table;;\n;;\nil;cela;OTHER;\n0,5;0,25;0,25;\n;;\n",
    ],
)
def test_a_table_may_be_saved_in_several_ways(tmp_path, text):
    (tmp_path / "table").write_bytes(text.encode())
    assert read_own_table(tmp_path / "table", PAIR).tolist() == [[0.5, 0.25, 0.25]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: .*no column for il cela OTHER"),
        ("il,cela\n1,0", "line 1: .*no column for OTHER"),
        ("il,cela,elle,OTHER\n1,0,0,0", "line 1: .*unknown class 'elle'"),
        ("il,il,cela,OTHER\n1,0,0,0", "line 1: .*il stands twice"),
        ("0.5,0.25,0.25\n", "line 1: the header must name the classes"),
        ("il,cela,OTHER\n1,0,0\n1,0", "line 3: 2 cells, where the header has 3"),
        ("il,cela,OTHER\n-0.1,-2.3,-4", "line 2: '-0.1' under il is no probability"),
        ("il,cela,OTHER\n1,nan,0", "line 2: 'nan' under cela is no probability"),
        ("il,cela,OTHER\n0.9,0.9,0", "line 2: the probabilities add up to 1.8"),
    ],
)
def test_a_wrong_table_is_refused_with_its_line(tmp_path, text, message):
    (tmp_path / "table").write_text(text)
    with pytest.raises(InputError, match=message):
        read_own_table(tmp_path / "table", PAIR)


def test_a_built_in_member_is_one_module_and_one_row_as_the_manual_shows(finished, tmp_path):
    project, checkout = Project(shutil.copytree(finished.folder, tmp_path / "p")), tmp_path / "code"
    for name in ("workflow", "resources", "envs", "config"):
        shutil.copytree(ROOT / name, checkout / name)
    manual = (ROOT / "docs/development.md").read_text("utf-8").partition("## A new member")[2]
    module, row = (block.partition("```")[0] for block in manual.split("```python\n")[1:3])
    pronouns = checkout / "workflow/lexchoice/pronouns"
    (pronouns / "prior.py").write_text(module)
    table = pronouns / "members/kinds.py"
    table.write_text(table.read_text().replace("KINDS = {\n", f"KINDS = {{\n{row}"))
    command = ["-s", checkout / "workflow/Snakefile", "--configfile", project.config]
    details = "results/pronouns/en-fr/details/paper.test.json"
    with project.watching() as ran:
        snakemake(*command, "--directory", project.out, "--cores", 2, details)
    assert {job for job in ran if job.startswith("train")} == {"train_member/en-fr.prior.seed-1"}
    members = read_json(project.out / details)["members"]
    assert members[-1]["name"] == "prior"
    assert members[-1]["macro_recall"] == 100 / 8
