"""A web server on the loopback address, with the habits of real ones. It answers no HEAD."""

import contextlib
import http.server
import threading
from dataclasses import dataclass, field


@dataclass
class Answer:
    content: bytes = b""
    status: int = 200
    headers: dict = field(default_factory=dict)


@dataclass
class Site:
    """Each path, with its query, has a list of answers, of which the last one stays."""

    address: str = ""
    answers: dict = field(default_factory=dict)
    requests: list = field(default_factory=list)

    def serve(self, path, *answers, login=""):
        self.answers[path] = [x if isinstance(x, Answer) else Answer(x) for x in answers]
        return f"http://{login}{self.address}{path}"


@contextlib.contextmanager
def running_site():
    site = Site()

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            site.requests.append((self.path, self.headers.get("Authorization")))
            answers = site.answers.get(self.path, [Answer(status=404)])
            answer = answers.pop(0) if len(answers) > 1 else answers[0]
            self.send_response(answer.status)
            for name, value in ({"Content-Length": len(answer.content)} | answer.headers).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(answer.content)

        def log_message(self, *_):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        site.address = f"127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield site
        server.shutdown()
