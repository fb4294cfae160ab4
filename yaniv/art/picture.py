"""A picture with its description, and text that is safe to put in one."""

import unicodedata
from dataclasses import dataclass

FELT, CHALK = "#17603f", "#fff"
_FONT = "system-ui,Segoe UI,Roboto,Helvetica,Arial,sans-serif"
# Controls, lone surrogates and these marks either break XML or turn the text around them.
_UNSAFE = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufffe\uffff")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


@dataclass(frozen=True, repr=False)
class Picture:
    """A drawing. A notebook shows `svg`; anything that cannot show it gets `text`."""

    svg: str
    text: str

    def _repr_svg_(self) -> str:
        return self.svg

    def __repr__(self) -> str:
        return self.text


def tidy(text: object) -> str:
    r"""Any text as one line, without the characters that SVG cannot hold.

    >>> tidy("Ann\n\x00 Berg")
    'Ann Berg'
    """
    kept = (
        " " if letter in _UNSAFE or unicodedata.category(letter) in ("Cc", "Cs") else letter
        for letter in str(text)
    )
    return " ".join("".join(kept).split())


def _letter_width(letter: str) -> int:
    """Hundredths of the type size. On the wide side, since the reader's font is not known."""
    if letter in " .,:;!'|ijlI":
        return 31
    if letter in "frt()-":
        return 42
    if letter in "mwMW@%…—" or letter >= "\u2190":
        return 105
    return 74 if letter.isupper() or letter in "<>&#+=−" else 60


def text_width(text: str, size: int, *, bold: bool = True) -> int:
    """About how wide `text` is when set in `size`. Bold letters take an eighth more."""
    return -(-sum(map(_letter_width, text)) * size * (9 if bold else 8) // 800)


def fit(text: object, size: int, room: int, *, bold: bool = True) -> str:
    """One line of `text`, cut short if it is wider than `room`.

    >>> fit("Ann", 16, 90), fit("Ann-Charlotte Berg", 16, 90)
    ('Ann', 'Ann-Ch…')
    """
    line = tidy(text)
    if text_width(line, size, bold=bold) <= room:
        return line
    line = line[: room * 4 // size]
    while line and text_width(line + "…", size, bold=bold) > room:
        line = line[:-1]
    return line.rstrip() + "…"


def wrap(text: str, size: int, room: int, most: int = 4, *, bold: bool = True) -> list[str]:
    """`text` broken between words into at most `most` lines."""
    lines: list[str] = []
    for word in tidy(text).split():
        fits = lines and text_width(f"{lines[-1]} {word}", size, bold=bold) <= room
        if fits or len(lines) == most:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return [fit(line, size, room, bold=bold) for line in lines]


def label(
    text: object,
    x: int,
    y: int,
    *,
    size: int,
    room: int,
    fill: str = CHALK,
    centred: bool = False,
    bold: bool = True,
) -> str:
    """A line of text as SVG, cut to fit `room`."""
    style = ' text-anchor="middle"' * centred + ' font-weight="600"' * bold
    words = fit(text, size, room, bold=bold).translate(_ENTITIES)
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{fill}"{style}>{words}</text>'


def svg(width: int, height: int, shapes: str, description: str) -> str:
    """A whole SVG document."""
    font = f' font-family="{_FONT}"' if "<text" in shapes else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" role="img"'
        f' aria-label="{tidy(description).translate(_ENTITIES)}"{font}>{shapes}</svg>'
    )
