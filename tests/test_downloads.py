import hashlib
import os
import select
import socket
import socketserver
import threading
import time

import pytest
from huggingface_hub import close_session

from narrator import downloads
from narrator.downloads import fetch
from narrator.errors import NarratorError
from tests.support.hub import local_hub

PATH = "/maker/model/resolve/main/weights.bin"
BODY = bytes(range(256)) * 2000
SHA256 = hashlib.sha256(BODY).hexdigest()
GIT_NAME = hashlib.sha1(b"blob %d\0" % len(BODY) + BODY).hexdigest()


@pytest.fixture
def hub(monkeypatch, tmp_path):
    monkeypatch.setenv("NARRATOR_MODELS", str(tmp_path / "store"))
    monkeypatch.setattr(time, "sleep", lambda _: None)  # between the library's attempts
    with local_hub(monkeypatch) as hub:
        yield hub


@pytest.fixture
def target(tmp_path):
    return tmp_path / "models" / "weights.bin"


@pytest.mark.parametrize("headers", [{"ETag": f'"{SHA256}"'}, {"ETag": f'W/"{GIT_NAME}"'}])
def test_a_file_is_fetched_once_with_a_progress_bar(hub, target, headers, capsys):
    hub.serve(PATH, BODY, headers)
    for _ in range(2):
        assert fetch("maker/model", "weights.bin", target).read_bytes() == BODY
    assert hub.asked == [PATH]
    printed = capsys.readouterr()
    assert "100%" in printed.err
    assert not printed.out


def test_after_a_redirect_the_hubs_checksum_counts_and_not_the_stores(hub, target, capsys):
    hub.serve(
        PATH, b"", {"Location": f"http://localhost:{hub.server_port}/store", "X-Linked-ETag": f'"{SHA256}"'}, status=302
    )
    hub.serve("/store", BODY[::-1], {"ETag": f'"{hashlib.sha256(BODY[::-1]).hexdigest()}"'})
    with pytest.raises(NarratorError, match="damaged"):
        fetch("maker/model", "weights.bin", target, quiet=True)
    hub.serve("/store", BODY, {"ETag": f'"{"0" * 64}"'})
    assert fetch("maker/model", "weights.bin", target, quiet=True).read_bytes() == BODY
    assert not capsys.readouterr().err


@pytest.mark.parametrize(
    ("body", "headers", "status", "cause"),
    [
        (BODY[::-1], {"ETag": f'"{SHA256}"'}, 200, "damaged"),
        (BODY[::-1], {"ETag": f'"{GIT_NAME}"'}, 200, "damaged"),
        (b"<p>Sign in to the Wi-Fi", {"Content-Type": "text/html", "ETag": '"v2"'}, 200, "Sign in"),
        (b"", {"ETag": f'"{SHA256}"'}, 200, "damaged"),
        (b"no", {}, 403, "error 403"),
    ],
    ids=["wrong-sha256", "wrong-git-name", "sign-in-page", "empty", "refused"],
)
def test_a_bad_download_leaves_nothing_and_can_be_tried_again(hub, target, body, headers, status, cause):
    hub.serve(PATH, body, headers, status)
    with pytest.raises(NarratorError, match=cause):
        fetch("maker/model", "weights.bin", target)
    assert not list(target.parent.glob("*"))
    hub.serve(PATH, BODY)
    assert fetch("maker/model", "weights.bin", target).read_bytes() == BODY


def test_no_server(hub, target):
    hub.stop()
    with pytest.raises(NarratorError, match="Connect to the internet"):
        fetch("maker/model", "weights.bin", target)


def test_a_folder_that_cannot_be_made(hub, target):
    hub.serve(PATH, BODY)
    target.parent.write_text("a file in the way")
    with pytest.raises(NarratorError, match="Cannot save"):
        fetch("maker/model", "weights.bin", target)


def test_a_download_that_was_cut_goes_on_from_where_it_stopped(hub, target):
    hub.serve(PATH, BODY)
    hub.allowance = 18 * 2**14
    with pytest.raises(NarratorError, match="is kept"):
        fetch("maker/model", "weights.bin", target)
    assert not target.exists()
    hub.allowance = None
    elsewhere = target.with_name("another scratch folder") / target.name
    assert fetch("maker/model", "weights.bin", elsewhere).read_bytes() == BODY
    assert hub.sent == len(BODY)


@pytest.mark.parametrize(("history", "revision"), [(True, "a" * 40), (False, "main")])
def test_the_pinned_revision_is_taken_where_the_server_has_it(hub, target, monkeypatch, history, revision):
    monkeypatch.setitem(downloads.REVISIONS, "maker/model", "a" * 40)
    hub.keeps_history = history
    hub.serve(PATH, BODY)
    fetch("maker/model", "weights.bin", target)
    assert hub.revisions == [revision]


def test_parts_that_nobody_came_back_for_are_swept(hub, target, tmp_path):
    hub.serve(PATH, BODY)
    parts = tmp_path / "store/.parts"
    parts.mkdir(parents=True)
    for name in ("old.part", "new.part"):
        (parts / name).touch()
    os.utime(parts / "old.part", (0, 0))
    fetch("maker/model", "weights.bin", target)
    assert [path.name for path in parts.glob("*.part")] == ["new.part"]


def test_a_download_that_is_cut_again_and_again_gets_there_in_silence(hub, target, caplog):
    hub.serve(PATH, BODY)
    hub.burst = 50_000
    assert fetch("maker/model", "weights.bin", target, quiet=True).read_bytes() == BODY
    assert not caplog.records


class Socks(socketserver.BaseRequestHandler):
    """A SOCKS 5 proxy that leads to the test's hub, whatever it is asked for."""

    def handle(self):
        self.request.recv(1024)
        self.request.sendall(self.server.greeting)
        if not self.request.recv(1024):
            return
        self.server.used = True
        self.request.sendall(b"\5\0\0\1" + bytes(6))
        with socket.create_connection(self.server.hub) as hub:
            other = {hub: self.request, self.request: hub}
            while data := (ready := select.select(list(other), [], [])[0][0]).recv(65536):
                other[ready].sendall(data)


@pytest.fixture
def proxy(hub, monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    hub.serve(PATH, BODY)
    close_session()  # it reads the proxy's address once
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Socks) as server:
        server.hub, server.used, server.greeting = hub.server_address, False, b"\5\0"
        server.name_as = lambda scheme: monkeypatch.setenv(
            "ALL_PROXY", f"{scheme}://127.0.0.1:{server.server_address[1]}/"
        )
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        close_session()
        server.shutdown()


@pytest.mark.parametrize("scheme", ["socks5", "socks5h", "socks"])
def test_through_a_socks_proxy(proxy, target, scheme):
    proxy.name_as(scheme)
    assert fetch("maker/model", "weights.bin", target, quiet=True).read_bytes() == BODY
    assert proxy.used


@pytest.mark.parametrize(
    ("scheme", "greeting"), [("socks4", b"\5\0"), ("socks5", b"\5\xff"), ("socks5", b"HTTP/1.1 400")]
)
def test_a_proxy_that_will_not_do_is_named(proxy, target, scheme, greeting):
    proxy.name_as(scheme)
    proxy.greeting = greeting
    with pytest.raises(NarratorError, match="Check ALL_PROXY"):
        fetch("maker/model", "weights.bin", target)
