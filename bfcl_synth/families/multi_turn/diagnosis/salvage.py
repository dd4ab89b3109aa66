"""How much of a failed turn another try might build on, and what would then be left to do."""

from bfcl_synth.core.records import Call, leaves
from bfcl_synth.domains.kit.evidence import Text
from bfcl_synth.families.episode import FLAILING
from bfcl_synth.families.multi_turn.checks.played import Played
from bfcl_synth.families.multi_turn.diagnosis.slips import call_slips
from bfcl_synth.families.multi_turn.twists import detours, route, signs


def steps_before_a_slip(played: Played, reason: str) -> int:
    """Of the whole conversation. The checks would let some slips by, such as a look-up of the wrong thing."""
    aside = (*detours(played.task, played.turn), *signs(played.task, played.turn))
    extras = [made for made in played.extras if made.execution.call not in aside]
    suspects = list(extras) if reason in FLAILING else []
    if None in played.matches:
        suspects += (made for made in extras if made.execution.failed)
        suspects += (slip.made for slip in call_slips(played) if slip.made and slip.made in extras)
        suspects += (made for made in played.matches[played.matches.index(None) :] if made and made in played.made)
    return min((made.step for made in suspects), default=sum(map(len, played.steps)))


def steps_before_its_plan(played: Played, slip: int) -> int:
    """Reasoning that names a wrong write or value before the step that makes it would lead there again."""
    due, asked = [leg.call for leg in route(played.task, played.turn)], Text(played.task.english(played.turn))
    runs = [made.execution for made in played.made if made.step >= slip]
    used = [it for run in runs for it in (*leaves(run.call.arguments), run.traits.acts and run.call.name)]
    right = [it for call in due for it in (call.name, *leaves(call.arguments))]
    wrong = [it for it in used if it and it is not True and len(str(it)) > 1 and it not in right and not asked.has(it)]
    thoughts = enumerate((Text(it.thinking) for it in played.replies), sum(map(len, played.steps[:-1])))
    return min([slip, *(step for step, thought in thoughts if any(map(thought.has, wrong)))])


def calls_left(played: Played) -> list[Call]:
    """Those of the reference teacher's that have no like in the turn so far."""
    done = [run.call for run, made in zip(played.expected.executions, played.matches, strict=True) if made]
    tried, left = [run.call for run in played.executions], []
    if done and len(done) == len(played.matches):  # Perhaps by another route.
        return []
    for leg in route(played.task, played.turn):
        if leg.call in (own := tried if leg.at is None else done):
            own.remove(leg.call)
        else:
            left.append(leg.call)
    return left
