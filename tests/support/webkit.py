"""A page in Safari's engine, driven over WebDriver on a display of its own."""

import base64
import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection

from tests.support.room import wait_until


class WebKit:
    def __init__(self, port_number):
        self._port_number, self._session = port_number, ""
        wait_until(self._is_listening, 60)
        self._session = "/" + self._call("", {"capabilities": {}})["sessionId"]

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self._port_number)) == 0

    def _call(self, path, body=None):
        with closing(HTTPConnection("127.0.0.1", self._port_number, timeout=90)) as connection:
            connection.request(
                "GET" if body is None else "POST", f"/session{self._session}{path}", body and json.dumps(body)
            )
            response = connection.getresponse()
            value = json.loads(response.read())["value"]
        assert response.status == 200, value
        return value

    def open(self, url, width, height):
        self._call("/window/rect", {"width": width, "height": height})
        self._call("/url", {"url": url})
        return self

    def run(self, script, *arguments):
        return self._call("/execute/sync", {"script": script, "args": arguments})

    def sees(self, text):
        wait_until(lambda: text in self.run("return document.body.innerText"), 60)
        return self

    def press(self, text):
        """The button or choice with these words, once it can be pressed."""
        script = """const found = [...document.querySelectorAll("button, summary, label.choice")].find((each) =>
            each.offsetParent && each.textContent.startsWith(arguments[0])
            && (each.control ?? each).ariaDisabled !== "true");
            found?.click();
            return Boolean(found);"""
        wait_until(lambda: self.run(script, text), 60)
        return self

    def screenshot(self):
        return base64.b64decode(self._call("/screenshot"))


@contextmanager
def webkit():
    assert shutil.which("WebKitWebDriver") and shutil.which("xvfb-run"), "This needs webkit2gtk-driver and xvfb."
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port_number = spare.getsockname()[1]
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", f"--port={port_number}"]
    env = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    env |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=env, start_new_session=True, **quiet) as driver:
        try:
            yield WebKit(port_number)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(driver.pid, signal.SIGTERM)
