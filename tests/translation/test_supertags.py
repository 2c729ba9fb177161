import json
import tarfile

import pytest

from lexchoice.errors import InputError
from lexchoice.translation.supertags.spelling import plain_words
from lexchoice.translation.supertags.tagger import Tagger
from lexchoice.translation.supertags.training import evaluate_tagger, train_tagger
from lexchoice.translation.supertags.treebanks import read_documents, read_treebank
from tests.text import write_lines

NOUN = "(S (NP-SBJ (PRP We)) (VP (VBP want) (NP (DT the) (NN {}))) (. .))"
VERB = "(SQ (MD Can) (NP-SBJ (PRP we)) (VP (VB {}) (NP (PRP it))) (. ?))"


def read(folder, form, *lines):
    return read_documents(write_lines(folder / "bank", lines), form)[0]


@pytest.mark.parametrize(
    ("tree", "expected"),
    [
        (NOUN, "NP(N@) S(NP!,VP(V@,NP!)) NP(D@,NP*) NP(N@) Punct@"),
        (VERB, "SQ(V@,SQ*) NP(N@) SQ(NP!,VP(V@,NP!)) NP(N@) Punct@"),
        (
            "( (S (NP-SBJ-1 (PRP I)) (VP (VBD was) (VP (VBN seen) (NP (-NONE- *-1))"
            " (NP-TMP (NN today)) (PP (IN by) (NP (NNP Kim)))))))",
            "NP(N@) VP(V@,VP*) S(NP!,VP(V@)) VP(VP*,NP(N@)) VP(VP*,PP(P@,NP!)) NP(N@)",
        ),
        (
            "(ROOT (NP (NP (NN tea)) (CC and) (NP (JJ hot) (NN milk))))",
            "NP(N@) NP(NP*,CC@,NP!) NP(A@,NP*) NP(N@)",
        ),
        (
            "(SBARQ (WHADVP (WRB Where)) (SQ (VBZ is) (NP-SBJ (PRP it))) (. ?))",
            "WHADVP(Ad@) SBARQ(WHADVP!,SQ(V@,NP!)) NP(N@) Punct@",
        ),
    ],
)
def test_each_word_gets_its_elementary_tree(tmp_path, tree, expected):
    assert read(tmp_path, "trees", *tree.split(" "))[0]["ltag"] == expected.split()


def test_markup_and_surplus_brackets_cost_no_tree(tmp_path):
    found = read(tmp_path, "trees", "( (CODE <TURN>))", "(NP (NN a))))", "(NP (NN b) (SU /))")
    assert [(x["word"], x["pos"]) for x in found] == [(["a"], ["NN"]), (["b", "/"], ["NN", "."])]


def test_a_no_break_space_may_indent_or_stay_in_a_word(tmp_path):
    assert read(tmp_path, "trees", "(NP", "\u00a0 (CD 10\u00a0000))")[0]["word"] == ["10\u00a0000"]


def test_both_notations_of_ccg_become_one(tmp_path):
    rows = [("the", "np/n"), ("ice~cream", "n"), ("is", "(s:dcl\\np:thr)/pp")]
    (pmb,) = read(tmp_path, "pmb", "# tok\ta", *(f"{w}\t.\t.\t.\t{c}" for w, c in rows), "", "")
    line = "the|DT|NP[nb]/N ice|NN|N/N cream|NN|N is|VBZ|(S[dcl]\\NP[thr])/PP"
    (stagged,) = read(tmp_path, "stagged", line)
    assert pmb == {"word": stagged["word"], "ccg": stagged["ccg"]}


@pytest.mark.parametrize(
    ("form", "lines", "message"),
    [
        ("trees", ["(NP (NN a))", "(NP (NN b)", "(NP (NN c))"], "line 2: .* lacks a closing"),
        ("trees", ["(NP (NN a b))"], "line 1: 'b' does not fit"),
        ("trees", ["", "plain text"], "line 2: 'plain' does not fit"),
        ("trees", ["(X " * 2000], "line 1"),
        ("pmb", ["a\ta\ta\ta\tn", "b b b b n"], "line 2: expected tab-separated"),
        ("stagged", ["a|DT|N b|NN"], r"line 1: 'b\|NN' does not have"),
        ("stagged", [""], "no sentences"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, form, lines, message):
    with pytest.raises(InputError, match=f"bank.*{message}"):
        read(tmp_path, form, *lines)


def test_whole_files_of_an_archive_are_held_out(tmp_path):
    with tarfile.open(tmp_path / "bank.tar.gz", "w:gz") as archive:
        archive.add(write_lines(tmp_path / "README", ["No trees (here"]), "README")
        for n in range(20):
            archive.add(write_lines(tmp_path / "file", [NOUN.format(n)] * 2), f"a/{n:02}.mrg")
    files = {"train": tmp_path / "bank.tar.gz", "treebank": tmp_path / "out"}
    read_treebank(**files, form="trees")
    found = {
        k: [x["word"][3] for x in v] for k, v in json.loads(files["treebank"].read_text()).items()
    }
    assert (found["dev"], found["test"], len(found["train"])) == (["5"] * 2, ["15"] * 2, 36)
    files["train"].write_bytes(files["train"].read_bytes()[:300])
    with pytest.raises(InputError, match="truncated or damaged"):
        read_treebank(**files, form="trees")


def test_the_treebanks_tokens_and_ours_are_spelled_alike():
    ours, theirs = ['"', "i", "can", "'t", "(", "7"], ["``", "I", "ca", "n’t", "-LRB-", "3"]
    assert plain_words(ours) == plain_words(theirs)


def test_the_tagger_tells_noun_from_verb_in_any_case(tmp_path):
    trees = [form.format(word) for form in (NOUN, VERB) for word in ("book", "ship", "watch")]
    bank, tagger = tmp_path / "bank", tmp_path / "tagger"
    read_treebank(train=write_lines(tmp_path / "trees", trees * 70), treebank=bank, form="trees")
    train_tagger(
        treebanks=[bank],
        tagger=tagger,
        repeats=[2],
        epochs=8,
        size=24,
        checkpoint=tagger.with_name("checkpoint"),
        threads=1,
    )
    lines = ["WE WANT THE BOOK .", "", "can we book it ?"]
    tags = Tagger.load(tagger).tag(list(map(str.split, lines)))["pos"]
    assert list(map(" ".join, tags)) == ["PRP VBP DT NN .", "", "MD PRP VB PRP ."]
    splits = json.loads(bank.read_text())
    splits["dev"][0]["pos"][0] = "wrong"
    bank.write_text(json.dumps(splits))
    evaluate_tagger(
        tagger=tagger, treebanks=[bank], accuracy=tmp_path / "out", names=["a"], threads=1
    )
    rows = {(x["split"], x["layer"]): x for x in json.loads((tmp_path / "out").read_text())}
    assert (rows["dev", "pos"]["all"], rows["dev", "pos"]["words"]) == ([124, 125], [99, 100])
