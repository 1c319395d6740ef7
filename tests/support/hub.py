"""A model hub on this machine, which serves what a test gives it."""

import hashlib
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Hub(ThreadingHTTPServer):
    """What is served at /resolve/main/ is served at every revision. `asked` lists the downloads, under main too."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.replies, self.asked, self.revisions = {}, [], []
        self.keeps_history = True
        self.sent = 0
        self.allowance = None  # the bytes that it sends before the line goes dead
        self.burst = None  # the bytes after which each reply is cut

    def serve(self, path, body, headers=None, status=200):
        etag = f'"{hashlib.sha256(body).hexdigest()}"'
        self.replies[path] = (status, {"ETag": etag, **(headers or {})}, body)

    def reply(self, path):
        return self.replies.get(path, (404, {}, b""))

    def stop(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self._begin()

    def do_GET(self):
        hub = self.server
        hub.asked += [] if self.path.startswith("/api/") else [self._on_main()]
        hub.revisions += re.findall(r"/resolve/(\w+)/", self.path)
        body = self._begin()[: None if hub.allowance is None else hub.allowance - hub.sent][: hub.burst]
        hub.sent += len(body)
        self.wfile.write(body)

    def _on_main(self):
        return re.sub(r"/resolve/\w+/", "/resolve/main/", self.path)

    def _begin(self):
        status, headers, body = self.server.reply(self._on_main() if self.server.keeps_history else self.path)
        if status == 200 and (wanted := re.fullmatch(r"bytes=(\d+)-", self.headers.get("Range", ""))):
            headers = {**headers, "Content-Range": f"bytes {wanted[1]}-{len(body) - 1}/{len(body)}"}
            status, body = 206, body[int(wanted[1]) :]
        self.send_response(status)
        for name, value in {"Content-Length": str(len(body)), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        return body

    def log_message(self, *_):
        pass


@contextmanager
def local_hub(monkeypatch):
    hub = Hub()
    threading.Thread(target=hub.serve_forever, args=[0.01], daemon=True).start()
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{hub.server_port}/")
    try:
        yield hub
    finally:
        hub.stop()
