"""Builds the mini_ir package for pip (PEP 517), with nothing but make and the standard library.

The library is built by `make`, which takes variables such as CXX, DEBUG and BUILD from the
environment. MINI_IR_LIBRARY names a libmini_ir.so to package instead.
"""

from __future__ import annotations

import base64
import hashlib
import io
import os
import re
import subprocess
import sysconfig
import tarfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "tools/python/mini_ir"
SOURCES = ["ir", "parser", "printer", "dialects", "passes", "importers", "tools"]
TOP_FILES = ["LICENSE", "Makefile", "mini-ir.mk", "pyproject.toml"]

Settings = Mapping[str, object]


def _version() -> str:
    """mini-ir.mk is the one place that states it."""
    return str(re.findall(r"MINI_IR_VERSION := (\S+)", (ROOT / "mini-ir.mk").read_text())[0])


def _metadata() -> bytes:
    project = dict(re.findall(r'^([\w-]+) = "(.*)"$', (ROOT / "pyproject.toml").read_text(), re.M))
    return (
        "Metadata-Version: 2.1\n"
        f"Name: {project['name']}\n"
        f"Version: {_version()}\n"
        f"Summary: {project['description']}\n"
        f"License: {project['license']}\n"
        f"Requires-Python: {project['requires-python']}\n"
    ).encode()


def _library() -> Path:
    if prebuilt := os.environ.get("MINI_IR_LIBRARY"):
        return Path(prebuilt)
    target = Path(os.environ.get("BUILD", "build"), "lib/libmini_ir.so")
    jobs = [] if "MAKEFLAGS" in os.environ else [f"-j{os.cpu_count() or 1}"]
    subprocess.run([os.environ.get("MAKE", "make"), *jobs, str(target)], cwd=ROOT, check=True)
    return ROOT / target


def _files_under(folder: Path) -> list[Path]:
    paths = sorted(folder.rglob("*"))
    return [path for path in paths if path.is_file() and "__pycache__" not in path.parts]


def _record_line(name: str, contents: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(contents).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(contents)}\n"


def build_wheel(
    wheel_directory: str,
    config_settings: Settings | None = None,
    metadata_directory: str | None = None,
) -> str:
    # The package reaches its library through ctypes, so one wheel serves every Python version.
    tag = "py3-none-" + re.sub(r"[-.]", "_", sysconfig.get_platform())
    stem = f"mini_ir-{_version()}"
    files = {str(p.relative_to(PACKAGE.parent)): p.read_bytes() for p in _files_under(PACKAGE)}
    files["mini_ir/libmini_ir.so"] = _library().read_bytes()
    files[f"{stem}.dist-info/LICENSE"] = (ROOT / "LICENSE").read_bytes()
    files[f"{stem}.dist-info/METADATA"] = _metadata()
    files[f"{stem}.dist-info/WHEEL"] = (
        f"Wheel-Version: 1.0\nGenerator: mini-ir\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    )
    record = f"{stem}.dist-info/RECORD"
    files[record] = "".join([*map(_record_line, files, files.values()), f"{record},,\n"]).encode()

    name = f"{stem}-{tag}.whl"
    with zipfile.ZipFile(Path(wheel_directory, name), "w") as wheel:
        for path, contents in files.items():
            entry = zipfile.ZipInfo(path)  # without a date, so equal inputs give equal wheels
            entry.external_attr = 0o100644 << 16
            wheel.writestr(entry, contents, zipfile.ZIP_DEFLATED)
    return name


def build_sdist(sdist_directory: str, config_settings: Settings | None = None) -> str:
    stem = f"mini_ir-{_version()}"
    paths = [ROOT / name for name in TOP_FILES]
    paths += [path for folder in SOURCES for path in _files_under(ROOT / folder)]
    with tarfile.open(Path(sdist_directory, f"{stem}.tar.gz"), "w:gz") as archive:
        for path in paths:
            archive.add(path, f"{stem}/{path.relative_to(ROOT)}")
        info = tarfile.TarInfo(f"{stem}/PKG-INFO")
        info.size = len(_metadata())
        archive.addfile(info, io.BytesIO(_metadata()))
    return f"{stem}.tar.gz"
