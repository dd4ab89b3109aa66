"""The dataset's README."""

from collections.abc import Sequence
from importlib.metadata import version

from bfcl_synth.bfcl import upstream
from bfcl_synth.checks.config import CheckConfig, FilterConfig
from bfcl_synth.models.config import TeacherConfig
from bfcl_synth.records.summaries import Summary
from bfcl_synth.resources import render


def render_card(
    summary: Summary, teachers: Sequence[TeacherConfig], checks: CheckConfig, filters: FilterConfig, counter: str
) -> str:
    return render(
        "publish/card.md.jinja",
        summary=summary,
        teachers=[teacher for teacher in teachers if teacher.label in summary.by_teacher],
        checks=checks,
        filters=filters,
        counter=counter,
        version=version("bfcl-synth"),
        upstream_version=upstream.VERSION,
    )
