"""Where a task leaves a choice to the teacher, a right choice becomes its ground truth, which BFCL can then compare."""

from dataclasses import replace

from bfcl_synth.bfcl.truth import truth_of
from bfcl_synth.core.records import Call, Execution, Leeway, Task
from bfcl_synth.families.multi_turn.checks.played import Composed, Made, Played, canonical
from bfcl_synth.families.multi_turn.routes import rerouted


def adopted(played: Played) -> Played:
    """The turn, set against a ground truth with the teacher's text, order and route. The checks judge the text."""
    return rerouted(with_its_arguments(played)) if _has_leeway(played) else played


def _has_leeway(played: Played) -> bool:
    return played.task.meta.leeway is not None and bool(played.expected.executions)


def with_its_arguments(played: Played) -> Played:
    if not _has_leeway(played) or played.executions == played.expected.executions:
        return played
    task, turn, expected = played.task, played.turn, played.expected.executions
    leeways = [task.leeway(turn, at) for at in range(len(expected))]
    calls, taken, composed = list(task.ground_truth[turn]), dict[int, Made](), []
    for at, (wanted, leeway) in enumerate(zip(expected, leeways, strict=True)):
        unused = (it for it in played.made if it not in taken.values())
        if made := next((it for it in unused if stands_for(it.execution, wanted, leeway)), None):
            taken[at], run = made, made.execution
            if run.call != wanted.call or run.result != wanted.result:
                calls[at] = run.call
            composed += [Composed(made, wanted.call, leeway)] if leeway.text else []
    reworded = {
        was: now
        for old, new in zip(task.ground_truth[turn], calls, strict=True)
        for key, was in old.arguments.items()
        if isinstance(was, str) and isinstance(now := new.arguments.get(key), str) and was and now != was
    }
    loose = [at for at in taken if leeways[at].any_order]
    in_order = [calls[at] for at in sorted(loose, key=lambda at: played.made.index(taken[at]))]
    for at, call in zip(loose, in_order, strict=True):
        calls[at] = call
    if repr(calls) == repr(task.ground_truth[turn]):
        return played
    agreed = _from_here_on(task, turn, calls, reworded)
    truth = [*played.truth[:turn], *truth_of(agreed)[turn:]]
    return replace(played, task=agreed, truth=truth, composed=composed)


def stands_for(run: Execution, wanted: Execution, leeway: Leeway) -> bool:
    """Whether it is that call, but for what is left to the teacher and the way in which it is written."""
    if run.failed or run.builtin == "cd" or (run.tool, run.directory) != (wanted.tool, wanted.directory):
        return False
    ours, theirs = (canonical(it.call, it.tool).arguments for it in (wanted, run))
    near = leeway.within or {}
    return all(
        isinstance(given, str)
        if key in (leeway.text or ())
        else (type(given) in (int, float) and ours[key] - near[key] <= given <= ours[key] + near[key])
        if key in near
        else given == ours.get(key)
        for key, given in (dict.fromkeys(ours) | theirs).items()
    )


def _from_here_on(task: Task, turn: int, calls: list[Call], reworded: dict[str, str]) -> Task:
    """A later turn that passes a text on is to pass on the real one."""

    def updated(call: Call, leeway: Leeway) -> Call:
        fixed = {key: it for key, it in call.arguments.items() if isinstance(it, str) and not leeway.text}
        return Call(call.name, call.arguments | {key: reworded.get(it, it) for key, it in fixed.items()})

    later = [
        [updated(call, task.leeway(number, at)) for at, call in enumerate(task.ground_truth[number])]
        for number in range(turn + 1, len(task.ground_truth))
    ]
    replies = task.meta.replies
    for was, now in reworded.items():
        replies = replies and [reply.replace(f'"{was}"', f'"{now}"') for reply in replies]
    meta = task.meta.model_copy(update={"replies": replies})
    return replace(task, ground_truth=[*task.ground_truth[:turn], calls, *later], meta=meta)
