"""Verified multi-turn tool-use training data over BFCL's executable API classes.

The names in `__all__` are the public interface, and stay compatible. Everything in a submodule may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from bfcl_synth.errors import InputError, SynthError
    from bfcl_synth.records import Rejection, Task
    from bfcl_synth.records.summaries import Progress, Summary
    from bfcl_synth.report.ablation.record import Ablation
    from bfcl_synth.report.stats import task_stats
    from bfcl_synth.rollout.env import Environment, Observation
    from bfcl_synth.rollout.play import Game
    from bfcl_synth.runs.ablating import ablate
    from bfcl_synth.runs.config import Config
    from bfcl_synth.runs.estimate import estimate
    from bfcl_synth.runs.exporting import Exported, export
    from bfcl_synth.runs.generating import generate_tasks
    from bfcl_synth.runs.pushing import Pushed, push
    from bfcl_synth.runs.recipes import load_config
    from bfcl_synth.runs.reporting import write_report
    from bfcl_synth.runs.run import run
    from bfcl_synth.runs.sources import audit_task, read_tasks, write_tasks
    from bfcl_synth.runs.verifying import verify
    from bfcl_synth.verification.record import Verification

__all__ = [
    "Ablation",
    "Config",
    "Environment",
    "Exported",
    "Game",
    "InputError",
    "Observation",
    "Progress",
    "Pushed",
    "Rejection",
    "Summary",
    "SynthError",
    "Task",
    "Verification",
    "ablate",
    "audit_task",
    "estimate",
    "export",
    "generate_tasks",
    "load_config",
    "push",
    "read_tasks",
    "run",
    "task_stats",
    "verify",
    "write_report",
    "write_tasks",
]

# Imported on first use, so that `--help` and a program that needs one name do not load the rest.
_HOMES = {
    "errors": ("InputError", "SynthError"),
    "records": ("Rejection", "Task"),
    "records.summaries": ("Progress", "Summary"),
    "report.stats": ("task_stats",),
    "rollout.env": ("Environment", "Observation"),
    "rollout.play": ("Game",),
    "runs.config": ("Config",),
    "runs.estimate": ("estimate",),
    "runs.recipes": ("load_config",),
    "runs.verifying": ("verify",),
    "verification.record": ("Verification",),
    "runs.exporting": ("Exported", "export"),
    "runs.ablating": ("ablate",),
    "report.ablation.record": ("Ablation",),
    "runs.run": ("run",),
    "runs.pushing": ("Pushed", "push"),
    "runs.reporting": ("write_report",),
    "runs.sources": ("audit_task", "read_tasks", "write_tasks"),
    "runs.generating": ("generate_tasks",),
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
