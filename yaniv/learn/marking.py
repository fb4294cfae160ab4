"""Deciding whether an answer is right and, if it is not, what to say about it."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from yaniv.learn.attempt import Attempt, attempt
from yaniv.learn.exercise import Exercise, define
from yaniv.learn.unfinished import is_unfinished

NOT_DONE = "Write your code in the cell, then run it again."
PRINTS = (
    "It prints its answer, but does not return it. `print` shows a value to you; "
    "`return` hands it to the code that asked. Use `return`."
)
NO_RETURN = "It returns nothing here, which Python calls `None`. Is a `return` missing?"
CHANGES = (
    "It changes the `{name}` that it was given, so whoever asked is left with a different one. "
    "Leave `{name}` as it is, and work on a copy: `list({name})` makes one."
)
ENDLESS = "It was still running when it was stopped. Look for a loop that never ends."
RECURSION = "It calls itself again and again, and never gets to an answer."
RAISES = "It stopped with an error."
NOT_A_FUNCTION = "`{name}` has to be a function, made with `def`."
ARGUMENTS = "It has to take {count}. Start it with `def {name}({names}):`."
WRONG_KIND = "It gives {got}, and the answer has to be {right}."
WRONG = "It is right on {passed} of the {cases} cases. Here is one where it is not."
ALL_WRONG = "Here is a case where it goes wrong."

_KINDS: dict[Any, str] = {
    bool: "`True` or `False`",
    int | float: "a number",
    str: "a string",
    list | tuple: "a list or a tuple",
}


@dataclass(frozen=True)
class Verdict:
    """How an answer did. A wrong one comes with the attempt that shows it, and the solution's."""

    status: Literal["right", "not done", "wrong"]
    message: str = ""
    got: Attempt | None = None
    right: Attempt | None = None


def mark(exercise: Exercise, answer: Any, given: Mapping[str, Any]) -> Verdict:
    """Try an answer on every case. `given` are the extra names that the lesson's code may use."""
    verdict = _mark_behaviour(exercise, answer, given) if answer is not ... else None
    if verdict and (verdict.status == "right" or not is_unfinished(answer, exercise.starter)):
        return verdict
    return Verdict("not done", NOT_DONE)


def _mark_behaviour(exercise: Exercise, answer: Any, given: Mapping[str, Any]) -> Verdict:
    if message := _cannot_be_called(exercise, answer):
        return Verdict("wrong", message)
    attempts = _try_all(exercise, answer)
    if attempts[-1].stopped:
        return Verdict("wrong", ENDLESS, attempts[-1])
    solution = define(exercise.name, exercise.solution, given)
    rights = attempts if exercise.judge else _try_all(exercise, solution)
    if rights[-1].stopped:
        return Verdict("wrong", "The check was interrupted. Run the cell again.")
    faults = [
        (got, right, fault)
        for got, right in zip(attempts, rights, strict=True)
        if (fault := _fault(exercise, got, right)) is not None
    ]
    if not faults:
        return Verdict("right", exercise.praise)
    got, right, fault = faults[0]
    tally = WRONG if len(faults) < len(attempts) else ALL_WRONG
    message = (
        _habit(exercise, got, right)
        or _known_mistake(exercise, attempts, got, right, given)
        or fault
        or tally.format(passed=len(attempts) - len(faults), cases=len(attempts))
    )
    return Verdict("wrong", message, got, None if exercise.judge else right)


def _try_all(exercise: Exercise, answer: Any) -> list[Attempt]:
    attempts = []
    for case in exercise.cases:
        attempts.append(attempt(exercise, answer, case))
        if attempts[-1].stopped:
            break
    return attempts


def _cannot_be_called(exercise: Exercise, answer: Any) -> str:
    if exercise.probe:
        return ""
    if not callable(answer):
        return NOT_A_FUNCTION.format(name=exercise.name)
    names = max((list(case.arguments) for case in exercise.cases), key=len)
    try:
        inspect.signature(answer).bind(*names)
    except TypeError:
        count = {0: "no arguments", 1: "one argument"}.get(len(names), f"{len(names)} arguments")
        return ARGUMENTS.format(count=count, name=exercise.name, names=", ".join(names))
    except ValueError:  # some built-in functions do not tell what they take
        pass
    return ""


def _fault(exercise: Exercise, got: Attempt, right: Attempt) -> str | None:
    """None if the attempt is right. Otherwise what is wrong, or "" if the results say it all."""
    if got.changed:
        return ""
    if exercise.judge and not got.error:
        try:
            return exercise.judge(got.result, *got.case.arguments.values())
        except Exception:  # the result is not even the kind of thing that the judge looks at
            return NO_RETURN if got.result is None else "It gives the wrong kind of thing."
    if not exercise.judge and _alike(exercise, got, right):
        return None
    if got.error:
        return RECURSION if isinstance(got.error, RecursionError) else RAISES
    if right.error:
        return ""
    if got.result is None:
        return NO_RETURN
    kinds = _kind(got.result), _kind(right.result)
    if all(kinds) and kinds[0] != kinds[1] and not exercise.probe:
        return WRONG_KIND.format(got=kinds[0], right=kinds[1])
    return ""


def _kind(value: Any) -> str:
    if hasattr(value, "suit"):
        return "one card"
    return next((name for kind, name in _KINDS.items() if isinstance(value, kind)), "")


def _alike(exercise: Exercise, got: Attempt, other: Attempt) -> bool:
    """Did both give the same, or raise the same? A class made in a cell is known by its name."""
    if got.error or other.error:
        return type(other.error).__name__ in (kind.__name__ for kind in type(got.error).__mro__)
    return _holds(exercise.same, got.result, other.result)


def _holds(test: Callable[[Any, Any], bool], got: Any, right: Any) -> bool:
    """The reader's result may be anything at all. One that a test cannot even look at fails it."""
    try:
        return bool(test(got, right))
    except Exception:
        return False


def _habit(exercise: Exercise, got: Attempt, right: Attempt) -> str:
    """The two mistakes that can be made in any exercise."""
    if got.changed:
        return CHANGES.format(name=next(iter(got.changed)))
    wants_a_result = exercise.judge or right.result is not None
    return PRINTS if got.printed and got.result is None and not got.error and wants_a_result else ""


def _known_mistake(
    exercise: Exercise,
    attempts: Sequence[Attempt],
    got: Attempt,
    right: Attempt,
    given: Mapping[str, Any],
) -> str:
    for mistake in exercise.mistakes:
        wrong = define(exercise.name, mistake.code, given)
        if all(_alike(exercise, a, attempt(exercise, wrong, a.case)) for a in attempts):
            return mistake.message
    for mistake in exercise.mistakes:
        if mistake.when and not got.error and _holds(mistake.when, got.result, right.result):
            return mistake.message
    return ""
