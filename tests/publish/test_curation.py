"""Row ids, several sources, `--drop`, `--take`, and the tasks that nobody solved."""

import json
import shlex
import shutil
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from datasets import load_dataset

from bfcl_synth import Environment, InputError, export, load_config, push, read_tasks, verify, write_tasks
from bfcl_synth.bfcl import SINGLE_TURN
from bfcl_synth.publish.id_file import ids_in
from bfcl_synth.publish.row import row_ids
from bfcl_synth.publish.sampling import sample, shares_in
from bfcl_synth.store.folder import RunFolder
from bfcl_synth.store.histories import histories_in
from tests.support.checkout import RELEASES
from tests.support.datasets import read_parquet, read_rows
from tests.support.exports import lines
from tests.support.runs import invoke, run
from tests.support.server import Replayer, Server, completion
from tests.support.tasks import with_meta
from tests.support.verifying import verified

A, B = "base-0123456789abcdef", "miss_func-fedcba9876543210"


def built(*sources, out="built", **choices):
    return push(sources, "me/data", dry_run=out, **choices), read_rows(Path(out))


def config_of(folder, name):
    return [it for file in sorted(Path(folder, name).glob("*.parquet")) for it in read_parquet(file)]


def ids(rows):
    return [row["id"] for row in rows]


def data_in(folder):
    return {it.relative_to(folder): it.read_bytes() for it in Path(folder).rglob("*.parquet")}


def test_an_id_is_unique_among_teachers_and_the_same_in_a_merge_and_in_the_report(taught):
    own = {name: ids(read_rows(folder / "dataset")) for name, folder in taught.items()}
    assert len({id for it in own.values() for id in it}) == 20
    assert set(ids(built(taught["other"], taught["short"])[1])) == {*own["other"], *own["short"]}
    histories = histories_in(RunFolder(taught["short"]))
    assert [id for it in histories for id in row_ids(it.task, it.tries[-1].steps)] == own["short"]


@pytest.mark.parametrize(
    ("name", "first"), [("first/taught", "base-2d848f24193f378b"), ("second/roles", "base-07d5d6231319f9a4")]
)
@pytest.mark.slow
def test_an_earlier_releases_folder_and_its_dataset_give_the_same_ids_for_good(name, first):
    shutil.copytree(RELEASES / name / "dataset", "alone")
    of_run, of_dataset = built(RELEASES / name)[1], built("alone", out="again")[1]
    assert ids(of_run) == ids(of_dataset)
    assert of_run[0]["id"] == first
    assert verify("again").passed == len(of_run)
    assert {it["tries"] for it in config_of("again", "tasks")} == {None}


def test_verify_names_a_failing_row_and_tells_of_an_edited_one(taught):
    good, bad, *_ = read_rows(taught["short"] / "dataset")
    assert verified(good).notes == []
    good["id"], bad["tokens"] = bad["id"], 1
    found = verified(good, bad)
    assert ([it.id for it in found.failures], "1 row(s) pass, but have an `id`" in found.notes[0]) == (
        [bad["id"]],
        True,
    )


@pytest.mark.parametrize(
    "text",
    [
        f"{A}\n{B}",
        f"\ufeff  {A.upper()} \r\n\r\n{B}\r\n{A}\r\n",
        f"# too long\n- `{A}`  # base-ffffffffffffffff is fine\n2. “{B}” wrong in turn 3\n",
        f"{A}, {B}",
        f"id\n{A}\n{B}\n",
        f'Bad rows;;\ntask_id;Row ID;why\nt_1;{A};"one; two"\n;;\nt_2;"{B}";\n',
        f"\tid\n0\t{A}\n1\t{B}\n",
        json.dumps([A, B], indent=1),
        f"['{A}', '{B}']",
        f'{{"row_id": "{A}", "task_id": "t_1"}}\n{{"id": "{B}"}}\n',
        json.dumps({"rows": 9, "failures": [{"id": A, "task": "t_1"}, {"id": B}]}),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_ids_are_read_as_people_type_and_save_them(text, encoding):
    Path("ids").write_bytes(text.encode(encoding))
    assert ids_in("ids") == {A, B}


def test_a_dropped_row_is_in_no_config_and_no_copy_of_it_returns(taught, caplog):
    gone, by_task, *_ = rows = read_rows(taught["long"] / "dataset", "train")
    first = next(it for it in read_rows(taught["short"] / "dataset") if it["task"] == gone["task"])
    Path("ids.txt").write_text(f"{gone['id']}\n{by_task['extra']['task']}\nbase-0123\n")
    pushed, left = built(taught["short"], taught["long"], drop="ids.txt")
    tasks = {it["extra"]["task"] for it in (gone, by_task)}
    assert (len(left), pushed.left_out["dropped"], pushed.unmatched) == (10, 2, ["base-0123"])
    assert first["id"] != gone["id"] and not tasks & {it["extra"]["task"] for it in left}
    assert {it["row_id"] for it in config_of("built", "sft")} == set(ids(left))
    assert {it["id"] for it in config_of("built", "tasks")} == {it["extra"]["task"] for it in left}
    assert "1 id matching no row or task: 'base-0123'" in caplog.text
    card = Path("built/README.md").read_text()
    assert "dropped 2 rows" in card and f"\n{gone['id']}\n" in card and "base-0123" not in card
    for format in ("trl", "swift", "sharegpt", "prompt"):
        done = export(taught["long"], format, f"{format}.jsonl", drop=[gone["id"]])
        assert {it["row_id"] for it in lines(done.out)} == set(ids(rows[1:]))
    both = [gone["id"], read_rows(taught["long"] / "dataset", "validation")[0]["id"]]
    assert export(taught["long"], "trl", "both.jsonl", drop=both).left_out == {"dropped": 1}
    with pytest.raises(InputError, match="is an input"):
        export(taught["long"], "trl", "ids.txt", drop="ids.txt", force=True)


def drawn(size, shares=None, seed=0):
    counts = {"base": 60, "miss_func": 30, "memory_kv": 7, "memory_vector": 3}
    items = [(it, "train" if at % 10 else "validation", f"{it}{at}") for it, n in counts.items() for at in range(n)]
    return sample(items, lambda it: it, size, shares_in(shares), seed, "rows")


def mix(items):
    return list(Counter(variant for variant, *_ in items).values())


def test_a_sample_is_exact_seeded_and_in_proportion():
    assert [len(drawn(size)) for size in range(1, 101, 9)] == list(range(1, 101, 9))
    assert (mix(drawn(30)), [it[1] for it in drawn(50)].count("validation")) == ([18, 9, 2, 1], 5)
    assert drawn(30) == drawn(30) != drawn(30, seed=1)
    assert mix(drawn(20, "base=50%, Memory=50%")) == mix(drawn(None, {"base": 1, "memory": 1})) == [10, 7, 3]
    assert shares_in(["miss-func=1/3", "base=0"]) == {"miss_func": Fraction(1, 3)}


@pytest.mark.parametrize(
    ("size", "shares", "says"),
    [
        (101, None, "more than the 100 rows"),
        (40, "base=1,memory=1", "needs 20 memory rows.*there are 10. Take 20 or fewer"),
        (5, "web_search=1", "no such rows"),
        (5, "bas=1", "Did you mean 'base'"),
        (5, "base", "such as base=0.4"),
        (5, "base=nan", "such as base=0.4"),
        (5, "base=0", "Every --share is 0"),
        (5, "base=1,multi_turn=1", "covers base twice"),
    ],
)
def test_a_sample_that_cannot_be_drawn_says_why(size, shares, says):
    with pytest.raises(InputError, match=says):
        drawn(size, shares)


@pytest.mark.slow
def test_the_commands_take_a_sample_and_the_cards_command_takes_it_again(taught):
    flags = ["--take", 4, "--share", "base=3", "--share", "miss_func=1", "--seed", 2]
    assert invoke("push", taught["long"], "me/data", "--dry-run", "built", *flags).returncode == 0
    assert Counter(it["variant"] for it in read_rows(Path("built"))) == {"base": 3, "miss_func": 1}
    assert len(config_of("built", "tasks")) == 4
    card = Path("built/README.md").read_text()
    assert "a sample of 4 from 12, drawn with seed 2" in card
    again = shlex.split(card.partition("push run-1 OWNER/NAME")[2].partition("\n")[0])
    invoke("push", taught["long"], "me/data", "--dry-run", "again", *again)
    assert data_in("again") == data_in("built")
    done = invoke("export", taught["short"], taught["other"], "--format=trl", "--out=out.jsonl", "--take=4")
    assert "Wrote 5 samples from 4 rows" in done.stdout and "not taken 4" in done.stdout


@pytest.mark.slow
def test_a_dataset_on_the_hub_gives_what_its_run_does_and_can_be_curated_in_place(hub, taught):
    folder = taught["long"] / "dataset"
    hub.add("me/data", folder, private=True)
    hub.add("me/data", {"LICENSE": b"mine"})
    built("me/data", licenses=["mit"])
    assert data_in("built") == data_in(folder) and Path("built/LICENSE").read_bytes() == b"mine"
    assert "hosted_vllm/open\n" in Path("built/README.md").read_text()
    with pytest.raises(InputError, match="is an input"):
        built("built")
    for source, out in (("me/data", "hub.jsonl"), (taught["long"], "run.jsonl")):
        export(source, "openai", out, split="validation")
    assert lines("hub.jsonl") == lines("run.jsonl")
    with pytest.raises(InputError, match="no failed tries"):
        export("me/data", "preference", "pairs.jsonl")
    gone, *rest = read_rows(folder)
    pushed = push(["me/data", taught["long"]], "me/data", drop=[gone["id"]])
    assert pushed.left_out == {"duplicate": 12, "dropped": 1}
    loaded = load_dataset("me/data")
    assert [*loaded["train"]["id"], *loaded["validation"]["id"]] == ids(rest)
    assert set(load_dataset("me/data", "tasks", split="train")["tries"]) == {1}


def test_a_wrong_row_of_a_dataset_is_left_out_and_one_with_no_card_keeps_its_split(taught, caplog):
    rows = read_rows(taught["long"] / "dataset")
    next(it for it in rows[0]["conversations"] if it["role"] == "tool")["content"] = '{"made": "up"}'
    pq.write_table(pa.Table.from_pylist(rows), "rows.parquet")
    pushed, left = built("rows.parquet", taught["other"])
    assert pushed.left_out == {"rejected by today's rules": 1} and "wrong_result 1" in caplog.text
    assert {it["task"] for it in left if it["source"]["split"] == "validation"} == {
        it["task"] for it in rows if it["source"]["split"] == "validation"
    }


def test_a_near_duplicate_from_another_run_goes(tasks, taught):
    first, *later = (tasks[0].user_text(turn) for turn in range(len(tasks[0].question)))
    near = with_meta(replace(tasks[0].with_user_texts([f"Hello there. {first}", *later]), id="near"), story="other")
    write_tasks([near, tasks[20]], "mine.jsonl")
    assert run(tasks_from="mine.jsonl").kept == 2
    pushed, rows = built(taught["short"], "run")
    assert (len(rows), pushed.left_out) == (5, {"near duplicate": 1})
    assert "near" not in ids(config_of("built", "tasks"))


def test_unsolved_tasks_are_listed_with_their_tries_and_can_be_played(tasks, taught):
    def fail_two(place, visit, request):
        return completion("No.", reasoning_content="Hm.") if place.task in ids_of_hard else None

    ids_of_hard = [tasks[0].id, tasks[4].id]
    with Server(Replayer(tasks[:5], fail_two)) as server:
        run(server, tasks=5, attempts=2)
    listed = config_of("run/dataset", "tasks")
    assert [(it["tries"], it["passes"]) for it in listed] == [(2, 0), (1, 1), (1, 1), (1, 1), (2, 0)]
    assert "includes 2 tasks that no try passed" in Path("run/dataset/README.md").read_text()
    Path("hard.jsonl").write_text("\n".join(it["task"] for it in listed if not it["passes"]), encoding="utf-8")
    assert list(read_tasks("hard.jsonl")) == [tasks[0], tasks[4]]
    assert not Environment(next(read_tasks("hard.jsonl"))).reset().done
    built("run")
    assert data_in("built") == data_in("run/dataset")
    built("built", taught["short"], "run", out="merged")
    counts = {it["id"]: (it["tries"], it["passes"]) for it in config_of("merged", "tasks")}
    assert (len(counts), counts[tasks[0].id], counts[tasks[4].id]) == (5, (3, 1), (2, 0))
    built("run", drop=[tasks[4].id])
    assert len(config_of("built", "tasks")) == 4


def test_the_bfcl_v4_recipe_has_bfcls_weights_and_every_family_at_any_size():
    rows = load_config("bfcl-v4").rows
    assert (sum(rows.values()), sum(n for it, n in rows.items() if it.startswith(("memory", "web")))) == (1000, 400)
    assert len(rows) == 24
    few = invoke("tasks", "bfcl-v4", "--tasks=4", "--out=few.jsonl")
    assert few.returncode == 0
    assert {it.variant for it in read_tasks("few.jsonl")} == {"base", "live_multiple", "memory_kv", "web_search_base"}


@pytest.mark.slow
def test_a_mix_of_every_family_is_pushed_as_one_dataset_that_counts_each(hub):
    wanted = {"memory_kv": 20, "web_search": 4, "base": 3, "single_turn": 13}
    assert run(config="bfcl-v4", overrides={"rows": wanted}).stopped is None
    rows = read_rows(Path("run/dataset"))
    remembered = sum(it["variant"] == "memory_kv" for it in rows)
    assert 20 <= remembered < 34 and len(set(ids(rows))) == len(rows) == remembered + 20
    push("run", "me/mix", allow_reference=True)
    card = hub.repos["me/mix"].files["README.md"].decode()
    for family, count in {"multi_turn": 3, "single_turn": 13, "memory": remembered, "web_search": 4}.items():
        assert f"| `{family}` | {count} |" in card
    assert verify("me/mix").passed == sum(map(len, load_dataset("me/mix").values())) == len(rows)
    built("me/mix")
    assert data_in("built") == data_in("run/dataset")
    person = next(it["id"] for it in config_of("built", "tasks") if it["variant"] == "memory_kv")
    left = built("me/mix", drop=[person], out="less")[1]
    assert ids(left) == [it["id"] for it in rows if not it["extra"]["task"].startswith(f"{person}c")] != ids(rows)


def test_an_id_in_a_note_is_not_dropped():
    Path("ids.txt").write_text(f"{A} is a near copy of {B}, keep that one\nbase_s0n1 (bad sum), base_s0n2 (rude)\n")
    assert ids_in("ids.txt") == {A, "base_s0n1", "base_s0n2"}


@pytest.mark.parametrize("size", [5, 13, 26, 60])
def test_a_small_split_keeps_its_share_of_a_sample_over_many_variants(size):
    items = [(it, "train" if at else "validation", f"{it}{at}") for it in SINGLE_TURN for at in range(5)]
    held_out = sum(split == "validation" for _, split, _ in sample(items, lambda it: it, size, {}, 0, "rows"))
    assert abs(held_out - size / 5) < 1


def test_a_row_that_a_format_cannot_hold_gives_way_to_another():
    run(variants=["simple_java", "simple_python"], tasks=12)
    options = {"prompt_format": "json-tagged"}
    whole = export("run", "prompt", "all.jsonl", **options)
    assert 0 < whole.count < 12
    assert export("run", "prompt", "some.jsonl", take=whole.count, **options).count == whole.count


@pytest.mark.parametrize("name", ["t.jsonl.gz", "t.csv", "t.PARQUET"])
def test_json_lines_are_not_written_under_another_formats_name(taught, name):
    with pytest.raises(InputError, match=r"End --out in \.jsonl or \.parquet"):
        export(taught["short"], "trl", name)


def test_a_repeated_file_of_ids_is_refused_and_not_ignored(taught):
    done = invoke("export", taught["short"], "--format=trl", "--out=t.jsonl", "--drop=a.txt", "--drop", "b.txt")
    assert (done.returncode, "Put the ids in one file" in done.stderr) == (2, True)
