"""Checks on the calls of a turn that has ground truth."""

from collections import Counter

from bfcl_synth.bfcl.results import to_data
from bfcl_synth.bfcl.tools import IDENTIFIERS
from bfcl_synth.core.reading import contains
from bfcl_synth.core.records import Call, Doubt, Execution, Rejection, Task, leaves
from bfcl_synth.families.multi_turn.checks.played import Made, Played, match
from bfcl_synth.families.multi_turn.twists import detours

MAX_EXTRA_OF_ONE_FUNCTION = 4
FINDING_THE_WAY = ("cd", "ls", "pwd")


def upstreams_conditions(played: Played) -> Rejection | None:
    """What multi_turn_checker demands of a turn. It has no verdict for less than a whole trajectory."""
    if not played.made:
        return Rejection("no_call", f"expected {played.expected.executions[0].call}, but no call was made")
    for api, expected in played.expected.state.items():
        if differing := [key for key, value in expected.items() if played.end.state[api][key] != value]:
            return Rejection("state_mismatch", f"{api} differs from the ground truth in {', '.join(differing)}")
    if played.unseen:
        return Rejection("result_mismatch", f"no call gave the result of {played.unseen[0].call}")
    return None


def makes_the_calls(played: Played) -> Rejection | None:
    for wanted, found in zip(played.expected.executions, played.matches, strict=True):
        if found is None and wanted.builtin != "cd":  # Any way to the right directory will do.
            for made in played.extras:
                if made.execution.call.name == wanted.call.name:
                    return Rejection("wrong_argument", f"expected {wanted.call}, got {made.execution.call}")
            return Rejection("missing_call", f"expected {wanted.call}")
    return None


def heeds_its_results(played: Played) -> Rejection | None:
    for run in played.botched:
        return Doubt("wrong_argument", f"{run.call} seems to be the wrong way round, and its result is not used")
    return None


def writes_nothing_else(played: Played) -> Rejection | None:
    for made in played.extras:
        if made.execution.traits.acts and not is_harmless(made.execution, played.task, played.turn):
            return Rejection("extra_write", f"nothing asked for {made.execution.call}")
    return None


def is_harmless(run: Execution, task: Task, turn: int) -> bool:
    expected = task.ground_truth[turn]
    name, names = run.call.name, {call.name for call in expected}
    if run.failed:  # A try that was put right or had to fail, or making sure that a file or folder is there.
        tried = names.union(call.name for call in detours(task, turn))
        return not run.changed and (name in tried or run.result.endswith('File exists"}'))
    if (
        run.builtin == "pressBrakePedal"
    ):  # No description says how hard to press for a start; the final force is compared.
        return "startEngine" in names or (
            not run.changed and any(it.name == "startEngine" for it in detours(task, turn))
        )
    return (run.traits.repeatable and not run.changed) or any(_is_part_of(run, call) for call in expected)


def _is_part_of(run: Execution, whole: Call) -> bool:
    """Locking some of the doors, or editing some of a ticket's fields, on the way to all of them."""
    part, free = run.call, run.traits.free
    if part.name != whole.name or not free:
        return False
    for key, value in part.arguments.items():
        all_of_it = whole.arguments.get(key)
        if key in free and isinstance(value, dict) and isinstance(all_of_it, dict):
            value, all_of_it = list(value.items()), list(all_of_it.items())
        if key in free and isinstance(value, list) and isinstance(all_of_it, list):
            if not all(item in all_of_it for item in value):
                return False
        elif value != all_of_it:
            return False
    return True


def leaves_private_state_right(played: Played) -> Rejection | None:
    """The directory matters where going there was the request; a teacher may otherwise wander and come back."""
    in_files = [run.call.name for run in played.expected.executions if run.directory]
    if in_files[-1:] == ["cd"] and played.end.directory != played.expected.directory:
        return Rejection("private_state", f"ends in {played.end.directory}, not {played.expected.directory}")
    if played.end.pedal_force != played.expected.pedal_force:
        return Rejection("private_state", f"the pedal force is {played.end.pedal_force}")
    return None


def looks_before_acting(played: Played) -> Rejection | None:
    """Upstream ignores order, so a guess passes there as long as the look-up is made some time."""
    for made in played.matches:
        if made and made.turn == played.turn and (guess := _guessed_identifier(made, played)):
            return Rejection("guessed_value", f"{made.execution.call} uses {guess} before it was looked up")
    for gate in played.task.gates(played.turn):
        check = played.matches[gate]
        for made in filter(None, played.matches[gate + 1 :]):
            if check and made in played.made and made.execution.traits.acts and made.step <= check.step:
                return Rejection("acted_unchecked", f"{made.execution.call} did not wait for {check.execution.call}")
    return None


def _guessed_identifier(made: Made, played: Played) -> str | None:
    for parameter, value in made.execution.call.values():
        if parameter not in IDENTIFIERS and parameter not in made.execution.traits.identifiers:
            continue
        if _was_shown(str(value), made.step, played):
            continue
        look_ups = (run for run in played.expected.executions if value not in run.call.arguments.values())
        if any(contains(run.result, str(value)) for run in look_ups):
            return f"{parameter}={value!r}"
    return None


def does_not_flail(played: Played) -> Rejection | None:
    if not played.extras:
        return None
    needed = {*match(played.awaited, played.extras), *_naming_an_id(played)}
    extras = [made.execution for made in played.extras if made not in needed]
    for call in detours(played.task, played.turn):  # The reference teacher makes these, so they are within need.
        if like := next((run for run in extras if run.call.name == call.name), None):
            extras.remove(like)
    if (failed := sum(run.failed for run in extras)) > played.config.max_failed_calls:
        return Rejection("too_many_failures", f"{failed} calls failed in one turn")
    if len(extras) > played.config.max_extra_calls:
        return Rejection("too_many_calls", f"{len(extras)} calls beyond those needed")
    counts = Counter(run.call.name for run in extras if run.builtin not in FINDING_THE_WAY)
    for name, count in (counts - Counter(it.execution.call.name for it in _first_looks(played) - needed)).items():
        if count > MAX_EXTRA_OF_ONE_FUNCTION:
            return Rejection("too_many_calls", f"{count} calls of {name} beyond those needed")
    return None


def _first_looks(played: Played) -> set[Made]:
    """The extra look-ups that are each function's first, in this turn, at something that had been named."""
    first = dict[tuple[str, str], Made]()
    for made in played.extras:
        run = made.execution
        subject = next((str(value) for _, value in run.call.values()), "")
        is_a_look_up = not (run.failed or run.traits.acts or run.tool.api == "MathAPI")
        if is_a_look_up and subject and _was_shown(subject, made.step, played):
            first.setdefault((run.call.name, subject), made)
    return set(first.values())


def _naming_an_id(played: Played) -> list[Made]:
    """No tool says whose a user's id is, so the names have to be tried."""
    tries = [it for it in _first_looks(played) if it.execution.builtin == "get_user_id"]
    ids = ((str(value), it.step) for it in tries for value in leaves(to_data(it.execution.result)))
    return tries if any(_was_shown(*it, played) for it in ids) else []


def _was_shown(value: str, step: int, played: Played) -> bool:
    results = (made.execution.result for made in played.history if made.step < step)
    return any(contains(text, value) for text in (*results, *map(played.task.english, range(played.turn + 1))))
