"""The `run` and `estimate` commands."""

from dataclasses import asdict
from typing import Annotated

from typer import Option

import bfcl_synth
from bfcl_synth.cli import options


def run(
    config: options.Recipe = "quickstart",
    out: Annotated[str | None, Option(metavar="DIR", help="The run folder. By default, one under outputs/.")] = None,
    variants: options.Variants = None,
    tasks: options.TaskCount = None,
    seed: options.Seed = None,
    teachers: options.Teachers = None,
    api_base: options.ApiBase = None,
    concurrency: Annotated[int | None, Option(min=1, help="The most requests in flight.")] = None,
    attempts: options.Attempts = None,
    tasks_from: options.TasksFrom = None,
    budget: options.Budget = None,
    overrides: options.Overrides = None,
    as_json: options.AsJson = False,
) -> None:
    """Write tasks, roll them out, check and filter, and leave a dataset. The same command again resumes."""
    from bfcl_synth.cli import display
    from bfcl_synth.report.funnel import funnel_table, role_table

    loaded = options.configure(
        config,
        overrides,
        out=out,
        variants=variants,
        tasks=tasks,
        seed=seed,
        teacher=teachers,
        api_base=api_base,
        concurrency=concurrency,
        attempts=attempts,
        tasks_from=tasks_from,
        budget=budget,
    )
    if loaded.ablation:
        raise bfcl_synth.InputError(
            f"{config} is an ablation's config. Use `bfcl-synth ablate`, or --set ablation=null."
        )
    try:
        with display.progress_display() as report:
            summary = bfcl_synth.run(loaded, on_progress=report)
    except KeyboardInterrupt:  # Before the work began, or while the dataset was being written.
        display.stop("Interrupted.")
    if as_json:
        display.print_json(summary.model_dump() | {"out": str(summary.out)})
    else:
        display.print_table(funnel_table(summary))
        if summary.by_role:
            display.print_table(role_table(summary))
        if summary.suspects:
            print(f"No teacher solved {summary.suspects:,} task(s) in any try: see {summary.out / 'suspects.json'}")
        if summary.turned_away:
            reasons = ", ".join(f"{reason} {count}" for reason, count in summary.turned_away.items())
            print(f"Drafts that the writer replaced: {reasons}")
        if loaded.measures_only:
            print("No dataset: the official tasks only measure a teacher.")
        else:
            print(f"Dataset: {summary.out / 'dataset'} ({summary.kept:,} rows)")
        print(f"Report:  {summary.out / 'report.html'}")
    if summary.stopped:
        display.stop(summary.stopped)


def estimate(
    config: options.Recipe = "quickstart",
    variants: options.Variants = None,
    tasks: options.TaskCount = None,
    seed: options.Seed = None,
    teachers: options.Teachers = None,
    api_base: Annotated[str | None, Option(hidden=True)] = None,
    attempts: options.Attempts = None,
    tasks_from: options.TasksFrom = None,
    reasoning_tokens: Annotated[int, Option(help="Assumed for each reply.")] = 150,
    failure_rate: Annotated[float, Option(help="The share of turns assumed to fail.")] = 0.1,
    overrides: options.Overrides = None,
    as_json: options.AsJson = False,
) -> None:
    """Estimate a run's tokens and dollars. It needs no key and sends nothing."""
    from bfcl_synth.cli import display

    loaded = options.configure(
        config,
        overrides,
        variants=variants,
        tasks=tasks,
        seed=seed,
        teacher=teachers,
        api_base=api_base,
        attempts=attempts,
        tasks_from=tasks_from,
    )
    result = bfcl_synth.estimate(loaded, reasoning_tokens=reasoning_tokens, failure_rate=failure_rate)
    if as_json:
        display.print_json(asdict(result))
        return
    table = [["", "tasks", "requests", "prompt tokens", "completion tokens", "cost, no cache", "cost, cached"]]
    for it in (*result.teachers, *result.roles):
        counts = (f"{count:,}" for count in (it.tasks, it.requests, it.prompt_tokens, it.completion_tokens))
        costs = ("unknown" if cost is None else f"${cost:,.2f}" for cost in (it.cost_usd, it.cost_usd_cached))
        table.append([it.teacher, *counts, *costs])
    display.print_table(table)
    print(f"About {result.rows:,} rows from {result.tasks:,} tasks. Assumptions:", *result.assumptions, sep="\n- ")


COMMANDS = (run, estimate)
