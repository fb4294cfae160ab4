"""A question that the reader answers before seeing the answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from textwrap import dedent

from yaniv.art import draw_rows
from yaniv.learn import markup
from yaniv.learn.markup import Panel
from yaniv.rules.cards import Card


@dataclass(frozen=True)
class Prediction:
    """A question with a few choices. Nothing is given away until one of them is opened.

    `choices` maps each choice to a remark for whoever picks it, and `why` follows any choice.
    If there is `code`, the book's tests run it in the chapter and compare it with the `answer`.
    """

    name: str
    question: str
    choices: Mapping[str, str]
    answer: str
    why: str
    code: str = ""
    cards: Mapping[str, str | int | Sequence[Card]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.answer not in self.choices:
            raise ValueError(f"The answer to {self.name!r} is not one of its choices.")
        object.__setattr__(self, "code", dedent(self.code).strip())

    def show(self) -> Panel:
        """The question, as a cell's output."""
        parts = [markup.paragraph(f"**Predict.** {self.question}")]
        if self.cards:
            parts.append(markup.image(draw_rows(self.cards)))
        if self.code:
            parts.append(markup.listing(self.code))
        parts.append(markup.paragraph("Make up your mind, then open your answer."))
        parts += [markup.fold(choice, self._reply(choice)) for choice in self.choices]
        lines = [f"Predict. {self.question}", self.code, *(f"- {c}" for c in self.choices)]
        text = "\n".join(filter(None, lines))
        return markup.panel(markup.tinted(markup.BLUE, "".join(parts)), text)

    def _reply(self, choice: str) -> str:
        right = choice == self.answer
        verdict = "**Right.**" if right else "**Not this time.**"
        answer = "" if right else f"The answer: {self.answer.rstrip('.')}."
        paragraphs = [f"{verdict} {self.choices[choice]}", answer, self.why]
        body = "".join(map(markup.paragraph, paragraphs))
        return markup.tinted(markup.GREEN if right else markup.AMBER, body)
