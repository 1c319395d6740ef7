"""ESLint and Stylelint on the pages, which must keep to what Chromium 70 and Safari 13 have."""

import shutil
import subprocess
from pathlib import Path

import playwright
import pytest

from narrator.controls.phones.site import PAGE

pytestmark = pytest.mark.slow

LINT = Path(__file__).parents[2] / "lint"
NODE = Path(playwright.__file__).with_name("driver") / "node"  # Debian's own is too old for the linters
LINTERS = {"js": ("eslint", "bin/eslint.js"), "css": ("stylelint", "bin/stylelint.mjs")}
TOO_NEW = {
    "js": [
        "name?.length;",
        "name ?? 1;",
        "location.hash.at(-1);",
        "name.replaceAll(1, 2);",
        "structuredClone(1);",
        "new ResizeObserver(alert);",
        "document.forms[0].requestSubmit();",
        "misspelt();",
    ],
    "css": ["p { inset: 0; }", "p { display: flex; gap: 1em; }", "p { top: min(1em, 1vh); }", "p:has(a) { top: 0; }"],
}


@pytest.fixture(scope="module")
def installed():
    lock, stamp = LINT / "package-lock.json", LINT / "node_modules" / "installed.json"
    if not stamp.exists() or stamp.read_bytes() != lock.read_bytes():
        subprocess.run(["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"], cwd=LINT, check=True)
        shutil.copy(lock, stamp)
    return LINT / "node_modules"


@pytest.mark.parametrize("kind", LINTERS)
def test_the_pages_pass_a_linter_that_refuses_what_is_too_new(installed, tmp_path, kind):
    for path in PAGE.glob(f"*.{kind}"):
        shutil.copy(path, tmp_path)
    wrong = {f"wrong-{number}.{kind}": text for number, text in enumerate(TOO_NEW[kind])}
    for name, text in wrong.items():
        (tmp_path / name).write_text(text)
    linter, program = LINTERS[kind]
    files = sorted(path.name for path in tmp_path.iterdir())
    command = [NODE, installed / linter / program, "--config", LINT / f"{linter}.config.js", *files]
    report = subprocess.run(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True).stdout
    assert {name for name in files if name in report} == wrong.keys(), report


def test_the_lock_names_no_registry():
    assert '"resolved"' not in (LINT / "package-lock.json").read_text()
