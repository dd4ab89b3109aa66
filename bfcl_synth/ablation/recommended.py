"""What an ablation's config asks of the recommendation, and the config that runs it."""

import textwrap
from typing import Any

import yaml

from bfcl_synth.ablation.recommendation import Advice, Goal
from bfcl_synth.config.schema import AblationConfig, Config
from bfcl_synth.config.sections import source_of
from bfcl_synth.core.errors import InputError
from bfcl_synth.core.records.summaries import RoleFunnel, Summary
from bfcl_synth.families.answer_files import absolute
from bfcl_synth.families.registry import rows_from
from bfcl_synth.families.sources import MOST_TASKS_PER_ROW
from bfcl_synth.roles.config import JudgeConfig
from bfcl_synth.store.totals import Totals


def goal_of(config: Config, settings: AblationConfig, summary: Summary, screened_out: int, totals: Totals) -> Goal:
    roles = summary.by_role
    writing = sum(roles[name].cost_usd or 0 for name in ("rewriter", "author") if name in roles)
    judge = roles.get("judge") or RoleFunnel(model="")
    any_reading = ((judge.cost_usd or 0) - totals.judges_trial) / max(judge.asked, 1)
    shares = {variant: config.variants[variant] for variant in config.chosen_variants if variant in summary.by_variant}
    from_file = _uses_a_file(config)
    return Goal(
        rows=settings.target_rows,
        shares=None if from_file else {str(variant): share for variant, share in shares.items()},
        supply=_length(config, summary) if from_file else None,
        usable=1 - screened_out / max(summary.tasks, 1),
        min_yield=settings.min_yield,
        usd_per_task=writing / max(summary.tasks, 1),
        usd_per_row=max(any_reading, round(totals.first_readings, 9) / max(totals.judged, 1)),
        usd_once=totals.judges_trial,
        stopped=bool(summary.stopped),
    )


def _uses_a_file(config: Config) -> bool:
    """The official tasks make no rows, so what is recommended after them writes fresh ones."""
    return bool(config.tasks_from) and not config.official


def _length(config: Config, summary: Summary) -> int:
    """Of the whole file, which the ablation may have taken only the start of."""
    try:
        return max(summary.tasks, sum(1 for _ in source_of(config.model_copy(update={"tasks": None})).tasks()))
    except InputError:  # It has moved since.
        return summary.tasks


def recommended_config(config: Config, advice: Advice) -> str:
    """As YAML. A config holds no key, only the name of the variable for one."""
    plan, entries = advice.recommendation, {teacher.label: teacher for teacher in config.teachers}
    amount: dict[str, Any]
    if _uses_a_file(config):
        amount = {"tasks_from": absolute(str(config.tasks_from)), "tasks": plan.tasks}
        amount["variants"] = config.chosen_variants
    elif all(2 * advice.tasks[variant] <= MOST_TASKS_PER_ROW * rows for variant, rows in advice.kept.items()):
        amount = {"rows": rows_from(advice.kept)}
    else:  # A run might give up on a row target at so low a yield.
        amount = {"tasks": sum(advice.tasks.values()), "variants": advice.tasks}
    own = {
        **amount,
        "seed": config.seed + 1,  # Not the ablation's tasks again, so that the rows of both can be trained on.
        "teachers": [entries[label].model_dump(mode="json", exclude_defaults=True) for label in plan.teachers],
        "attempts": plan.attempts,
    }
    # The yields and costs are those under the ablation's judge, whichever teacher is recommended.
    judge = config.judge and config.judge.among(config.teachers)
    if config.judge is None or judge != JudgeConfig().among([entries[label] for label in plan.teachers]):
        own["judge"] = judge and judge.model_dump(mode="json", exclude_defaults=True)
    left_behind = {"name", "out", "tasks", "rows", "variants", "tasks_from", "budget", "ablation", "workers", *own}
    carried = config.model_dump(mode="json", exclude_defaults=True, exclude={*left_behind, "judge"})
    remarks = [plan.verdict, *plan.notes]
    if plan.simulated:
        remarks.append("Simulated teachers make no dataset. Put real ones in their place, and ablate again.")
    # A teacher's name may hold anything, and must not end the comment.
    printable = ("".join(it if it.isprintable() else " " for it in remark) for remark in remarks)
    header = "".join(f"# {line}\n" for remark in printable for line in textwrap.wrap(remark, 118))
    return header + yaml.safe_dump(own | carried, sort_keys=False, allow_unicode=True).rstrip()
