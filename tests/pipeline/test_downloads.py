"""URLs and archives, against a server on the loopback address."""

import csv
import gzip
import hashlib
import json
import logging
import os
import shutil

import pytest

from lexchoice.config.corpora import downloads_in
from lexchoice.downloads import transfer
from lexchoice.downloads.cache import Finder, download
from lexchoice.downloads.pins import PINS
from lexchoice.errors import LexchoiceError
from lexchoice.plan.loading import find_config, load_config, read_config, resolve
from lexchoice.plan.plan import Plan
from lexchoice.urls import public_url
from tests.formats import write_archive
from tests.project import lexchoice, read_tsv, snakemake
from tests.server import Answer, running_site
from tests.text import write_synthetic

TEXT = b"a line of text\n" * 100
PACKED = gzip.compress(TEXT)
GZIP = {"Content-Encoding": "gzip"}


def sha(content):
    return hashlib.sha256(content).hexdigest()


@pytest.fixture
def site(own_cache, monkeypatch):
    monkeypatch.setattr(transfer, "PAUSES", (0, 0, 0))
    with running_site() as site:
        yield site


def test_the_query_tells_files_apart(site):
    urls = [site.serve(f"/get?file={name}", name.encode()) for name in ("one", "two")]
    assert [download(url, None).read_bytes() for url in urls] == [b"one", b"two"]


@pytest.mark.parametrize(
    ("path", "checksum", "kept"),
    [
        ("/text.gz", sha(PACKED), PACKED),
        ("/get", sha(PACKED), PACKED),
        ("/text", sha(TEXT), TEXT),
        ("/text.gz", None, PACKED),
        ("/text", None, TEXT),
    ],
    ids=range(5),
)
def test_content_encoding_gives_the_published_bytes(site, path, checksum, kept):
    assert download(site.serve(path, Answer(PACKED, headers=GZIP)), checksum).read_bytes() == kept


def test_passing_faults_are_tried_again_with_progress(site, caplog, monkeypatch):
    monkeypatch.setattr(transfer, "SECONDS_BETWEEN_REPORTS", -1)
    caplog.set_level(logging.INFO, "lexchoice.progress")
    broken = Answer(TEXT[:10], headers={"Content-Length": len(TEXT)})
    moved = Answer(status=302, headers={"Location": site.serve("/there", broken, TEXT)})
    assert download(site.serve("/text", Answer(status=503), moved), None).read_bytes() == TEXT
    assert "503 Service Unavailable; trying again" in caplog.text
    assert "the connection broke; trying again" in caplog.text
    assert "1.5 kB of 1.5 kB" in caplog.text


@pytest.mark.parametrize(
    ("answer", "message", "tries"),
    [
        (Answer(status=403), "403 Forbidden", 1),
        (Answer(status=500), "500 Internal Server Error", 4),
        (Answer(b"other"), f"its sha256 is {sha(b'other')}", 1),
        (Answer(status=302, headers={"Location": "/text?key=secret"}), "TooManyRedirects", 31),
    ],
)
def test_a_failure_keeps_nothing_and_shows_no_secret(
    site, own_cache, caplog, answer, message, tries
):
    url = site.serve("/text?key=secret", answer, login="secret:secret@")
    with pytest.raises(LexchoiceError, match=message) as failure:
        download(url, sha(TEXT))
    assert "secret" not in str(failure.value) + caplog.text
    assert len(site.requests) == tries
    assert not list((own_cache / "downloads").iterdir())


def test_a_server_that_is_gone_is_named_without_its_secret(site):
    with running_site() as gone:
        url = gone.serve("/text?key=secret", TEXT)
    with pytest.raises(LexchoiceError, match=r"/text: no connection to the server$"):
        download(url, None)


def test_other_schemes_go_through_fsspec(own_cache, tmp_path):
    (tmp_path / "text").write_bytes(TEXT)
    assert download((tmp_path / "text").as_uri(), sha(TEXT)).read_bytes() == TEXT
    with pytest.raises(LexchoiceError, match="Protocol not known"):
        download("nothing://place/text", None)


def test_any_file_with_the_checksum_serves_and_a_damaged_cache_does_not(site, tmp_path):
    url, data = site.serve("/text", TEXT), tmp_path / "data"
    (data / "inner").mkdir(parents=True)
    (data / "text").write_bytes(b"only the name is right")
    (data / "inner/renamed").write_bytes(TEXT)
    os.mkfifo(data / "a pipe")
    assert Finder(data).find(url, sha(TEXT)) == data / "inner/renamed"
    assert not site.requests
    download(url, None).write_bytes(b"damaged")
    assert Finder(tmp_path / "nothing").find(url, sha(TEXT)).read_bytes() == TEXT


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("https://me:secret@host:8/a.gz?sig=secret#secret", "https://host:8/a.gz"),
        ("https://secret@host/a", "https://host/a"),
        ("https://me:se/cr?e#t@x@host/a", "https://host/a"),
        ("https://host/pack@1.0/a?mail=me@secret", "https://host/pack@1.0/a"),
        ("s3://bucket/a", "s3://bucket/a"),
    ],
)
def test_what_is_shown_of_a_url(url, shown):
    assert public_url(url) == shown


@pytest.mark.parametrize(
    "corpus",
    [
        "https://me:secret@host/a?key=secret",
        {"file": {"url": "https://me:se/cret@host/a"}},
        {"file": {"url": "https://host/a b?key=secret"}},
        {"file": "a", "shards": "https://host/a?key=secret"},
    ],
)
def test_a_fault_in_the_config_shows_no_secret(tmp_path, corpus):
    with pytest.raises(LexchoiceError) as failure:
        resolve({"pronouns": {"pairs": {"en-fr": {"train": {"a": corpus}}}}}, "config", tmp_path)
    assert "cret" not in str(failure.value)


def give_test_set(project, entry):
    with project.editing() as config:
        config["pronouns"]["pairs"]["en-fr"]["evaluation"]["test"] = entry


def new_test_set(project):
    files = write_synthetic(project.folder.parent, "new", 3, 9)
    return {f"inner/{file.name}": file.read_bytes() for file in files}


def test_a_url_is_fetched_once_and_leaves_no_secret(project, site, own_cache):
    content = new_test_set(project)["inner/new.data"]
    url = site.serve("/new.data?key=secret", content, login="me:secret@")
    give_test_set(project, {"file": {"url": url, "sha256": sha(content).upper()}})
    project.run("--", "--dry-run")
    assert not site.requests
    done = project.run("--", "--printshellcmds")
    assert site.requests == [("/new.data?key=secret", "Basic bWU6c2VjcmV0")]
    assert project.scores()[-1]["examples"] == "24"
    stored = [*project.contents("**/*").values(), (done.stdout + done.stderr).encode()]
    assert not any(b"key=secret" in text or b"me:secret" in text for text in stored)
    assert "Removed 0" not in lexchoice("clean", "--out", project.out).stdout
    (kept,) = project.out.glob("work/downloads/*")
    kept.write_bytes(b"damaged")
    assert not project.jobs_of_run()
    assert kept.read_bytes() == content
    shutil.rmtree(own_cache / "downloads")
    assert not project.jobs_of_run()
    assert len(site.requests) == 1


def test_an_archive_without_a_checksum_is_held_to_its_first(project, site, own_cache, tmp_path):
    members = new_test_set(project)
    first = write_archive(tmp_path / "a.tar.gz", members).read_bytes()
    url = site.serve("/get?key=secret", first, b"changed")
    give_test_set(
        project,
        {
            "file": {"url": url, "member": "new.data"},
            "doc_ids": {"url": url, "member": "new.doc-ids"},
        },
    )
    snakefile = lexchoice("--snakefile").stdout.strip()
    snakemake("-s", snakefile, "--configfile", project.config, "-d", project.out, "--cores", 2)
    assert project.scores()[-1]["examples"] == "24"
    assert len(site.requests) == 1
    (pin,) = read_tsv(project.folder / PINS)
    assert (pin["sha256"], pin["url"]) == (sha(first), public_url(url))
    shutil.rmtree(own_cache / "downloads")
    refused = lexchoice("run", project.config, "--out", tmp_path / "other", succeeds=False).stderr
    assert f"its sha256 is {sha(b'changed')}" in refused
    assert "secret" not in refused


def test_a_member_of_a_local_archive_is_a_corpus_until_it_is_cleaned(project):
    write_archive(project.folder / "a.zip", new_test_set(project))
    give_test_set(project, {"file": "a.zip/inner/nwe.data"})
    assert "no member inner/nwe.data; it has inner/new.data" in project.run(succeeds=False).stderr
    give_test_set(project, {"file": "a.zip/inner/new.data"})
    project.run()
    assert project.scores()[-1]["examples"] == "24"
    for kept in (1, 0):
        lexchoice("clean", project.config, "--out", project.out)
        assert len(list(project.out.glob("work/members/*"))) == kept
        give_test_set(project, {"file": "test.data"})


def test_a_pipe_and_a_missing_file_are_explained(new_project):
    give_test_set(new_project, {"file": "pipe"})
    assert "docs/data.md" in new_project.run(succeeds=False).stderr
    os.mkfifo(new_project.folder / "pipe")
    assert "pipe: this is a pipe" in new_project.run(succeeds=False).stderr


def test_quickstart_is_pinned_and_needs_no_spacy():
    config = load_config(find_config("quickstart"), {})
    files = list(downloads_in(config))
    assert len(files) == 17
    assert all(file.sha256 and len(file.url.split("/")[5]) == 40 for file in files)
    assert not Plan(config).pairs["en-fr"].spacy_models


def test_quickstart_scores_the_same_from_a_server_and_from_data(shared_data, site, tmp_path):
    config = json.dumps(read_config(find_config("quickstart")))
    with (shared_data / "downloads/urls.tsv").open() as table:
        for row in csv.DictReader(table, delimiter="\t"):
            path = row["url"].removeprefix("https:/")
            config = config.replace(
                row["url"], site.serve(path, (shared_data / row["file"]).read_bytes())
            )
    assert "https:" not in config
    (tmp_path / "served.yaml").write_text(config)
    options = "--system", "lm", "--out", tmp_path / "out"
    lexchoice("run", tmp_path / "served.yaml", *options)
    assert len(site.requests) == 17
    scores = read_tsv(tmp_path / "out/results/pronouns/scores.tsv")
    assert [row["examples"] for row in scores] == ["747", "1105"]
    assert float(scores[1]["macro_recall"]) > 35
    for folder in (tmp_path / "out/work/downloads", tmp_path / ".cache/lexchoice/downloads"):
        shutil.rmtree(folder)
    done = lexchoice("run", tmp_path / "served.yaml", "--data", shared_data, *options)
    assert done.stderr.count("using ") == 17
    assert len(site.requests) == 17
    assert read_tsv(tmp_path / "out/results/pronouns/scores.tsv") == scores
