"""A chapter's lesson: what its notebook calls, and what its tests read."""

import inspect
import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

from yaniv.engine.game import Game
from yaniv.learn import lessons
from yaniv.learn.exercise import Exercise
from yaniv.learn.feedback import feedback
from yaniv.learn.marking import mark
from yaniv.learn.markup import Panel
from yaniv.learn.notebook import prepare_notebook
from yaniv.learn.prediction import Prediction


@dataclass(frozen=True)
class Edit:
    """A change that a reader could make to the cell that builds `name`, for the book's tests.

    `at_table` gives something about the closing table's game that the change has to alter.
    """

    name: str
    old: str
    new: str
    at_table: Callable[[Game], object]


@dataclass(frozen=True, repr=False)
class Lesson:
    """A chapter's predictions and exercises. Their code may use the names in `given`."""

    predictions: Sequence[Prediction]
    exercises: Sequence[Exercise]
    edits: Sequence[Edit] = ()
    given: Mapping[str, Any] = field(default_factory=dict)

    def predict(self, name: str) -> Panel:
        """Ask a question, with its answer folded away."""
        for prediction in self.predictions:
            if prediction.name == name:
                return prediction.show()
        names = ", ".join(prediction.name for prediction in self.predictions)
        raise LookupError(f"This chapter has no prediction called {name!r}. It has: {names}.")

    def check(self, answer: Any) -> Panel:
        """Check the answer to an exercise, and show how it did."""
        exercise = self._exercise_for(answer)
        return feedback(exercise, mark(exercise, answer, self.given))

    def solved(self, answer: Any) -> bool:
        """Does this answer pass its check?"""
        return mark(self._exercise_for(answer), answer, self.given).status == "right"

    def __repr__(self) -> str:
        return f"<Lesson with the exercises {', '.join(e.name for e in self.exercises)}>"

    def _exercise_for(self, answer: Any) -> Exercise:
        """The exercise whose name the calling cell has given to this answer."""
        cell = inspect.currentframe()
        while cell and cell.f_globals is globals():
            cell = cell.f_back
        names = cell.f_globals if cell else {}
        bound = [e for e in self.exercises if e.name in names and names[e.name] is answer]
        named = [e for e in self.exercises if e.name == getattr(answer, "__name__", None)]
        if len(bound) > 1 and cell:  # two answers that are both `...`, say
            bound = [e for e in bound if e.name in cell.f_code.co_names] or bound
        if not bound and not named:
            wanted = ", ".join(exercise.name for exercise in self.exercises)
            raise LookupError(
                "Give check the name of your answer, with no brackets after it, "
                f"and keep the name that the exercise came with: {wanted}."
            )
        return (bound or named)[0]


def lesson_keys() -> list[str]:
    """The chapters that have a lesson."""
    return [module.name for module in pkgutil.iter_modules(lessons.__path__) if not module.ispkg]


def open_lesson(key: str) -> Lesson:
    """The lesson of a chapter, such as "cards". It also gets the notebook ready for a learner."""
    if key not in lesson_keys():
        raise LookupError(f"There is no lesson {key!r}. There are: {', '.join(lesson_keys())}.")
    prepare_notebook()
    lesson: Lesson = import_module(f"{lessons.__name__}.{key}").LESSON
    return lesson
