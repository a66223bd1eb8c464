"""Writes that a kill or a full disk cannot leave half done."""

import os


def write_atomically(path: str, data: bytes, *, durable: bool = True) -> None:
    """Replace the file whole or not at all, keeping its mode. `durable` also waits for the disk."""
    os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
    partial = f"{path}.{os.urandom(4).hex()}.partial"
    try:
        with open(partial, "xb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        if os.path.exists(path):
            os.chmod(partial, os.stat(path).st_mode & 0o7777)
        os.replace(partial, path)
    except BaseException:
        remove_quietly(partial)
        raise


def remove_quietly(path: str) -> None:
    try:  # noqa: SIM105 - contextlib is slow to import
        os.unlink(path)
    except OSError:
        pass
