"""Builds the mini_ir package for pip (PEP 517), with nothing but make and the standard library.

The library and the commands are built by `make`, which takes variables such as CXX, DEBUG and BUILD
from the environment. MINI_IR_LIBRARY names a libmini_ir.so to package instead, alone and as it is.
"""

from __future__ import annotations

import base64
import hashlib
import io
import os
import platform
import re
import subprocess
import sysconfig
import tarfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "tools/python/mini_ir"
LIBRARY = "mini_ir/libmini_ir.so"
SOURCES = ["ir", "parser", "printer", "dialects", "passes", "importers", "tools"]
TOP_FILES = ["LICENSE", "Makefile", "mini-ir.mk", "pyproject.toml"]

# Every manylinux system has these. The wheel brings any other library that ours needs.
SYSTEM_LIBRARIES = re.compile(r"lib(c|m|z|dl|rt|pthread|gcc_s|stdc\+\+)\.so")
# A wheel cannot hold links.
ALIAS = '#!/bin/bash\nexec -a {} "$(dirname "$(readlink -f "$0")")/mini-convert" "$@"\n'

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


def _needed_libraries(library: Path) -> dict[str, bytes]:
    """With the terms under which each comes, where its Debian package states them."""
    files = {}
    listing = subprocess.check_output(["ldd", library], text=True)
    for name, path in re.findall(r"(\S+) => (/.*) \(0x", listing):
        if SYSTEM_LIBRARIES.match(name):
            continue
        files[f"mini_ir/libs/{name}"] = Path(path).read_bytes()
        terms = Path("/usr/share/doc", name.replace(".so.", ""), "copyright")
        if terms.exists():
            files[f"mini_ir/libs/{name}.copyright"] = terms.read_bytes()
    return files


def _built_files(scripts: str) -> dict[str, bytes]:
    build = os.environ.get("BUILD", "build")
    jobs = [] if "MAKEFLAGS" in os.environ else [f"-j{os.cpu_count() or 1}"]
    subprocess.run([os.environ.get("MAKE", "make"), *jobs, "wheel-contents"], cwd=ROOT, check=True)
    library = ROOT / build / "wheel/libmini_ir.so"
    return {
        LIBRARY: library.read_bytes(),
        **_needed_libraries(library),
        **{f"{scripts}/{p.name}": p.read_bytes() for p in _files_under(library.parent / "bin")},
        **{f"{scripts}/{n}": ALIAS.format(n).encode() for n in ("mini-run", "mini-translate")},
    }


def _platform_tag(is_self_contained: bool) -> str:
    """What was built on one glibc runs on that and every later one."""
    tag = re.sub(r"[-.]", "_", sysconfig.get_platform())
    libc, version = platform.libc_ver()
    if libc != "glibc" or not is_self_contained:
        return tag
    return tag.replace("linux", "manylinux_" + "_".join(version.split(".")[:2]), 1)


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
    prebuilt = os.environ.get("MINI_IR_LIBRARY")
    # The package reaches its library through ctypes, so one wheel serves every Python version.
    tag = "py3-none-" + _platform_tag(not prebuilt)
    stem = f"mini_ir-{_version()}"
    scripts = f"{stem}.data/scripts"
    files = {str(p.relative_to(PACKAGE.parent)): p.read_bytes() for p in _files_under(PACKAGE)}
    files |= {LIBRARY: Path(prebuilt).read_bytes()} if prebuilt else _built_files(scripts)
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
            entry.external_attr = (0o100755 if path.startswith(scripts) else 0o100644) << 16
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
