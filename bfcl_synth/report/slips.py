"""Sets a turn's calls against the ground truth's, and says what kind of slip each difference is."""

from collections.abc import Iterator
from dataclasses import dataclass

from bfcl_synth.bfcl.functions import traits
from bfcl_synth.bfcl.tools import catalog
from bfcl_synth.checks.calls import FINDING_THE_WAY, is_harmless
from bfcl_synth.checks.evidence import Evidence, Text
from bfcl_synth.checks.played import Made, Played, canonical
from bfcl_synth.records import Call, Execution


@dataclass(frozen=True, slots=True)
class Slip:
    theme: str
    step: int
    made: Made | None = None
    wanted: Execution | None = None

    @classmethod
    def of(cls, theme: str, made: Made, wanted: Execution | None = None) -> "Slip":
        return cls(theme, made.step, made, wanted)


def last_step(played: Played) -> int:
    return sum(map(len, played.steps)) - 1


def call_slips(played: Played) -> list[Slip]:
    """Earliest first. What the checks allow, such as extra reads and a failed call that is put right, is no slip."""
    expected = played.expected.executions
    unmet = [at for at, made in enumerate(played.matches) if made is None and expected[at].call.name != "cd"]
    stand_ins = _stand_ins(played, unmet)
    slips = [_how_it_differs(played, at, made, stand_ins) for at, made in stand_ins.items()]
    slips += (_left_out(played, at) for at in unmet if at not in stand_ins)
    slips += (Slip.of("extra_write", made) for made in _stray_writes(played) if made not in stand_ins.values())
    return sorted(slips, key=lambda slip: played.made.index(slip.made) if slip.made else len(played.made))


def _stray_writes(played: Played) -> list[Made]:
    calls = played.task.ground_truth[played.turn]
    writes = (made for made in played.extras if traits(made.execution.call.name).acts)
    return [made for made in writes if not is_harmless(made.execution, calls)]


def _stand_ins(played: Played, unmet: list[int]) -> dict[int, Made]:
    """For each expected call that was not made, the teacher's try at it, if any. The likest pairs are made first."""
    pairs = [
        (rank, at, position)
        for at in unmet
        for position, made in enumerate(played.extras)
        if (rank := _unlikeness(played, at, made)) is not None
    ]
    found: dict[int, Made] = {}
    for _, at, position in sorted(pairs):
        if at not in found and played.extras[position] not in found.values():
            found[at] = played.extras[position]
    return found


def _unlikeness(played: Played, at: int, made: Made) -> tuple[int, ...] | None:
    """None if the call cannot have been meant for that one. A call that went through outranks one that failed."""
    wanted, run = played.expected.executions[at].call, made.execution
    if run.call.name not in catalog():
        return None
    if run.call.name == wanted.name or canonical(run.call).name == canonical(wanted).name:
        return 0, run.failed, len(_differing(wanted, run.call))
    if catalog()[run.call.name].api != catalog()[wanted.name].api or not _could_replace(played, wanted, made):
        return None
    shared = sum(value in run.call.arguments.values() for value in wanted.arguments.values())
    return 1, run.failed, -shared


def _could_replace(played: Played, wanted: Call, made: Made) -> bool:
    name = made.execution.call.name
    if any(call.name == name for call in played.task.ground_truth[played.turn]):
        return False
    if traits(wanted.name).acts:
        return traits(name).acts and (made in _stray_writes(played) or not name.endswith("login"))
    looks_around = name in FINDING_THE_WAY and name not in traits(wanted.name).equivalents
    return not traits(name).acts and not looks_around


def _differing(wanted: Call, made: Call) -> list[str]:
    theirs, ours = canonical(wanted).arguments, canonical(made).arguments
    return [key for key in theirs | ours if theirs.get(key) != ours.get(key)]


def _how_it_differs(played: Played, at: int, made: Made, stand_ins: dict[int, Made]) -> Slip:
    wanted, run = played.expected.executions[at], made.execution
    if canonical(wanted.call).name != canonical(run.call).name and wanted.call.name != run.call.name:
        return Slip.of("wrong_function", made, wanted)
    if differing := _differing(wanted.call, run.call):
        look_up = _skipped_look_up(played, at, made, differing, stand_ins)
        return Slip.of("guessed_value", made, look_up) if look_up else Slip.of("wrong_argument", made, wanted)
    if wanted.directory != run.directory:
        return Slip.of("wrong_directory", made, wanted)
    # The same call came out differently, so what should have come before it did not.
    for before, earlier in enumerate(played.expected.executions[:at]):
        if played.matches[before] is None and before not in stand_ins and _bears_on(earlier.call, run.call):
            return Slip.of("missed_call", made, earlier)
    return Slip.of("wrong_order", made, wanted)


def _bears_on(earlier: Call, later: Call) -> bool:
    moves_things = traits(earlier.name).acts or traits(earlier.name).draws
    return moves_things and catalog()[earlier.name].api == catalog()[later.name].api


def _skipped_look_up(
    played: Played, at: int, made: Made, differing: list[str], stand_ins: dict[int, Made]
) -> Execution | None:
    """The look-up that would have given the right value, if the teacher had not yet made it or anything like it."""
    call = played.expected.executions[at].call
    unseen = [value for key, value in unseen_values(played, call, made.step) if key in differing]
    for before, look_up in enumerate(played.expected.executions[:at]):
        tried = played.matches[before] or stand_ins.get(before)
        if (tried is None or tried.step >= made.step) and any(map(Text.of_result(look_up).has, unseen)):
            return look_up
    return None


def unseen_values(played: Played, call: Call, step: int) -> Iterator[tuple[str, object]]:
    """The call's values that nothing before that step had given."""
    evidence = Evidence()
    for turn in range(played.turn + 1):
        evidence.hear(played.task.user_text(turn))
    for made in played.history:
        if made.step < step:
            evidence.see(made.execution)
    return ((key, value) for key, value in call.values() if value != "" and not evidence.source(call, key, value))


def _left_out(played: Played, at: int) -> Slip:
    """Order is free, so a call is missed only once its result is used, or the turn ends."""
    wanted = played.expected.executions[at]
    shows = Text.of_result(wanted).has
    later = [made for made in played.made if made in played.matches[at + 1 :]]
    for made in later:
        if any(shows(value) for _, value in unseen_values(played, made.execution.call, made.step)):
            return Slip.of("missed_call", made, wanted)
    return Slip("missed_call", last_step(played), wanted=wanted)
