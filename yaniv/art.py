"""How a card is drawn, for notebook output and the table alike."""


def card_svg(card: tuple[str, str]) -> str:
    """One card as an SVG picture."""
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="60" height="84"><text y="20">{"".join(card)}</text></svg>'
