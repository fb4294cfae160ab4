"""A link as a QR code."""

import sys
from functools import lru_cache

import segno


@lru_cache(maxsize=1024)
def qr_svg(link: str) -> str:
    """Black on white in any theme, and with no size of its own."""
    code = segno.make_qr(link, error="L", boost_error=False)
    return code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None)


def print_qr(link: str) -> None:
    """Draw it in the terminal, with half blocks if that has them."""
    try:
        "▀".encode(sys.stdout.encoding)
        compact = True
    except UnicodeEncodeError:
        compact = False
    segno.make_qr(link, error="L").terminal(compact=compact, border=2)
