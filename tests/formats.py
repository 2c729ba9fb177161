"""One bilingual text in each format, written as other programs write it."""

import csv
import gzip
import io
import tarfile
import zipfile
from xml.sax.saxutils import escape

import openpyxl
import pysubs2
from babel.messages import Catalog
from babel.messages.pofile import write_po

from lexchoice.corpus.formats.base import Request
from lexchoice.corpus.parallel import ParallelText

PAIRS = [
    (
        "We planted a tree in the garden, and it grew.",
        "Nous avons planté un arbre, et il a poussé.",
    ),
    ('"Is it tall?" she asked; nobody knew.', "« Est-il grand ? » demanda-t-elle ; nul ne savait."),
    ("Salt & pepper cost < 5 euros.", "Le sel & le poivre coûtent < 5 euros."),
]


def text_of(files, languages=("en", "fr"), **request):
    return ParallelText(files, Request(languages, **request))


def saved(folder, texts):
    """Each name begins with its key in a config."""
    for name, text in texts.items():
        content = text if isinstance(text, bytes) else text.encode()
        (folder / name).write_bytes(gzip.compress(content) if name.endswith(".gz") else content)
    return {name.partition(".")[0]: folder / name for name in texts}


def pairs_in(files, **request):
    sentences = text_of(files, **request).sentences()
    return [(" ".join(s.source), " ".join(s.target)) for s in sentences]


def tmx(pairs, languages=("en", "fr")):
    units = (
        f'<tu tuid="u{number}">\n'
        + "".join(
            f'<tuv xml:lang="{code}"><seg>{escape(text)}</seg></tuv>\n'
            for code, text in zip(languages, pair, strict=True)
        )
        + "</tu>\n"
        for number, pair in enumerate(pairs, start=1)
    )
    return f'<?xml version="1.0"?>\n<tmx version="1.4"><body>\n{"".join(units)}</body></tmx>'


def xliff_1(pairs, languages=("en", "fr")):
    units = "".join(
        f'<trans-unit id="u{n}"><source>{escape(a)}</source>\n'
        f"<target>{escape(b)}</target></trans-unit>\n"
        for n, (a, b) in enumerate(pairs, start=1)
    )
    return (
        '<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2">\n'
        '<file source-language="{}" target-language="{}"><body>\n'.format(*languages)
        + f"{units}</body></file></xliff>"
    )


def xliff_2(pairs, languages=("en", "fr")):
    units = "".join(
        f'<unit id="u{n}"><segment><source>{escape(a)}</source>\n'
        f"<target>{escape(b)}</target></segment></unit>\n"
        for n, (a, b) in enumerate(pairs, start=1)
    )
    return (
        '<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" '
        'srcLang="{}" trgLang="{}">\n'.format(*languages)
        + f'<file id="f">\n{units}</file></xliff>'
    )


def wmt_xml(pairs, languages=("en", "fr")):
    sides = (
        f'<{role} lang="{languages[side]}"><p>\n'
        + "".join(f'<seg id="{n}">{escape(x[side])}</seg>\n' for n, x in enumerate(pairs, start=1))
        + f"</p></{role}>"
        for side, role in enumerate(["src", "ref"])
    )
    return f'<dataset id="x"><doc id="d" origlang="en">{"".join(sides)}</doc></dataset>'


def write_rows(path, rows, **dialect):
    if path.suffix == ".xlsx":
        workbook = openpyxl.Workbook()
        for row in rows:
            workbook.active.append(list(row))
        workbook.save(path)
        return
    with path.open("w", encoding=dialect.pop("encoding", "utf-8"), newline="") as stream:
        csv.writer(
            stream, **{"delimiter": "\t" if path.suffix == ".tsv" else ","} | dialect
        ).writerows(rows)


def write_subtitles(path, cues):
    subtitles = pysubs2.SSAFile()
    subtitles.extend(pysubs2.SSAEvent(start, end, text=text) for start, end, text in cues)
    subtitles.save(path)
    return path


def write(folder, suffix, pairs, languages=("en", "fr")):
    """Gives the files by their keys in a config."""
    path, markup = (
        folder / f"text.{suffix}",
        {"tmx": tmx, "xliff": xliff_1, "xlf": xliff_2, "xml": wmt_xml},
    )
    if suffix in ("srt", "vtt", "txt"):
        files = {key: folder / f"{key}.{suffix}" for key in ("source", "target")}
        for file, texts in zip(files.values(), zip(*pairs, strict=True), strict=True):
            if suffix == "txt":
                file.write_text("".join(f"{text}\n" for text in texts), "utf-8")
            else:
                write_subtitles(file, [(300 * n, 300 * n + 250, x) for n, x in enumerate(texts)])
        return files
    if suffix in markup:
        path.write_text(markup[suffix](pairs, languages), "utf-8")
    elif suffix == "po":
        catalog = Catalog(locale=languages[1].replace("-", "_"), fuzzy=False)
        for number, (source, target) in enumerate(pairs, start=1):
            catalog.add(source, target, context=f"u{number}")
        with path.open("wb") as stream:
            write_po(stream, catalog, width=30)
    else:
        write_rows(path, [languages, *pairs])
    return {"bilingual": path}


SUFFIXES = ["txt", "tmx", "xliff", "xlf", "xml", "po", "csv", "tsv", "xlsx", "srt", "vtt"]


def write_archive(path, members):
    if path.suffix == ".zip":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in members.items():
                archive.writestr(name, content)
        return path
    with tarfile.open(path, "w" if path.suffix == ".tar" else f"w:{path.suffix[1:]}") as archive:
        for name, content in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return path
