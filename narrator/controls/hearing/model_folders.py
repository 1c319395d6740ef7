"""A model's folder appears whole or not at all, and lists its files so that later damage is noticed."""

import json
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from narrator.errors import reason_for, refusal

_CONTENTS = "contents.json"
_VERSION = 1
_ABANDONED_SECONDS = 24 * 3600


def is_whole(folder: Path) -> bool:
    try:
        contents = json.loads((folder / _CONTENTS).read_bytes())
        if contents["version"] > _VERSION:
            raise refusal("model.newer", path=str(folder))
        return all((folder / name).stat().st_size == size for name, size in contents["sizes"].items())
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return False


@contextmanager
def making(folder: Path) -> Iterator[tuple[Path, Path]]:
    """Gives a scratch folder, and an empty one that becomes `folder` if all goes well."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        for old in folder.parent.glob(".making-*"):
            with suppress(OSError):
                if time.time() - old.stat().st_mtime > _ABANDONED_SECONDS:
                    shutil.rmtree(old)
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".making-") as scratch:
            product = Path(scratch) / "product"
            product.mkdir()
            yield Path(scratch), product
            files = [path for path in product.rglob("*") if path.is_file()]
            sizes = {path.relative_to(product).as_posix(): path.stat().st_size for path in files}
            (product / _CONTENTS).write_text(json.dumps({"version": _VERSION, "sizes": sizes}))
            if not is_whole(folder):
                shutil.rmtree(folder, ignore_errors=True)
                product.rename(folder)
    except OSError as error:
        if not is_whole(folder):  # another narrator may have got there first
            raise refusal("model.cannot-save", path=str(folder.parent), reason=reason_for(error)) from None
