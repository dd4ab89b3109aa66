"""Another way to the same place: other look-ups that show what the turn needs, and other steps between folders."""

import math
from dataclasses import replace
from typing import Any

from bfcl_synth.bfcl.results import to_data
from bfcl_synth.core.records import Execution, leaves
from bfcl_synth.domains.kit.evidence import Text
from bfcl_synth.families.multi_turn.checks.played import Made, Played, canonical
from bfcl_synth.families.multi_turn.checks.words.answers import gives

_SUBJECTS = ("file_name", "file_name1", "file_name2", "stocks")
_SHOWS_ALL_OF_ITS_SUBJECT = ("cat", "get_stock_info")


def rerouted(played: Played) -> Played:
    """With the teacher's own calls as the turn's ground truth, if they do its work by another route."""
    if _is_on_the_route(played) or (chosen := _chosen(played)) is None:
        return played
    task, turn, start = played.task, played.turn, played.turn
    while start and not task.ground_truth[start - 1]:  # Look-ups on a blocked turn are a start on this one.
        start -= 1
    if any(made.turn < start and made.execution.traits.draws for made in chosen):
        return played
    walked = (it for it in played.history if it in chosen or (it.execution.builtin == "cd" and not it.execution.failed))
    runs = _without_loops([it.execution for it in walked if it.turn >= start], played.end.directory)
    if not runs:
        return played
    truth = list(played.truth)
    truth[turn] = replace(played.expected, executions=runs, directory=played.end.directory)
    gates = task.meta.gates and [[] if at == turn else it for at, it in enumerate(task.meta.gates)]
    task = replace(task, meta=task.meta.model_copy(update={"gates": gates}))
    return replace(played, truth=truth, task=task, botched=_botched(played, chosen))


def _botched(played: Played, chosen: set[Made]) -> list[Execution]:
    """Tries at a step that it did without, with its numbers but another result, which nothing then used."""
    skipped = [
        _numbers(run) for run, match in zip(played.expected.executions, played.matches, strict=True) if not match
    ]
    used = [number for it in played.made for number in _numbers(it.execution)]
    spare = (it.execution for it in played.extras if it not in chosen and not it.execution.failed)
    tries = (run for run in spare if not run.traits.acts and _numbers(run) and _numbers(run) in skipped)
    return [run for run in tries if not any(_is_near(it, number) for it in _figures(run) for number in used)]


def _numbers(run: Execution) -> list[float]:
    return sorted(value for _, value in run.call.values() if type(value) in (int, float))


def _figures(run: Execution) -> list[float]:
    return [it for it in leaves(to_data(run.result)) if type(it) in (int, float)]


def _is_near(one: float, other: float) -> bool:
    """But for its sign and its rounding."""
    return max(abs(one), abs(other)) < 1e100 and math.isclose(abs(one), abs(other), rel_tol=2e-3, abs_tol=0.011)


def _is_on_the_route(played: Played) -> bool:
    expected = played.expected.executions
    in_files = [run for run in expected if run.directory]
    before = next((it.directory for it in reversed(played.truth[: played.turn]) if it.executions), None)
    starts_elsewhere = bool(in_files) and before not in (None, in_files[0].directory)
    if in_files and in_files[-1].builtin == "cd":  # Going there is the request, so no other end will do.
        return not starts_elsewhere or played.end.directory != played.expected.directory
    return (
        played.end.directory == played.expected.directory
        and not starts_elsewhere
        and all(made or run.builtin == "cd" for run, made in zip(expected, played.matches, strict=True))
        and not played.unseen
    )


def _chosen(played: Played) -> set[Made] | None:
    """The calls that do the work of the expected ones. None if any is undone, or a write did not wait for its check."""
    chosen, checks = set[Made](), list[Made]()
    for at, (wanted, match) in enumerate(zip(played.expected.executions, played.matches, strict=True)):
        if wanted.builtin == "cd":
            continue
        found = [match] if match else _stand_ins(played, at)
        if not found and not played.task.leeway(played.turn, at).optional:
            return None
        if wanted.traits.acts and any(made.step <= check.step for made in found for check in checks):
            return None
        checks += found if at in played.task.gates(played.turn) else ()
        chosen.update(found)
    return chosen


def _stand_ins(played: Played, at: int) -> list[Made]:
    wanted = played.expected.executions[at]
    if wanted.traits.acts or wanted.traits.draws:
        return []
    looks = [it for it in played.history if not (it.execution.failed or it.execution.traits.acts)]
    if not any(run.traits.acts for run in played.expected.executions):  # Only its own can be its ground truth.
        looks.sort(key=lambda it: it.turn < played.turn)
    if wanted.tool.api == "MathAPI":
        return [it for it in looks if it.turn == played.turn and _comes_to_the_same(it.execution, wanted)][:1]
    # What was read before a change to its class may no longer hold.
    changes = (it for it in played.history if it.turn < played.turn and it.execution.changed)
    since = max((it.step for it in changes if it.execution.tool.api == wanted.tool.api), default=-1)
    names, needed = (wanted.call.name, *wanted.traits.equivalents), _needed(played, at)
    kin = [it for it in looks if it.execution.call.name in names and (needed or it.step > since)]
    kin = [it for it in kin if it.execution.tool != wanted.tool or _asks_the_same(played, at, it.execution)]
    if subjects := _subjects(wanted):
        kin = [it for it in kin if it.execution.directory == wanted.directory and subjects & _subjects(it.execution)]
        if "stocks" in wanted.call.arguments and subjects.difference(*(_subjects(it.execution) for it in kin)):
            return []  # That a stock which was left out would not have been listed is luck.
        whole = [it for it in kin if it.execution.builtin in _SHOWS_ALL_OF_ITS_SUBJECT]
        if found := _covering([(it, _subjects(it.execution)) for it in whole], subjects):
            return found
    values = needed or {part for it in leaves(to_data(wanted.result)) for part in str(it).splitlines() if part}
    if not values:  # Only a listing of everything shows that there is nothing.
        return [it for it in kin if not it.execution.call.arguments][:1]
    return _covering([(it, {value for value in values if _shows(it.execution, value)}) for it in kin], values)


def _asks_the_same(played: Played, at: int, run: Execution) -> bool:
    """Of a call of the same function. A wrong distance or date can give the right result by chance."""
    wanted, near = played.expected.executions[at], played.task.leeway(played.turn, at).within or {}
    ours, theirs = (canonical(it.call, it.tool).arguments for it in (wanted, run))

    def agrees(key: str, value: Any, given: Any) -> bool:
        if type(value) not in (int, float):
            return not isinstance(value, str) or value.casefold() == str(given).casefold()
        is_open = key not in near and not _said(played).has(value)  # Such as the far end of "over $200".
        return is_open or (type(given) in (int, float) and _is_near(value, given))

    return all(
        agrees(key, it, theirs.get(key)) for key, it in ours.items() if key not in (*_SUBJECTS, *run.traits.free)
    )


def _said(played: Played) -> Text:
    return Text("\n".join(map(played.task.english, range(played.turn + 1))))


def _needed(played: Played, at: int) -> set[str]:
    """What the turn takes from a look-up. Nothing, if it decides what is done: all of it then counts."""
    task, (wanted, *later) = played.task, played.expected.executions[at:]
    if at in task.gates(played.turn):
        return set()
    said, shown = _said(played), Text.of_result(wanted)
    passed = (value for run in later for _, value in run.call.values() if value not in ("", None))
    used = {str(value) for value in passed if not isinstance(value, bool) and shown.has(value) and not said.has(value)}
    return used | {answer for answer in task.answers(played.turn) if _shows(wanted, answer)}


def _shows(run: Execution, value: str) -> bool:
    return gives(" ; ".join(map(str, leaves(to_data(run.result), keys=True))).replace(",", ", "), value)


def _subjects(run: Execution) -> set[Any]:
    return {value for key, value in run.call.values() if key in _SUBJECTS or run.builtin == "get_stock_info"}


def _covering(options: list[tuple[Made, set[Any]]], wanted: set[Any]) -> list[Made]:
    """The first that show all of it between them, or none."""
    found, left = [], set(wanted)
    for made, shown in options:
        found += [made] if shown & left else []
        left -= shown
    return [] if left else found


def _comes_to_the_same(run: Execution, wanted: Execution) -> bool:
    """A fraction will do for a percentage. The reply is held to the exact answer."""
    if run.tool.api != wanted.tool.api:
        return False
    ours, theirs = (to_data(it.result) for it in (wanted, run))
    given = theirs.get("result") if isinstance(theirs, dict) else None
    scales = (1, 100) if (wanted.builtin, run.builtin) == ("percentage", "divide") else (1,)
    return isinstance(given, int | float) and any(_is_near(ours["result"], given * it) for it in scales)


def _without_loops(runs: list[Execution], end: str) -> list[Execution]:
    """Steps that only lead back to where they began are no part of the route, and so still count as extra calls."""
    kept, steps = list[Execution](), list[Execution]()
    for run in (*runs, None):
        place = run.directory if run else end
        steps = steps[: next((at for at, step in enumerate(steps) if step.directory == place), len(steps))]
        if run and run.builtin == "cd":
            steps.append(run)
        else:
            kept += [*steps, run] if run else steps
            steps = []
    return kept
