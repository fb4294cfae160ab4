"""Every exercise of every chapter: right answers pass, and wrong ones are told why."""

import pytest

from tools.notebooks import chapters, lesson_key
from yaniv.learn import ACE_AS_ONE, LESS_THAN, TEN_WITH_JACK, marking, open_lesson
from yaniv.learn.exercise import define, tidy
from yaniv.learn.feedback import feedback

LESSONS = {path.stem: open_lesson(lesson_key(path)) for path in chapters()}
each_exercise = pytest.mark.parametrize(
    ("lesson", "exercise"),
    [
        pytest.param(lesson, exercise, id=f"{chapter}-{exercise.name}")
        for chapter, lesson in LESSONS.items()
        for exercise in lesson.exercises
    ],
)


def mark(lesson, exercise, code):
    verdict = marking.mark(exercise, define(exercise.name, code, lesson.given), lesson.given)
    assert verdict.message in repr(feedback(exercise, verdict))
    return verdict


@each_exercise
def test_the_solution_passes_and_so_do_answers_written_differently(lesson, exercise):
    assert exercise.also_right
    for code in (exercise.solution, *exercise.also_right):
        verdict = mark(lesson, exercise, code)
        assert verdict.status == "right", f"{code}\n{feedback(exercise, verdict)!r}"


@each_exercise
def test_each_likely_mistake_gets_its_own_message(lesson, exercise):
    assert exercise.mistakes
    for mistake in exercise.mistakes:
        verdict = mark(lesson, exercise, mistake.code)
        assert (verdict.status, verdict.message) == ("wrong", mistake.message), mistake.code


@each_exercise
def test_there_are_hints_to_take_one_at_a_time(lesson, exercise):
    assert len(exercise.hints) >= 2


@each_exercise
def test_printing_and_changing_the_hand_are_noticed(lesson, exercise):
    name, solution = exercise.name, tidy(exercise.solution)
    if exercise.probe or exercise.changes_arguments:
        assert mark(lesson, exercise, f"{name} = None").status == "wrong"
        return
    wrapped = f"{solution}\nright = {name}\ndef {name}(*arguments):\n    got = right(*arguments)\n"
    assert mark(lesson, exercise, wrapped + "    print(got)").message == marking.PRINTS
    arguments = [value for case in exercise.cases for value in case.arguments.values()]
    if any(isinstance(value, list) and value for value in arguments):
        empties = "    [a.clear() for a in arguments if isinstance(a, list)]\n    return got"
        assert mark(lesson, exercise, wrapped + empties).message.startswith("It changes the")


@pytest.mark.parametrize("message", [LESS_THAN, ACE_AS_ONE, TEN_WITH_JACK], ids=["<", "ace", "10"])
def test_the_classic_mistakes_are_looked_for(message):
    exercises = [exercise for lesson in LESSONS.values() for exercise in lesson.exercises]
    assert any(message in m.message for exercise in exercises for m in exercise.mistakes)
