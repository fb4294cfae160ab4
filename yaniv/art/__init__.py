"""How a card is drawn, once, for notebook output and the table alike.

A card is any (rank, suit) pair, and the joker is `("Jk", "")`. Every drawing is plain SVG with no
ids, scripts or outside files, and the same arguments always give the same text.
"""

from yaniv.art.faces import back_svg, card_svg
from yaniv.art.picture import Picture
from yaniv.art.rows import draw, draw_rows
from yaniv.art.table import draw_table

__all__ = ["Picture", "back_svg", "card_svg", "draw", "draw_rows", "draw_table"]
