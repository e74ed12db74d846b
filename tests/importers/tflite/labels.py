"""`add KIND MODEL OUT` appends labels, and `compare KIND MODEL COPY` finds them again."""

import io
import struct
import sys
import zipfile
from pathlib import Path


class Pipe(io.BytesIO):
    def seek(self, *_):
        raise OSError


def add(kind, model, out):
    content = model.read_bytes()
    stream = Pipe() if kind == "streamed" else io.BytesIO()
    if kind != "concatenated":
        stream.write(content)
    method = zipfile.ZIP_DEFLATED if kind == "deflated" else zipfile.ZIP_STORED
    if kind == "zip64":
        zipfile.ZIP_FILECOUNT_LIMIT = 0
    with zipfile.ZipFile(stream, "w", method) as archive:
        for name in ("labels.txt", "bäume.txt"):
            with archive.open(name, "w", force_zip64=kind == "zip64") as member:
                member.write(name.encode() * 50)
        archive.comment = b"trees" if kind == "comment" else b""
    out.write_bytes((content if kind == "concatenated" else b"") + stream.getvalue())


def described(path):
    with zipfile.ZipFile(path) as archive:
        members = [(m.filename, m.compress_type, archive.read(m)) for m in archive.infolist()]
        return archive.comment, members


def compare(_kind, model, copy):
    assert described(model) == described(copy)
    content = copy.read_bytes()
    [directory] = struct.unpack_from("<I", content, content.rindex(b"PK\5\6") + 16)
    assert content[directory:].startswith(b"PK\1\2")


{"add": add, "compare": compare}[sys.argv[1]](sys.argv[2], *map(Path, sys.argv[3:]))
