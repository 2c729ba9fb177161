import functools
import http.server
import threading

import pytest

from lexchoice.storage import sha256
from tests.project import rules
from tests.text import write_synthetic


@pytest.fixture
def server(project):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=project.folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield running
        running.shutdown()


def use_url(project, url, checksum):
    with project.editing() as config:
        test = config["pronouns"]["pairs"]["en-fr"]["evaluation"]["test"]
        test["file"] = {"url": url, "sha256": checksum}


def test_a_url_is_checked_fetched_once_and_recorded_without_its_password(project, server):
    write_synthetic(project.folder, "test", 3, 9)
    url = f"http://me:secret@127.0.0.1:{server.server_port}/test.data"
    use_url(project, url, "0" * 64)
    checksum = sha256(project.folder / "test.data")
    assert f"its sha256 is {checksum}, where the config" in project.run(succeeds=False).stderr
    use_url(project, url, checksum)
    assert "download_corpus" in rules(project.jobs_of_run())
    assert project.scores()[-1]["examples"] == "24"
    assert not any(
        b"secret" in text
        for text in project.contents("results/**/*", "work/**/*.json", "logs/*/*").values()
    )
    server.shutdown()
    server.server_close()
    assert not project.jobs_of_run()
