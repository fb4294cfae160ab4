"""A verdict as the reader sees it: what went wrong and on which cards, then hints to open."""

from collections.abc import Sequence
from typing import Any

from yaniv.art import draw_rows
from yaniv.engine.view import View
from yaniv.learn import markup
from yaniv.learn.attempt import Attempt
from yaniv.learn.exercise import Exercise, Report, tidy
from yaniv.learn.marking import Verdict
from yaniv.learn.markup import Panel
from yaniv.rules.cards import JOKER, RANKS, SUITS, Card

MOST_CARDS = 60
MOST_LETTERS = 300
_HEADINGS = {
    "right": (markup.GREEN, "That is right."),
    "not done": (markup.GREY, "Not done yet."),
    "wrong": (markup.AMBER, "Not quite."),
}


def feedback(exercise: Exercise, verdict: Verdict) -> Panel:
    """The output of an exercise's cell."""
    colour, heading = _HEADINGS[verdict.status]
    message = verdict.message
    if verdict.status == "right" and exercise.at_table:
        message = f"{message} Run the chapter's last cell, and the table plays your rule.".strip()
    html, text = markup.paragraph(f"**{heading}** {message}"), f"{heading} {message}".strip()
    if verdict.got:
        rows = _rows(verdict.got, verdict.right)
        facts = _facts(exercise, verdict.got, verdict.right)
        if rows:
            html += markup.image(draw_rows(rows, caption=_numbers(verdict.got)))
        html += markup.listing(facts)
        text += "\n" + facts
    solution = markup.listing(tidy(exercise.solution))
    if verdict.status == "right":
        html += markup.fold("Compare with our solution", solution)
    else:
        html += _hints(exercise.hints) + markup.fold("Show the solution", solution)
    return markup.panel(markup.tinted(colour, html), text)


def _hints(hints: Sequence[str]) -> str:
    """Each hint is folded inside the one before it."""
    html = ""
    for number, hint in reversed(list(enumerate(hints, start=1))):
        html = markup.fold(f"Hint {number} of {len(hints)}", markup.paragraph(hint) + html)
    return html


def _facts(exercise: Exercise, got: Attempt, right: Attempt | None) -> str:
    """The call, what it did, and what it should have done."""
    arguments = ", ".join(map(_brief, got.case.arguments.values()))
    lines = [got.case.label or f"{exercise.name}({arguments})", ""]
    if got.printed:
        lines.append(f"It printed: {_cut(got.printed.strip())}")
    if got.error:
        if got.line():
            lines.append(f"It was on {got.line()}")
        if not got.stopped:
            lines.append(_outcome(got))
    elif isinstance(got.result, Report):
        lines.append(f"What happened: {_cut(got.result)}")
    else:
        lines.append(f"It gave:      {_outcome(got)}")
    if right and not (got.changed and _outcome(got) == _outcome(right)):
        if isinstance(right.result, Report):
            lines.append(f"What should happen: {right.result}")
        else:
            lines.append(f"{'Right error: ' if right.error else 'Right answer:'} {_outcome(right)}")
    if not got.stopped:
        lines += [f"It left {name} as {_brief(value)}" for name, value in got.changed.items()]
    return "\n".join(lines).strip()


def _outcome(attempt: Attempt) -> str:
    if attempt.error:
        kind = type(attempt.error).__name__
        try:
            return _cut(f"{kind}: {attempt.error}".removesuffix(": "))
        except Exception:  # a class of the reader's, with a broken __str__
            return kind
    return _brief(attempt.result)


def _brief(value: Any) -> str:
    if isinstance(value, View):
        return "view"
    if callable(value) and hasattr(value, "__name__"):
        return str(value.__name__)
    try:
        text = repr(value)
    except Exception:  # a class of the reader's, with a broken __repr__
        text = "<>"
    return type(value).__name__ if text.startswith("<") else _cut(text)


def _cut(text: str) -> str:
    return text if len(text) <= MOST_LETTERS else text[:MOST_LETTERS] + "…"


def _numbers(got: Attempt) -> str:
    """The case's numbers, to go under its cards."""
    arguments = got.case.arguments.items()
    return ", ".join(f"{name} = {value}" for name, value in arguments if isinstance(value, int))


def _rows(got: Attempt, right: Attempt | None) -> dict[str, list[Card]]:
    """Every set of cards in the case and in the two results, under its label."""
    things: dict[str, Any] = {}
    for name, value in got.case.arguments.items():
        if isinstance(value, View):
            things |= {"On offer": value.offer, "The hand": value.hand}
        else:
            things[name.replace("_", " ").capitalize()] = value
    if not got.stopped:
        things |= {f"{name.capitalize()} afterwards": v for name, v in got.changed.items()}
    if not got.changed:
        things |= {"It gave": got.result, "Right answer": right.result if right else None}
    rows = {}
    for label, thing in things.items():
        if cards := _cards(thing):
            rows[label] = cards
        elif isinstance(thing, list | tuple) and not thing:
            rows[label] = []
        elif isinstance(thing, list | tuple) and len(thing) <= 4 and any(map(_cards, thing)):
            rows |= {f"{label} [{place}]": _cards(part) for place, part in enumerate(thing)}
        elif isinstance(thing, dict) and len(thing) <= 4 and all(map(_cards, thing.values())):
            rows |= {f"{label} [{key!r}]": _cards(part) for key, part in thing.items()}
    return rows if any(rows.values()) else {}


def _cards(thing: Any) -> list[Card]:
    """The cards that this is, if it is a card or a few of them."""
    items = thing if isinstance(thing, list | tuple) and not _is_card(thing) else [thing]
    if len(items) > MOST_CARDS or not all(map(_is_card, items)):
        return []
    return [Card(*item) for item in items]


def _is_card(thing: Any) -> bool:
    if not isinstance(thing, tuple) or len(thing) != 2:
        return False
    return thing == JOKER or (thing[0] in RANKS and thing[1] in SUITS)
