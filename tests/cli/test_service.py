import grp
import io
import json
import os
import pwd
import shutil
import subprocess
import sys

import pytest

from narrator.cli import service
from narrator.cli.machine import power_off
from narrator.cli.main import main
from narrator.errors import NarratorError
from tests.support.stand_ins import StandIns

UID = pwd.getpwnam("daemon").pw_uid
INSTALL = ["service", "install", "--user", "daemon"]


@pytest.fixture(autouse=True)
def programs(tmp_path, monkeypatch):
    programs = StandIns(tmp_path / "bin")
    for name in ("systemctl", "loginctl", "sync"):
        programs.add(name)
    programs.add("sudo", '[[ $1 == -n ]] && shift; AS_ROOT=1 exec "$@"')
    monkeypatch.setenv("PATH", f"{programs.folder}:{os.environ['PATH']}")
    return programs


@pytest.fixture(autouse=True)
def root(tmp_path, monkeypatch):
    (tmp_path / "root/run/systemd/system").mkdir(parents=True)
    monkeypatch.setattr(service, "ROOT", tmp_path / "root")
    monkeypatch.setattr(os, "geteuid", lambda: UID)
    return tmp_path / "root"


def files(root):
    return {str(path.relative_to(root)): path.stat().st_mode & 0o777 for path in root.rglob("*") if path.is_file()}


@pytest.mark.parametrize("folder", ["plain", "my games 100% $HOME é"])
def test_systemd_accepts_the_unit(tmp_path, monkeypatch, capsys, root, programs, folder):
    python = tmp_path / folder / "python"
    python.parent.mkdir()
    python.symlink_to(sys.executable)
    monkeypatch.setattr(sys, "executable", str(python))
    # A machine with no devices has no input group.
    monkeypatch.setattr(grp, "getgrall", lambda: [grp.struct_group((name, "x", 9, [])) for name in ("input", "audio")])
    monkeypatch.setenv("NARRATOR_HOME", f'/srv/"{folder}"')
    assert main([*INSTALL, "--dry-run", "--speaker", "USB $5", "--pad", "/dev/input/a b", "--phones"]) == 0
    unit = tmp_path / "narrator.service"
    unit.write_text(capsys.readouterr().out)
    assert (files(root), programs.calls()) == ({}, [])

    def verify():
        return subprocess.run(["systemd-analyze", "verify", "--man=no", unit], capture_output=True, text=True)

    verdict = verify()
    assert verdict.returncode == 0, verdict.stderr
    assert "narrator.service" not in verdict.stderr
    assert ' -m narrator play --screenless --speaker "USB $$5" --pad "/dev/input/a b" --phones\n' in unit.read_text()
    assert {"User=daemon", "Restart=always", "SupplementaryGroups=audio input"} <= set(unit.read_text().splitlines())
    python.unlink()
    assert verify().returncode != 0


def test_install_shows_its_plan_and_then_follows_it(root, programs, capsys, monkeypatch):
    def answer(_):
        assert "ExecStart=" in (shown := capsys.readouterr().out)
        assert "NOPASSWD" in shown
        assert (files(root), programs.calls()) == ({}, [])
        return " Y "

    monkeypatch.setattr("builtins.input", answer)
    assert main(["service", "install"]) == 0
    assert files(root) == {service.UNIT: 0o644, service.SUDOERS: 0o440, service.SOUND_SERVER.format(uid=UID): 0o644}
    assert "User=daemon\n" in (root / service.UNIT).read_text()
    assert [call for call in programs.calls() if call.startswith("sudo systemctl")] == [
        "sudo systemctl daemon-reload",
        "sudo systemctl enable narrator.service",
        "sudo systemctl restart narrator.service",
    ]


@pytest.mark.parametrize("typed", ["", "\n", "no\n"])
def test_nothing_changes_without_a_yes(root, programs, monkeypatch, typed):
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    assert main(INSTALL) == 1
    assert (files(root), programs.calls()) == ({}, [])


def test_the_only_right_granted_is_the_command_that_shuts_down(root, programs):
    main([*INSTALL, "--yes"])
    reader = shutil.which("cvtsudoers")
    rules = json.loads(subprocess.check_output([reader, "-f", "json", root / service.SUDOERS]))
    (rule,) = rules["User_Specs"]
    assert rule["User_List"] == [{"userid": UID}]
    ((granted,),) = [spec["Commands"] for spec in rule["Cmnd_Specs"]]
    programs.add("systemctl", "[[ $AS_ROOT ]]")
    programs.calls()
    power_off()
    assert f"sudo -n {granted['command']}" in programs.calls()


def test_a_refused_shutdown_is_explained(programs):
    programs.add("systemctl", "exit 1")
    with pytest.raises(NarratorError, match="not allowed"):
        power_off()


@pytest.mark.parametrize("lingered_before", [False, True])
def test_uninstall_undoes_just_what_install_did(root, programs, capsys, lingered_before):
    linger = root / "var/lib/systemd/linger/daemon"
    linger.parent.mkdir(parents=True)
    programs.add("loginctl", f"if [[ $1 == enable-linger ]]; then touch '{linger}'; else rm '{linger}'; fi")
    if lingered_before:
        linger.touch()
    before = files(root)
    for words in (INSTALL, INSTALL, ["service", "uninstall"]):
        assert main([*words, "--yes"]) == 0
    assert files(root) == before
    assert "systemctl disable --now narrator.service" in programs.calls()
    assert main(["service", "uninstall"]) == 0
    assert "not installed" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--user", "root"], "should not run as root"),
        (["--user", "no such person"], "no user"),
        (["--pad", __file__], "not a number pad"),
        (["--pad", "/dev/input/a\nb"], "control character"),
    ],
)
def test_bad_flags_change_nothing(root, capsys, flags, message):
    assert main(["service", "install", "--yes", *flags]) == 2
    assert message in capsys.readouterr().err
    assert not files(root)


def test_a_machine_without_systemd_is_left_alone(root, capsys):
    (root / "run/systemd/system").rmdir()
    assert main([*INSTALL, "--yes"]) == 2
    assert "not started by systemd" in capsys.readouterr().err
    assert not files(root)


def test_root_is_told_when_the_user_could_not_start_the_narrator(root, monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "out of reach"))
    monkeypatch.setenv("SUDO_USER", "daemon")
    assert main(["service", "install", "--yes"]) == 2
    assert "daemon cannot run" in capsys.readouterr().err
    assert not files(root)


def test_a_failed_step_is_named_and_ends_the_install(programs, capsys):
    programs.add("systemctl", "exit 1")
    assert main([*INSTALL, "--yes"]) == 2
    assert '"sudo systemctl daemon-reload" failed' in capsys.readouterr().err
    assert programs.calls()[-1] == "systemctl daemon-reload"
