"""report.html: one file that needs no network."""

from collections.abc import Sequence
from pathlib import Path

from bfcl_synth.files import write_lines
from bfcl_synth.publish.rows import Kept, conversation
from bfcl_synth.records.outcomes import Outcome
from bfcl_synth.records.summaries import Summary
from bfcl_synth.report.funnel import funnel_table
from bfcl_synth.resources import render


def write_report(
    path: Path, name: str, summary: Summary, examples: Sequence[Kept], rejected: Sequence[Outcome]
) -> None:
    conversations = [(kept, *conversation(kept.task, kept.steps)) for kept in examples]
    table = funnel_table(summary)
    page = render(
        "report/page.html.jinja", name=name, summary=summary, table=table, examples=conversations, rejected=rejected
    )
    write_lines(path, [page])
