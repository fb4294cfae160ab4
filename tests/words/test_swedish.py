"""Every sentence for a player has its Swedish, with the same blanks."""

import ast
from pathlib import Path
from string import Formatter

import pytest

import yaniv
from yaniv.words import Phrase
from yaniv.words.swedish import SWEDISH

# These hold the reader's program, which is in English, and has an `IllegalMove` of its own.
READERS = ("models", "lessons")
TREES = {
    path: ast.parse(path.read_text(encoding="utf-8"))
    for path in Path(yaniv.__file__).parent.rglob("*.py")
    if not set(READERS) & set(path.relative_to(Path(yaniv.__file__).parent).parts)
}


def speakers():
    """The names of `Phrase`, `Refusal` and all that inherits from them."""
    classes = [n for tree in TREES.values() for n in ast.walk(tree) if isinstance(n, ast.ClassDef)]
    names, known = {"Phrase", "Refusal"}, 0
    while known < len(names):
        known = len(names)
        names |= {c.name for c in classes if names & {getattr(b, "id", "") for b in c.bases}}
    return names


def sentences():
    names = speakers()
    for path, tree in TREES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in names and node.args:
                yield path.name, node.args[0]


def blanks(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


def has_words(sentence):
    return any(char.isalpha() for text, *_ in Formatter().parse(sentence) for char in text)


def test_every_sentence_has_swedish():
    english = {
        (file, node.value)
        for file, node in sentences()
        if isinstance(node, ast.Constant) and has_words(node.value)
    }
    assert len(english) > 100
    assert [(file, text) for file, text in sorted(english) if text not in SWEDISH] == []


def test_no_sentence_is_an_f_string():
    """An f-string would have no translation, and a name in it would be searched for blanks."""
    assert [(f, node.lineno) for f, node in sentences() if isinstance(node, ast.JoinedStr)] == []


def test_a_translation_keeps_the_blanks():
    assert [english for english, sv in SWEDISH.items() if blanks(english) != blanks(sv)] == []


@pytest.mark.parametrize(
    ("blank", "value", "english", "swedish"),
    [
        ("card", ("A", "c"), "the ace of clubs", "klöver ess"),
        ("name", ("Jk", ""), "joker", "joker"),
        (
            "cards",
            [("8", "h"), ("K", "d")],
            "the 8 of hearts and the king of diamonds",
            "hjärter 8 och ruter kung",
        ),
        ("short", [("10", "s"), ("Jk", "")], "10♠ Jk", "10♠ Jk"),
        ("ranks", "Q", "queens", "damer"),
        ("words", 3, "three", "tre"),
        ("words", 12, "12", "12"),
        ("signed", -10, "−10", "−10"),
        ("list", ["A", "{B}", "C"], "A, {B} and C", "A, {B} och C"),
    ],
)
def test_blanks_are_filled_in_each_language(blank, value, english, swedish):
    phrase = Phrase("{it:" + blank + "}", it=value)
    assert (phrase.say("en"), phrase.say("sv")) == (english, swedish)


def test_a_blank_can_be_all_that_str_format_allows():
    details = {"card": yaniv.Card("8", "h"), "width": 3}
    assert str(Phrase("{{{card.rank!r}}} {width:>{width}}", **details)) == "{'8'}   3"
    assert str(Phrase("{{{width:03}}}", **details)) == "{003}"
