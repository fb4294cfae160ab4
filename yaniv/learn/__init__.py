"""The course: predictions, checked exercises, hints and solutions.

A chapter calls `open_lesson`. The other names are for writing a lesson: see docs/extending.md.
"""

from yaniv.learn.exercise import (
    ACE_AS_ONE,
    LESS_THAN,
    TEN_WITH_JACK,
    Case,
    Exercise,
    Mistake,
    any_order,
    card,
    hand,
)
from yaniv.learn.lesson import Edit, Lesson, open_lesson
from yaniv.learn.prediction import Prediction

__all__ = [
    "ACE_AS_ONE",
    "LESS_THAN",
    "TEN_WITH_JACK",
    "Case",
    "Edit",
    "Exercise",
    "Lesson",
    "Mistake",
    "Prediction",
    "any_order",
    "card",
    "hand",
    "open_lesson",
]
