"""The configs that anyone can run, and those whose data is missing."""

import hashlib
import json

import pytest
from xopen import xopen

from lexchoice.config.corpora import downloads_in
from lexchoice.plan.loading import find_config, load_config, read_config
from lexchoice.plan.plan import Plan
from tests.formats import write_archive
from tests.project import lexchoice, read_tsv
from tests.server import running_site

TALKS = {
    "en": ["We sold the {} table.", "It was too heavy for the stairs.", "They said so."],
    "de": ["Wir verkauften den {} Tisch.", "Er war zu schwer für die Treppe.", "Sie sagten es."],
    "fr": ["Nous avons vendu la {} table.", "Elle était trop lourde.", "Ils l'ont dit."],
}


def iwslt_files(other):
    """Synthetic talks, in the layout that the data set's loading script reads."""
    pair, files = f"en-{other}", {}
    for language, kind in (("en", "srcset"), (other, "refset")):
        lines = []
        for talk in range(20):
            lines += [f'<doc docid="{talk}" genre="lectures">', "<url>talks/1</url>"]
            lines += [f"<talkid>{talk}</talkid>", "<title>A & B</title>"]
            lines += [*(line.format(talk) for line in TALKS[language]), "<reviewer></reviewer>"]
            lines += ["</doc>"]
        files[f"{pair}/train.tags.{pair}.{language}"] = "\n".join([*lines, ""])
        for name in ["dev2010", *(f"tst{year}" for year in range(2010, 2016))]:
            segments = "".join(
                f'<seg id="{number}"> {line.format(name)} </seg>\n'
                for number, line in enumerate(TALKS[language], start=1)
            )
            files[f"{pair}/IWSLT17.TED.{name}.{pair}.{language}.xml"] = (
                f'<?xml version="1.0" encoding="UTF-8"?>\n<mteval>\n<{kind} srclang="english" '
                f'trglang="{other}">\n<doc docid="1">\n{segments}</doc>\n</{kind}>\n</mteval>\n'
            )
    return {name: text.encode() for name, text in files.items()}


def served_iwslt(site, folder):
    config = json.dumps(read_config(find_config("iwslt2017")))
    for url, sha256 in {
        (x.url, x.sha256) for x in downloads_in(load_config(find_config("iwslt2017"), {}))
    }:
        archive = folder / url.rpartition("/")[2].replace(".tgz", ".tar.gz")
        write_archive(archive, iwslt_files(archive.name[3:5]))
        content = archive.read_bytes()
        archive.unlink()
        config = config.replace(url, site.serve(url.removeprefix("https:/"), content))
        config = config.replace(sha256, hashlib.sha256(content).hexdigest())
    assert "https:" not in config
    return json.loads(config)


@pytest.mark.slow
def test_iwslt2017_runs_on_a_copy_of_its_layout(own_cache, tmp_path):
    with running_site() as site:
        config = served_iwslt(site, tmp_path)
        for pair in config["pronouns"]["pairs"].values():
            pair |= {
                "preparation": {"target": "inflected", "subject_filter": False},
                "epochs": {"B": 1},
            }
        (tmp_path / "talks.yaml").write_text(json.dumps(config))
        lexchoice("run", "talks.yaml", cwd=tmp_path)
    assert len(site.requests) == 2
    scores = read_tsv(tmp_path / "runs/talks/results/pronouns/scores.tsv")
    assert [x["examples"] for x in scores if (x["split"], x["system"]) == ("test", "paper")] == [
        "18",
        "12",
        "12",
    ]


def test_iwslt2017_reads_every_file_of_its_layout_from_the_right_side():
    for name, pair in load_config(find_config("iwslt2017"), {}).pronouns.pairs.items():
        source, target = name.split("-")
        parts = [x for own in (pair.train | pair.evaluation).values() for x in own]
        members = [(x.source.member, x.target.member) for x in parts]
        assert {x for both in members for x in both} == iwslt_files(
            name.replace("en", "").strip("-")
        ).keys()
        assert all(
            a.replace(f".{source}", f".{target}") == b.replace(f".{source}", f".{target}")
            for a, b in members
        )
        assert all(a.removesuffix(".xml").endswith(f".{source}") for a, _ in members)


def test_tatoeba_is_pinned_to_the_treebanks_of_btec(shared_data):
    pinned = {x.sha256 for x in downloads_in(load_config(find_config("tatoeba"), {}))}
    for path in [*shared_data.glob("supertags/pmb.*"), *shared_data.glob("supertags/questions.*")]:
        with xopen(path, "rb") as stream:
            pinned.remove(hashlib.sha256(stream.read()).hexdigest())
    assert len(pinned) == 2


@pytest.mark.parametrize(
    "name", ["ablation", "btec", "discomt2015", "discomt2017", "four-pairs", "review", "wmt2016"]
)
def test_a_config_without_its_data_says_where_to_get_it(tmp_path, name):
    assert "https://" in Plan(load_config(find_config(name), {"data": str(tmp_path)})).missing()


@pytest.mark.parametrize(
    ("name", "rule"), [("discomt2017", "train_epoch"), ("btec", "train_neural")]
)
def test_a_dry_run_shows_the_plan_without_the_data(tmp_path, name, rule):
    done = lexchoice("run", name, "--", "--dry-run", "--quiet", "rules", cwd=tmp_path)
    assert rule in done.stdout
    assert "A real run would stop here" in done.stderr
