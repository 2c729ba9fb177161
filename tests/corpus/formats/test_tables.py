import openpyxl
import pytest

from lexchoice.errors import InputError
from tests.formats import PAIRS, pairs_in, saved, text_of, write_rows

KINDS = ["tsv", "csv", "xlsx"]
HEADERS = [
    [],
    [["source", "target"]],
    [["EN", "FR"]],
    [["English", "Français"]],
    [["Anglais", "French"]],
    [["Source (en-US)", "Target (fr-FR)"]],
    [["source_text", "translatedText"]],
    [["sentence1", "sentence2"]],
    [["Original", "Translation"]],
    [["A talk on trees"], ["", ""]],
    [["A talk on trees", ""], ["Exported", "2020-01-01"], [], ["src", "tgt"], ["", ""]],
]


def read(folder, kind, rows, **request):
    write_rows(folder / f"a.{kind}", rows)
    return pairs_in({"bilingual": folder / f"a.{kind}"}, **request)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("above", HEADERS)
def test_headers_titles_and_empty_rows_change_nothing(tmp_path, kind, above):
    rows = [*above, PAIRS[0], ["", ""], PAIRS[1], [" ", ""], PAIRS[2], ["", ""], []]
    assert read(tmp_path, kind, rows) == PAIRS
    sentences = text_of({"bilingual": tmp_path / f"a.{kind}"}).sentences()
    assert sum(sentence.starts_document for sentence in sentences) == 1


@pytest.mark.parametrize(
    "first",
    [
        ("English", "Anglais"),
        ("Source", "Source"),
        ("Translation", "Traduction"),
        ("No", "Si"),
        ("A", "B"),
        ("Text", "Texte"),
        ("Target", "Cible"),
        ("The source", "La cible"),
        ("In", "En"),
        ("OK", "OK"),
    ],
)
def test_a_first_row_of_text_is_no_header(tmp_path, first):
    assert read(tmp_path, "csv", [first, *PAIRS]) == [first, *PAIRS]


@pytest.mark.parametrize("kind", KINDS)
def test_a_header_finds_its_columns_documents_and_ids(tmp_path, kind):
    header = ["id", "source_file", "de", "fr", "doc", "en", "Note"]
    rows = [[n, "a.c", "nein", b, n // 2, a, "x"] for n, (a, b) in enumerate(PAIRS)]
    assert read(tmp_path, kind, [header, *rows[:2], header, rows[2]]) == PAIRS
    placed = text_of({"bilingual": tmp_path / f"a.{kind}"}).placed()
    found = [(x.target.id, x.target.line, x.sentence.starts_document) for x in placed]
    assert found == [("0", 2, True), ("1", 3, False), ("2", 5, True)]


@pytest.mark.parametrize("kind", KINDS)
def test_columns_of_numbers_or_of_nothing_are_passed_over(tmp_path, kind):
    assert read(tmp_path, kind, [["", n, a, b, 0.5] for n, (a, b) in enumerate(PAIRS)]) == PAIRS


@pytest.mark.parametrize("kind", KINDS)
def test_training_takes_the_reference_and_review_each_system(tmp_path, kind):
    rows = [["source", "MT one", "reference", "MT two"], ["a b", "x", "y", "z"]]
    assert read(tmp_path, kind, rows) == [("a b", "y")]
    texts = text_of({"bilingual": tmp_path / f"a.{kind}"}).by_system()
    found = {x.request.system: next(x.sentences()).target for x in texts}
    assert found == {"MT one": ["x"], "MT two": ["z"]}


@pytest.mark.parametrize("separator", ",;|\t")
@pytest.mark.parametrize("above", ["", "sep=?\r\n", "en?fr\r\n"])
@pytest.mark.parametrize("rows", [PAIRS, PAIRS[:1], [("a,\nb", "c; d")]])
def test_any_usual_separator_will_do(tmp_path, separator, above, rows):
    path = tmp_path / "a.csv"
    write_rows(path, rows, delimiter=separator)
    path.write_bytes(above.replace("?", separator).encode() + path.read_bytes())
    assert pairs_in({"bilingual": path}) == [(a.replace("\n", " "), b) for a, b in rows]


@pytest.mark.parametrize(
    ("tsv", "last"),
    [
        ('a\tb\n"Ready?" "Yes."\t"好了吗？""好了。"', ('"Ready?" "Yes."', '"好了吗？""好了。"')),
        ('a\tb\nReady? Yes.\t"好了吗？""好了。"', ("Ready? Yes.", '"好了吗？""好了。"')),
        ('a\tb\n"Go, now"\t"Va"', ('"Go, now"', '"Va"')),
        ('"null\tNA\nend"\tfin', ('end"', "fin")),
        ('a\tb\n"he said ""no"""\t"oui"', ('he said "no"', "oui")),
        ('"a"\t"b"\n"c"\t"d"', ("c", "d")),
        ('a\tb\n"two\nlines"\tdeux', ("two lines", "deux")),
        ('a\tb\n"c, d"\t"e, f"\n"g, h"\ti', ("g, h", "i")),
    ],
)
def test_quotes_in_a_tsv_are_text_unless_a_spreadsheet_wrote_them(tmp_path, tsv, last):
    assert pairs_in(saved(tmp_path, {"tsv": tsv}))[-1] == last


def test_each_sheet_of_text_is_a_document(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Please check", "by Monday"])
    for name, pairs in {"one": PAIRS[:2], "hidden": PAIRS, "two": PAIRS[2:]}.items():
        sheet = workbook.create_sheet(name)
        for row in [("en", "fr"), *pairs]:
            sheet.append(row)
    workbook["hidden"].sheet_state = "hidden"
    workbook.save(tmp_path / "a.xlsx")
    placed = text_of({"bilingual": tmp_path / "a.xlsx"}).placed()
    found = [(x.target.id, x.target.line, x.sentence.starts_document) for x in placed]
    assert found == [("one", 2, True), ("one", 3, False), ("two", 2, True)]


def test_a_stray_cell_in_the_far_corner_is_refused_and_takes_no_memory(tmp_path):
    workbook = openpyxl.Workbook()
    for row in PAIRS:
        workbook.active.append(row)
    workbook.active["XFD1048576"] = " "
    workbook.save(tmp_path / "a.xlsx")
    with pytest.raises(InputError, match="not a readable XLSX workbook"):
        pairs_in({"bilingual": tmp_path / "a.xlsx"})


@pytest.mark.parametrize("kind", KINDS)
def test_two_tables_of_one_column_stay_in_step(tmp_path, kind):
    files = {key: tmp_path / f"{key}.{kind}" for key in ("source", "target")}
    write_rows(files["source"], [["English"], ["a, b"], ["c"], ["d"]])
    write_rows(files["target"], [["A"], [], ["D"]])
    assert pairs_in(files) == [("a, b", "A"), ("c", ""), ("d", "D")]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("tsv", "a\tA\nb B\n", "line 2: expected 2 columns, found 1"),
        ("tsv", "a\tA\tx\n", "line 1: .* found 3; `columns`"),
        ("csv", "en,fr\na,A\nb, c,B\n", "line 3: expected 2 columns, found 3"),
        ("csv", "en,fr\nb, c,B\n", "line 2: expected 2 columns, found 3"),
        ("csv", 'a,A\n"b,B\nc,C\n', "line 2: not valid CSV"),
        ("csv", "en,MT one,MT two\na,b,c\n", "several columns for the French text"),
        ("csv", "id,target\n1,A\n", "no column for the English text"),
        ("csv", "1,A\n2,B\n", "line 1: expected 2 columns of text, and one has numbers"),
        ("xlsx", "a,A\n", "not a readable XLSX workbook"),
    ],
)
def test_an_ambiguous_table_is_refused(tmp_path, name, text, message):
    with pytest.raises(InputError, match=message):
        pairs_in(saved(tmp_path, {f"bilingual.{name}": text}))
