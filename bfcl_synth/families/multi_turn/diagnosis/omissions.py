"""Where a call was due. A slip is the step at which an omission shows, and that step may be right in itself."""

from bfcl_synth.core.records import Execution
from bfcl_synth.families.divergence import Omission
from bfcl_synth.families.multi_turn.checks.played import Played
from bfcl_synth.families.multi_turn.diagnosis.slips import Slip


def omission(played: Played, slip: Slip) -> Omission | None:
    expected = played.expected.executions
    wanted = next((at for at, it in enumerate(expected) if it is slip.wanted), len(expected))
    shows = played.made.index(slip.made) if slip.made else len(played.made)
    never_went = slip.theme == "wrong_directory" and slip.wanted and not slip.made
    if never_went or slip.theme in ("missed_call", "gave_up", "hid_failure"):
        return _left_out(played, wanted, shows) if slip.wanted else None
    if slip.theme == "wrong_directory" and not (slip.made and slip.made.execution.builtin == "cd"):
        here = slip.made.execution.directory if slip.made else played.end.directory
        return _way_not_taken(played, [it for it in expected[:wanted] if it.builtin == "cd"], here, shows)
    return None


def _left_out(played: Played, wanted: int, shows: int) -> Omission:
    """With its neighbours that were left out too: after the calls that lead to it, and before those that follow."""
    # A call that was made, and came out differently for want of this one, is not left out.
    matches = [
        made or next((it for it in played.extras if it.execution.call == run.call), None)
        for run, made in zip(played.expected.executions, played.matches, strict=True)
    ]
    first, end = wanted, wanted + 1
    while first and not matches[first - 1]:
        first -= 1
    while end < len(matches) and not matches[end]:
        end += 1
    made = list(enumerate(played.made[:shows]))
    after = max((at for at, it in made if it in matches[:first]), default=-1)
    before = min((at for at, it in made if at > after and it in matches[end:]), default=shows)
    return Omission(before, [it.call for it in played.expected.executions[first:end]])


def _way_not_taken(played: Played, way: list[Execution], here: str, shows: int) -> Omission | None:
    """The teacher stopped short on the ground truth's way, or else its own last move led off it."""
    if starts := [at for at, it in enumerate(way) if it.directory == here]:
        return Omission(shows, [it.call for it in way[starts[-1] :]])
    runs = enumerate(played.executions[:shows])
    if moves := [at for at, it in runs if it.builtin == "cd" and not it.failed]:
        left = played.executions[moves[-1]].directory
        return Omission(moves[-1], [it.call for it in way if it.directory == left][-1:], replaced=True)
    return Omission(shows, [it.call for it in way]) if way else None
