"""A machine with no screen or network: a USB keypad, a USB sound card, and a card on the board that nobody hears."""

import json
import re
import socket
import subprocess
import time

from narrator.audio import sound
from tests.support.room import Tape, wait_until

_KEYS = {"\n": "kp_enter", "+": "kp_add", "/": "kp_divide", "*": "kp_multiply", "-": "kp_subtract"}
_WAV_HEADER = 44
_RATE = 48000


class Machine:
    """One boot. Leaving the `with` cuts the power."""

    def __init__(self, root, disk, folder):
        self.folder = folder
        self._heard = 0
        folder.mkdir()
        # The root shell on the second serial line is no login: it starts no session, and gives no user a device.
        boot = "root=/dev/vda console=ttyS0 systemd.debug_shell=ttyS1 systemd.journald.forward_to_console=1"
        boot += " systemd.mask=serial-getty@ttyS0.service loglevel=4 cryptomgr.notests no_timer_check mitigations=off"
        wav = f"out.frequency={_RATE},out.channels=1,out.buffer-length=200000"
        # Its clock counts instructions, a thousand million a second, so a busy host does not make its sound break up.
        # When it is idle, the clock jumps ahead.
        flags = f"""-machine q35,i8042=off -icount shift=0,sleep=off -cpu Nehalem -m 1024
            -nodefaults -display none -no-reboot
            -kernel {root}/vmlinux -initrd {root}/initrd.img -drive file={disk},format=raw,if=virtio
            -serial file:console -serial unix:shell,server=on,wait=off -qmp unix:control,server=on,wait=off
            -audiodev wav,id=usb,path=usb.wav,{wav} -audiodev wav,id=board,path=board.wav,{wav}
            -device intel-hda -device hda-output,audiodev=board
            -device qemu-xhci -device usb-kbd -device usb-audio,audiodev=usb,buffer=49152"""
        self.process = subprocess.Popen(
            ["qemu-system-x86_64", *flags.split(), "-append", boot], cwd=folder, stderr=subprocess.DEVNULL
        )
        self._control, self._shell = (self._connect(name) for name in ("control", "shell"))
        self._command("qmp_capabilities")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    @property
    def console(self):
        wait_until((self.folder / "console").exists)
        return (self.folder / "console").read_text(errors="replace")

    @property
    def captions(self):
        return [line.strip() for line in re.findall(r"python\[\d+\]: (.*)\n", self.console)]

    def next_caption(self):
        """Or nothing, if none comes in a moment."""
        if fresh := self.captions[self._heard :]:
            self._heard += 1
            return fresh[0]
        time.sleep(0.2)
        return ""

    def tape(self, card):
        pcm = (self.folder / f"{card}.wav").read_bytes()[_WAV_HEADER:]
        return Tape(sound.resample(sound.from_pcm(pcm[: len(pcm) // 2 * 2]), _RATE, sound.RATE))

    def wait(self, seconds):
        """By the machine's clock, which is the length of what the USB card has played."""
        recording = self.folder / "usb.wav"
        until = recording.stat().st_size + 2 * _RATE * seconds
        wait_until(lambda: recording.stat().st_size >= until, 600)

    def answer(self, keys):
        """A moment after the question has begun."""
        self.wait(2.5)
        for key in keys:
            self._command("send-key", keys=[{"type": "qcode", "data": _KEYS.get(key, f"kp_{key}")}])
            self.wait(0.25)

    def shell(self, command):
        """What it printed. It must succeed."""
        wait_until(lambda: "Startup finished" in self.console, 900)
        self._shell.write(f"echo BEGIN$((1)); ({command}) </dev/null 2>&1 | cat; echo END$((1)) $PIPESTATUS\n")
        self._shell.flush()
        printed = ""
        while not (found := re.search(r"BEGIN1\s(.*)END1 (\d+)\s", printed, re.DOTALL)):
            printed += (line := self._shell.readline())
            assert line, printed
        assert found[2] == "0", found[1]
        return found[1].strip()

    def _connect(self, name):
        wait_until((self.folder / name).exists)
        line = socket.socket(socket.AF_UNIX)
        line.settimeout(600)
        wait_until(lambda: line.connect_ex(str(self.folder / name)) == 0)
        return line.makefile("rw", errors="replace")

    def _command(self, name, **arguments):
        self._control.write(json.dumps({"execute": name, "arguments": arguments}) + "\n")
        self._control.flush()
        while "return" not in (reply := json.loads(self._control.readline())):
            assert "error" not in reply, reply
