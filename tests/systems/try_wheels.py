"""Asks the package index whether each system can install the narrator with no compiler."""

import os
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.systems.workshop import ROOT, call

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
# uv's name for the system, then what Python calls it and its processor, and the version of macOS.
SYSTEMS = {
    "Linux on x86-64": ("x86_64-manylinux_2_36", "linux", "x86_64", 0),
    "64-bit Pi": ("aarch64-manylinux_2_36", "linux", "aarch64", 0),
    "Windows": ("x86_64-pc-windows-msvc", "win32", "AMD64", 0),
    "Windows on ARM": ("aarch64-pc-windows-msvc", "win32", "ARM64", 0),
    "macOS 12 on Intel": ("x86_64-apple-darwin", "darwin", "x86_64", 12),
    "macOS 14 on Intel": ("x86_64-apple-darwin", "darwin", "x86_64", 14),
    "macOS 13": ("aarch64-apple-darwin", "darwin", "arm64", 13),
    "macOS 14": ("aarch64-apple-darwin", "darwin", "arm64", 14),
}
# srt is plain Python, and ./run installs a compiler for evdev.
FROM_SOURCE = ("srt", "evdev")


def asked_for(lines, system, python):
    _, platform, machine, macos = SYSTEMS[system]
    facts = {
        "sys_platform": platform,
        "platform_system": {"linux": "Linux", "win32": "Windows", "darwin": "Darwin"}[platform],
        "platform_machine": machine,
        "platform_version": f"Darwin Kernel Version {macos + 9}.6.0" if macos else "",
        "python_version": python,
        "python_full_version": f"{python}.2",
    }
    wanted = [Requirement(line) for line in lines if not line.startswith("#")]
    return "".join(
        f"{each.name}{each.specifier}\n" for each in wanted if not each.marker or each.marker.evaluate(facts)
    )


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("system", SYSTEMS)
def test_all_that_is_asked_for_has_a_wheel_at_its_locked_version(tmp_path, system, python):
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    (tmp_path / "wanted").write_text(asked_for(dependencies, system, python))
    (tmp_path / "locked").write_text(asked_for((ROOT / "requirements.lock").read_text().splitlines(), system, python))
    platform, _, _, macos = SYSTEMS[system]
    flags = [f"--python-platform={platform}", f"--python-version={python}", "--only-binary=:all:"]
    flags += [f"--python={sys.executable}", "--no-python-downloads"]
    (tmp_path / "built").write_text("\n".join(FROM_SOURCE))
    env = {**os.environ, "MACOSX_DEPLOYMENT_TARGET": f"{macos}.0"}
    uv = Path(sys.executable).with_name("uv")
    found = call(
        uv, "pip", "compile", "wanted", "--constraint=locked", "--excludes=built", *flags, cwd=tmp_path, env=env
    )
    assert "pyttsx3==" in found
    assert ("pyobjc-framework-cocoa==" in found) == bool(macos), "a Mac's plain voice needs it"
    if python <= "3.13" and macos != 12:
        assert "onnxruntime==" in found, "Whisper and Piper are made for this system"
