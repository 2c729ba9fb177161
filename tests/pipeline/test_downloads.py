"""URLs and archives, against a server on the loopback address."""

import csv
import gzip
import hashlib
import json
import logging
import os
import shutil
import zlib

import pytest

from lexchoice.config.corpora import Download, downloads_in
from lexchoice.downloads import transfer
from lexchoice.downloads.cache import Finder, download
from lexchoice.downloads.pins import PINS, Pins
from lexchoice.errors import LexchoiceError
from lexchoice.plan.loading import find_config, load_config, read_config, resolve
from lexchoice.plan.plan import Plan
from lexchoice.storage import files_under
from lexchoice.urls import public_url, without_secrets
from tests.formats import write_archive
from tests.project import ONLY_SCORES, lexchoice, read_tsv, snakemake
from tests.server import Answer, running_site
from tests.text import write_synthetic

TEXT = b"a line of text\n" * 100
PACKED = gzip.compress(TEXT)
QUICK = "--system", "lm", *ONLY_SCORES
GZIP = {"Content-Encoding": "gzip"}


def sha(content):
    return hashlib.sha256(content).hexdigest()


@pytest.fixture
def site(own_cache, monkeypatch):
    monkeypatch.setattr(transfer, "FIRST_PAUSE_SECONDS", 0)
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
    assert not list(own_cache.glob("downloads/*"))


def test_a_server_that_is_gone_is_named_without_its_secret(site):
    with running_site() as gone:
        url = gone.serve("/text?key=secret", TEXT)
    with pytest.raises(LexchoiceError, match=r"/text: no connection to the server$"):
        download(url, None)


def test_other_schemes_go_through_fsspec(own_cache, tmp_path):
    (tmp_path / "my text").write_bytes(TEXT)
    assert download((tmp_path / "my text").as_uri(), sha(TEXT)).read_bytes() == TEXT
    with pytest.raises(LexchoiceError, match="Protocol not known"):
        download("nothing://place/text", None)


def test_a_copy_of_the_name_or_size_serves_and_a_damaged_cache_does_not(site, tmp_path):
    url, data = site.serve("/my%20text", TEXT), tmp_path / "data"
    (data / "inner").mkdir(parents=True)
    (data / "my text").write_bytes(b"only the name is right")
    (data / "inner/renamed").write_bytes(TEXT)
    os.mkfifo(data / "a pipe")
    file = Download(url=url, sha256=sha(TEXT))
    sized = Download(url=url, sha256=sha(TEXT), size=len(TEXT))
    assert Finder(data).find(sized) == data / "inner/renamed"
    named = (data / "inner/renamed").rename(data / "inner/my text")
    assert Finder(data).find(file) == named
    assert not site.requests
    download(url, None).write_bytes(b"damaged")
    assert Finder(tmp_path / "nothing").find(file).read_bytes() == TEXT


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (
            Answer(b"<!DOCTYPE html><html><form>Log in</form></html>"),
            "does the address need a login",
        ),
        (Answer(b'{"error": "no such key"}'), "answer is JSON"),
        (Answer(b""), "answer is empty"),
        (Answer(PACKED[:-9]), "cut|damaged"),
        (Answer(TEXT, breaks_after=10), "the connection broke"),
        (Answer(TEXT, headers=GZIP), "answer is damaged"),
        (Answer(TEXT, status=206), "206 Partial Content"),
    ],
)
def test_a_bad_first_answer_is_never_pinned(site, tmp_path, answer, message):
    with pytest.raises(LexchoiceError, match=message):
        Pins(tmp_path).pinned(Download(url=site.serve("/text", answer)))
    assert not (tmp_path / PINS).exists()
    assert Pins(tmp_path).pinned(Download(url=site.serve("/text", TEXT))) == sha(TEXT)


@pytest.mark.parametrize(
    "answers",
    [
        [Answer(zlib.compress(TEXT), headers={"Content-Encoding": "deflate"})],
        [Answer(text, headers={"Content-Length": None}) for text in (TEXT[:150], TEXT)],
    ],
)
def test_the_whole_text_is_pinned_from_a_deflated_answer_or_one_without_a_length(site, answers):
    assert download(site.serve("/text", *answers), None).read_bytes() == TEXT


def test_a_broken_download_goes_on_where_it_was_also_in_a_later_run(site):
    breaking = Answer(TEXT, headers={"ETag": '"1"'}, breaks_after=100)
    url = site.serve("/text", *[breaking] * 6, Answer(status=403), breaking)
    with pytest.raises(LexchoiceError, match="403"):
        download(url, None)
    assert download(url, None).read_bytes() == TEXT
    assert site.bytes_sent == len(TEXT)


def test_a_file_that_changed_meanwhile_is_fetched_from_its_start(site):
    old = Answer(TEXT.upper(), headers={"ETag": '"1"'}, breaks_after=100)
    url = site.serve("/text", old, Answer(TEXT, headers={"ETag": '"2"'}))
    assert download(url, None).read_bytes() == TEXT


def test_the_servers_pause_is_kept_unless_it_is_long(site, monkeypatch):
    pauses = []
    monkeypatch.setattr("tenacity.nap.time.sleep", pauses.append)
    busy = [Answer(status=429, headers={"Retry-After": seconds}) for seconds in (42, 7200)]
    with pytest.raises(LexchoiceError, match="left alone for 120 minutes"):
        download(site.serve("/text", *busy), None)
    assert pauses == [42]


def test_a_proxy_is_used_and_named_when_it_is_gone(site, monkeypatch):
    url = site.serve("/text", b"direct")
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    with running_site() as proxy:
        proxy.serve(url, TEXT)
        monkeypatch.setenv("http_proxy", f"http://me:secret@{proxy.address}")
        assert download(url, None).read_bytes() == TEXT
    with pytest.raises(LexchoiceError, match="through the proxy") as failure:
        download(url, None)
    assert "secret" not in str(failure.value)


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


MISTYPED = [
    "http:/me:secret@host/a?token=secret",
    "https//me:secret@host/a",
    "me:secret@host/a",
    "//secret@host.org/a",
    "host.org/a.gz?token=secret",
    " HTTPS://me:secret@host/a",
]


@pytest.mark.parametrize("url", MISTYPED)
def test_what_looks_like_a_url_shows_no_secret(url):
    shown = without_secrets(
        f"/home/me/{url.strip()}: no such file; {url} is none".replace("///", " //")
    )
    assert "secret" not in shown
    assert shown.count("host") == 2


@pytest.mark.parametrize("text", ["/data/me@home/a.txt", "a.txt:3: is it a URL?", "12:30 a@b"])
def test_other_text_stays_as_it_is(text):
    assert without_secrets(text) == text


def test_a_mistyped_url_is_refused_before_anything_is_stored(new_project):
    give_test_set(new_project, {"file": MISTYPED[0]})
    done = new_project.run(succeeds=False)
    assert "evaluation.test" in done.stderr
    stored = [path.read_text() for path in files_under(new_project.out)]
    assert "secret" not in "".join([done.stdout, done.stderr, *stored])


@pytest.mark.parametrize(
    "corpus",
    [
        *({"file": url} for url in MISTYPED),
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
    done = project.run("--system", "lm", "--", "--printshellcmds")
    assert site.requests == [("/new.data?key=secret", "Basic bWU6c2VjcmV0")]
    assert project.scores()[-1]["examples"] == "24"
    stored = [*project.contents("**/*").values(), (done.stdout + done.stderr).encode()]
    assert not any(b"key=secret" in text or b"me:secret" in text for text in stored)
    assert "Removed 0" not in lexchoice("clean", "--out", project.out).stdout
    (kept,) = project.out.glob("work/downloads/*")
    kept.write_bytes(b"damaged")
    project.run(*QUICK)
    assert kept.read_bytes() == content
    shutil.rmtree(own_cache / "downloads")
    assert not project.jobs_of_run(*QUICK)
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
    options = "--configfile", project.config, "--config", "only_systems=[lm]", "-d", project.out
    snakemake("-s", snakefile, *options, "--cores", 2, *ONLY_SCORES)
    assert project.scores()[-1]["examples"] == "24"
    assert len(site.requests) == 1
    (pin,) = read_tsv(project.folder / PINS)
    assert (pin["sha256"], pin["url"]) == (sha(first), public_url(url))
    shutil.rmtree(own_cache / "downloads")
    refused = lexchoice("run", project.config, "--out", tmp_path / "other", succeeds=False).stderr
    assert f"its sha256 is {sha(b'changed')}" in refused
    assert "secret" not in refused


def test_a_first_download_that_the_run_refuses_is_fetched_again(project, site):
    url = site.serve("/new.data", b"Please log in.\n", new_test_set(project)["inner/new.data"])
    give_test_set(project, {"file": {"url": url}})
    assert "the next run fetches it again" in project.run(succeeds=False).stderr
    project.run(*QUICK)
    assert project.scores()[-1]["examples"] == "24"
    assert len(read_tsv(project.folder / PINS)) == 1


def test_a_member_of_a_local_archive_is_a_corpus_until_it_is_cleaned(project):
    write_archive(project.folder / "a.zip", new_test_set(project))
    give_test_set(project, {"file": "a.zip/inner/nwe.data"})
    assert "no member inner/nwe.data; it has inner/new.data" in project.run(succeeds=False).stderr
    give_test_set(project, {"file": "a.zip/inner/new.data"})
    project.run(*QUICK)
    assert project.scores()[-1]["examples"] == "24"
    for kept in (1, 0):
        lexchoice("clean", project.config, "--out", project.out, "--data", project.folder)
        assert len(list(project.out.glob("work/members/*"))) == kept
        give_test_set(project, {"file": "test.data"})


def test_a_pipe_and_a_missing_file_are_explained(new_project):
    give_test_set(new_project, {"file": "pipe"})
    assert "1 file(s) not found" in Plan(load_config(new_project.config, {})).missing()
    os.mkfifo(new_project.folder / "pipe")
    assert "pipe: this is a pipe" in new_project.run(succeeds=False).stderr


def test_quickstart_is_pinned_and_needs_no_spacy():
    config = load_config(find_config("quickstart"), {})
    files = list(downloads_in(config))
    assert len(files) == 17
    assert all(file.sha256 and len(file.url.split("/")[5]) == 40 for file in files)
    assert not Plan(config).pairs["en-fr"].spacy_models


def test_quickstart_finds_all_its_files_under_data(shared_data, own_cache, monkeypatch):
    monkeypatch.delattr(transfer, "Transfer")
    finder = Finder(shared_data)
    for file in downloads_in(load_config(find_config("quickstart"), {})):
        assert sha(finder.find(file).read_bytes()) == file.sha256


@pytest.mark.slow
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
