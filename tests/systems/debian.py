"""Builds a minimal Debian with systemd, in which a user has cloned the project and run ./run once. Needs root."""

import lzma
import os
import shutil
from pathlib import Path

from tests.systems.workshop import WORKSHOP, call, copy_last_commit

BASE = "systemd-sysv,udev,dbus,libpam-systemd,kmod,sudo,ca-certificates,linux-image-amd64,python3"
PIPEWIRE = "pipewire-audio dbus-user-session"
CLONE = "home/pi/narrator"
_BUNDLE = "/etc/ssl/certs/ca-certificates.crt"


def build(pipewire, disk):
    """Writes the disk, and returns the folder that it was made from."""
    assert os.geteuid() == 0, "debootstrap and chroot need root"
    root = WORKSHOP / "debian"
    if not (root / "vmlinuz").is_symlink() or (root / "debootstrap").exists():
        shutil.rmtree(root, ignore_errors=True)
        call("debootstrap", "--variant=minbase", f"--include={BASE}", "bookworm", root)
    if pipewire:
        plain, root = root, WORKSHOP / "debian-pipewire"
        if not root.exists():
            call("cp", "-a", plain, root)
    _install(root, PIPEWIRE if pipewire else "alsa-utils")
    packed = (root / "vmlinuz").read_bytes()  # which the emulator would be slow to unpack at every boot
    (root / "vmlinux").write_bytes(lzma.LZMADecompressor().decompress(packed[packed.index(b"\xfd7zXZ\0") :]))
    call("mke2fs", "-q", "-F", "-t", "ext4", "-d", root, disk, "4G")
    return root


def _install(root, packages):
    (root / "etc/hostname").write_text("pi\n")
    (root / "etc/fstab").write_text("/dev/vda / ext4 defaults,noatime 0 1\n")
    # The test takes this away before the evening, so that the service's own right to shut down is what is tried.
    (root / "etc/sudoers.d/pi").write_text("pi ALL=(ALL) NOPASSWD: ALL\n")
    for name in ("resolv.conf", "hosts"):
        shutil.copy(Path("/etc", name), root / "etc")
    shutil.copy(os.environ.get("PIP_CERT", _BUNDLE), root / "etc/ssl/host.crt")
    copy_last_commit(root / CLONE)
    script = f"""set -e
        id pi || useradd -m -s /bin/bash pi
        chown -R pi: /home/pi
        dpkg -s {packages} || DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends {packages}
        setpriv --reuid pi --regid pi --init-groups env HOME=/home/pi PIP_CERT=/etc/ssl/host.crt /{CLONE}/run --version
        grep -q MODULES=list /etc/initramfs-tools/conf.d/small || (
            printf 'virtio_pci\\nvirtio_blk\\next4\\ncrc32c_generic\\n' >/etc/initramfs-tools/modules
            echo MODULES=list >/etc/initramfs-tools/conf.d/small && update-initramfs -u)
        apt-get clean"""
    # The mounts end with the command.
    enter = 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" sh -c "$1"'
    call("unshare", "--mount", "sh", "-c", enter, root, script, env={"PATH": "/usr/sbin:/usr/bin:/sbin:/bin"})
