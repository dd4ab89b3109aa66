"""The results are the same bytes, however the work is divided."""

import shutil
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from bfcl_synth import InputError, push, write_report
from bfcl_synth.core.records.histories import History
from bfcl_synth.report import sample
from bfcl_synth.report.survey import Survey
from bfcl_synth.stages.results import write_results
from bfcl_synth.store.histories import histories_in, open_run
from tests.support.datasets import read_parquet
from tests.support.runs import run


@dataclass(frozen=True)
class Piece:
    """Some of a shard's tasks, as a shard."""

    whole: object
    number: int
    size: int

    def tasks(self):
        return self.whole.tasks()[self.number * self.size :][: self.size]

    def journal(self):
        return self.whole.journal()

    def outcomes(self):
        return self.whole.outcomes()

    def page(self):
        return None if self.number else self.whole.page()


@dataclass(frozen=True)
class Divided:
    path: Path
    pieces: list[Piece]

    def shards(self):
        return self.pieces


@pytest.fixture(scope="module")
def ablation(tmp_path_factory):
    """The second sample of `reference` repeats the first, and the other teacher's rows are never published."""
    out = tmp_path_factory.mktemp("ablation")
    teachers = ["reference", {"model": "simulated/0.6", "price": {"input": 0.3, "output": 1.1}}]
    run(out=str(out), tasks=8, overrides={"teachers": teachers, "ablation.samples": 2, "dataset.validation_share": 0.3})
    return out


def files_in(folder):
    return {it.relative_to(folder): it.read_bytes() for it in Path(folder).rglob("*") if it.is_file()}


def publish(out, workers, size):
    folder, config, summary = open_run(out)
    [whole] = folder.shards()
    divided = Divided(folder.path, [Piece(whole, number, size) for number in range(-(-summary.tasks // size))])
    write_results(config.model_copy(update={"workers": workers}), divided, summary)


@pytest.mark.slow
def test_two_workers_on_small_shards_write_the_bytes_of_one_on_a_large_one(ablation, monkeypatch):
    shutil.copytree(ablation, "run", ignore=shutil.ignore_patterns("dataset", "report.html", "ablation*"))
    monkeypatch.setattr("bfcl_synth.stages.results.TASKS_FOR_A_PROCESS", 1)
    monkeypatch.setattr("bfcl_synth.stages.results.histories_of", None)  # So this process cannot have done the work.
    publish("run", workers=2, size=3)
    made = files_in("run")
    made[Path("recommended.yaml")] = made[Path("recommended.yaml")].replace(b"workers: 2\n", b"")
    assert made == files_in(ablation)
    assert "left out: duplicate" in Path("run/dataset/README.md").read_text()


def test_row_groups_that_span_shards_are_those_of_a_push(ablation, monkeypatch):
    shutil.copytree(ablation, "run")
    monkeypatch.setattr("bfcl_synth.publish.dataset.ROWS_PER_GROUP", 2)
    monkeypatch.setattr("bfcl_synth.publish.dataset.GROUPS_PER_FILE", 2)
    publish("run", workers=1, size=3)
    push("run", "me/data", dry_run="pushed")
    assert files_in("run/dataset") == files_in("pushed")
    ids = [row["id"] for file in Path("pushed/tasks").iterdir() for row in read_parquet(file)]
    assert len(ids) == len(set(ids)) == 8


def test_a_report_that_is_rebuilt_is_the_runs_own(ablation):
    assert write_report(ablation, out="page.html").read_bytes() == (ablation / "report.html").read_bytes()


def test_a_survey_in_parts_has_the_examples_and_costs_of_a_whole_one(ablation, monkeypatch):
    def costing(history):
        shares = [it.model_copy(update={"cost_usd": 0.1}) for it in history.outcome.shares]
        return History(history.task, history.outcome.model_copy(update={"shares": shares}), history.tries)

    monkeypatch.setattr(sample, "MOST_EXAMPLES", 3)
    histories = [costing(it) for it in histories_in(open_run(ablation)[0])]
    histories += [replace(it, task=replace(it.task, id=f"{it.task.id}b")) for it in histories]
    whole, merged = Survey(histories, 9000, []), Survey((), 9000, [])
    for start in range(0, len(histories), 3):
        part = merged.offshoot()
        part.take(histories[start : start + 3])
        merged.merge(part)
    assert merged.sample.chosen() == whole.sample.chosen()
    assert (merged.sizes, merged.spend) == (whole.sizes, whole.spend)
    assert merged.spend["teacher", "reference"].cost_usd == 1.6


def test_a_shard_that_cannot_be_read_leaves_the_old_results(ablation):
    shutil.copytree(ablation, "run")
    Path("run/journal/00000.jsonl").write_text("")
    before = files_in("run")
    with pytest.raises(InputError, match="lacks replies"):
        publish("run", workers=1, size=3)
    assert files_in("run") == before
