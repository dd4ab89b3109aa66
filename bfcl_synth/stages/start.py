"""Opens a run's folder. All that can be wrong with a config or a folder is found here, before anything is spent."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

from bfcl_synth.config.schema import Config
from bfcl_synth.config.sections import models_of, schedule_of, source_of
from bfcl_synth.core.errors import InputError, SynthError
from bfcl_synth.core.intake.text import user_path
from bfcl_synth.core.records import Task
from bfcl_synth.core.records.evaluations import read_evaluation, record_in
from bfcl_synth.core.replacing import EDITED, RESULTS, SOURCES, WORKINGS, real, refusal, seal_holds
from bfcl_synth.families.registry import has_chains
from bfcl_synth.families.sources import Imported, Official
from bfcl_synth.families.toolfile import read_tools
from bfcl_synth.filters.tokens import token_counter
from bfcl_synth.models.budget import HOW_TO_LIFT
from bfcl_synth.models.config import REFERENCE, TeacherConfig
from bfcl_synth.models.efforts import refuse_equal_efforts
from bfcl_synth.models.pool import ModelSettings, open_clients
from bfcl_synth.publish.splits import story_of
from bfcl_synth.roles.templates import Prompts
from bfcl_synth.stages import importing
from bfcl_synth.stages.jobs import Setup, Workers, clear_jobs, wait_for_workers
from bfcl_synth.stages.run import Host, Run
from bfcl_synth.stages.worker import local_workers
from bfcl_synth.store import digests
from bfcl_synth.store.folder import folder_of
from bfcl_synth.store.intact import check_sources
from bfcl_synth.store.judge_choice import with_stored_judge
from bfcl_synth.store.resume import check_addresses, check_fits
from bfcl_synth.store.shard import Layout
from bfcl_synth.store.state import RunState

log = logging.getLogger(__name__)


def with_stored_choices(config: Config) -> Config:
    """A folder keeps its judge and its budget, unless the config says otherwise."""
    stored = folder_of(config).config()
    return _with_stored_budget(with_stored_judge(config, stored), stored)


def no_smaller(config: Config) -> Config:
    """A larger run that stopped early stays as large."""
    stored = folder_of(config).config()
    if stored and stored.task_count > config.task_count:
        return config.model_copy(update={"tasks": stored.tasks, "rows": stored.rows})
    return config


def every_model(config: Config) -> ModelSettings:
    if not config.teachers:
        raise InputError(
            "The config names no teacher. Add --teacher MODEL, or --teacher reference to try it with no key."
        )
    teachers = (" beside " if config.ablation else ", then ").join(map(_described, config.teachers))
    log.info("%s: %s", "Model" if config.eval else "Teacher", teachers)
    if not (config.judge or config.measures_only or all(it.built_in for it in config.teachers)):
        log.info("Judge: none, so only the rules read the replies. To add the judge, run this with --judge.")
    if config.ablation:
        refuse_equal_efforts(config.teachers)
    return models_of(config)


@contextmanager
def started(
    config: Config, models: ModelSettings, host: Host, force: bool = False, same_model: bool = False
) -> Iterator[Run]:
    """The run, with its folder locked."""
    for role, entry in models.roles.items():
        log.info("%s: %s", role.title(), entry.label)
    folder, source, prompts = folder_of(config), source_of(config), Prompts(config.prompts)
    if config.eval and config.eval.against and real(record_in(config.eval.against).parent) == real(folder.path):
        raise InputError(f"--against names this eval's own folder, {folder.location}. Use another --out.")
    if config.tools:
        _check_tools(config.tools, config.tools_digest, folder.path)
    if filters := (schedule := schedule_of(config, prompts)).rules.filters:
        token_counter(filters.tokenizer)
    clients, launcher = open_clients(models), host.launcher or local_workers(config.workers)
    if launcher and isinstance(source, Official) and has_chains({task.variant for task in source.tasks()}):
        log.info("Workers: none, since each would pay for the conversations that the official memory questions share.")
        launcher = None
    try:
        folder.check_vacant(config, force)
        if isinstance(source, Imported) and not digests.is_finished(config, folder):
            importing.check_file(source, folder, judged=bool(schedule.rules.judge))
        with folder.locked(config.lease_seconds) as held:
            wait_for_workers(folder.store, config.lease_seconds)
            clear_jobs(folder.store)
            layout = folder.layout() or Layout.of(source, growing=launcher is not None)
            if not (finished := digests.is_finished(config, folder)):
                folder.fetch_results()
                check_fits(folder, config)
            if not same_model:
                check_addresses(folder, config)
            if not finished:
                if folder.layout():
                    check_sources(folder, config)
                if not force:
                    _check_results(folder.path, config)
                if isinstance(source, Imported):
                    importing.check_unchanged(source, folder)
                if config.eval and config.eval.against:
                    _check_comparable(config, config.eval.against, chain(folder.tasks(), source.tasks()))
            log.info("Folder: %s", folder.location)
            state = RunState(source, schedule, config.roles, digests.rules(config), layout)
            workers = Workers(launcher, _setup(config, prompts, state.digest), held, state) if launcher else None
            yield Run(held, state, prompts, models, clients, host, workers, finished)
    except OSError as error:
        raise SynthError(f"{error}. Stored replies are safe: put that right, then run the same command.") from error


def _check_comparable(config: Config, against: str, tasks: Iterable[Task]) -> None:
    """What a model has yet to write is known only by its id."""
    earlier = read_evaluation(against).verdicts
    namesakes = (it for it in tasks if it.id in earlier)
    if not any(config.paid_writers or story_of(it) == earlier[it.id].story for it in namesakes):
        raise InputError(
            f"{against} has finished none of this eval's tasks, so there would be nothing to compare. Give the options "
            "that it was run with; or if another release wrote them, join the files in its tasks/ for --tasks-from."
        )


def _setup(config: Config, prompts: Prompts, rules: str) -> Setup:
    return Setup(
        program=digests.program(),
        users_files=digests.users_files(config),
        config=config.model_dump(mode="json"),
        prompts=prompts.replaced,
        rules=rules,
        lease_seconds=config.lease_seconds,
    )


def _with_stored_budget(config: Config, stored: Config | None) -> Config:
    if not (stored and stored.budget) or "budget" in config.model_fields_set:
        return config
    log.info("Budget: $%g, which this folder keeps. Change it with --budget, or %s.", stored.budget, HOW_TO_LIFT)
    return config.model_copy(update={"budget": stored.budget})


def _check_tools(name: str, digest: str | None, folder: Path) -> None:
    log.info("Tools: %d from %s", len(read_tools(name, digest)), name)
    file = real(user_path(name))
    if any(file.is_relative_to(real(folder / it)) for it in (*SOURCES, *WORKINGS, *RESULTS)):
        raise InputError(f"{name} is an input of this run, in a place that the run writes. Move it, or change --out.")


def _described(teacher: TeacherConfig) -> str:
    if teacher.model == REFERENCE:
        return f"{REFERENCE} (built in: it replays the ground truth, with no reasoning)"
    return f"{teacher.label} (simulated: no model, and never published)" if teacher.simulated else teacher.label


def _check_results(folder: Path, config: Config) -> None:
    """A run writes its results anew, so it must not start over one that the user has worked on."""
    from bfcl_synth.publish.manifest import edit_in

    advice = folder / "recommended.yaml"
    text = advice.read_text(encoding="utf-8", errors="replace") if config.ablation and advice.is_file() else ""
    if edit := (advice, EDITED) if seal_holds(text) is False else edit_in(folder / "dataset"):
        raise refusal(*edit, otherwise="Move it elsewhere")
