"""A web server on the loopback address, with the habits of real ones. It answers no HEAD."""

import contextlib
import http.server
import threading
from dataclasses import dataclass, field


@dataclass
class Answer:
    """A header that is None is left out. With an ETag, the answer can be asked for in part."""

    content: bytes = b""
    status: int = 200
    headers: dict = field(default_factory=dict)
    breaks_after: int | None = None  # Bytes.

    def to(self, request):
        headers = {"Content-Length": len(self.content)} | self.headers
        if "ETag" not in headers or request.get("If-Range") != headers["ETag"]:
            return self.status, headers, self.content[: self.breaks_after]
        start, size = int(request["Range"].removeprefix("bytes=").rstrip("-")), len(self.content)
        headers["Content-Length"] = size - start
        headers["Content-Range"] = f"bytes {start}-{size - 1}/{size}"
        return 206, headers, self.content[start:][: self.breaks_after]


@dataclass
class Site:
    """Each path, with its query, has a list of answers, of which the last one stays."""

    address: str = ""
    answers: dict = field(default_factory=dict)
    requests: list = field(default_factory=list)
    bytes_sent: int = 0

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
            status, headers, content = answer.to(self.headers)
            site.bytes_sent += len(content)
            self.send_response(status)
            for name, value in headers.items():
                if value is not None:
                    self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)

        def log_message(self, *_):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        site.address = f"127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield site
        server.shutdown()
