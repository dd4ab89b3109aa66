import json
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest
import yaml

from bfcl_synth import InputError, audit_task, estimate, load_config, read_tasks, verify, write_tasks
from bfcl_synth.bfcl.json_tools import JsonTool
from bfcl_synth.bfcl.prompting import prompt_format
from bfcl_synth.bfcl.prompting.harness import system_prompt
from bfcl_synth.bfcl.single_turn import official_entries
from bfcl_synth.core.records import Call, ToolCall
from bfcl_synth.families.single_turn.author.answers import accepted, completed
from bfcl_synth.families.single_turn.author.own_tools import with_units
from bfcl_synth.families.single_turn.calls import calls_fault, upstream_fault
from bfcl_synth.families.single_turn.task import Notes, SingleTask
from bfcl_synth.families.taskfile import from_line, to_line
from bfcl_synth.families.toolfile import read_tools
from tests.support import roles
from tests.support.runs import invoke, rows, run
from tests.support.server import Server, completion
from tests.support.single_turn import function
from tests.support.single_turn import task as single_task
from tests.support.single_turn_roles import Cast

TEXT, WHOLE = {"type": "string"}, {"type": "integer"}


def tool(name, properties, required=None, **more):
    parameters = {"type": "object", "properties": properties, **({"required": required} if required else {}), **more}
    return {"name": name, "description": f"{name.replace('_', ' ').capitalize()}.", "parameters": parameters}


PLACE = {"type": "object", "properties": {"street": TEXT, "floor": WHOLE | {"default": 0}}, "required": ["street"]}
TOOLS = [
    tool("moor_boat", {"berth": WHOLE, "note": {"anyOf": [TEXT, {"type": "null"}], "default": None}}, ["berth"]),
    tool(
        "deliver_rope", {"to": {"$ref": "#/$defs/Place"}, "v": {"const": 2}}, ["to", "v"], **{"$defs": {"Place": PLACE}}
    ),
    tool("sell_fuel", {"litres": {"type": "number"}, "card": {"type": ["string", "null"]}}, ["litres", "card"]),
    tool("hire_crane", {"day": TEXT | {"format": "date"}, "size": {"enum": ["small", "big"]}}, ["day"]),
    tool("sound_horn", {}),
]
OPENAPI = """
openapi: 3.0.3
paths:
  /locks/{id}:
    parameters: [{name: id, in: path, schema: {type: integer, minimum: 0, exclusiveMinimum: true}}]
    put:
      operationId: locks/set
      summary: Set a lock.
      parameters:
        - $ref: "#/components/parameters/Lamp"
        - {name: Authorization, in: header, required: true, schema: {type: string}}
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Lock"}}}}
      responses: {200: {$ref: "elsewhere.yaml"}}
    post:
      requestBody: {required: true, content: {application/json: {schema: {type: array, items: {type: string}}}}}
    patch:
      operationId: upload
      requestBody: {content: {image/png: {}}}
    delete:
      parameters: [{name: why}]
components:
  parameters:
    Lamp: {name: lamp, in: query, description: The lamp., schema: {type: string, enum: [on, off]}}
  schemas:
    Lock:
      allOf:
        - type: object
          required: [id, level]
          properties: {id: {type: integer, readOnly: true}, level: {type: number}}
        - required: [id]
          properties:
            next: {$ref: "#/components/schemas/Lock"}
            since: {type: string, nullable: true, default: 2031-03-09}
"""


def saved(data=TOOLS, name="tools.json"):
    Path(name).write_text(data if isinstance(data, str) else json.dumps(data, indent=1))
    return name


def run_over(server, tools="tools.json", overrides=None, **flags):
    author = {"author": {"model": "hosted_vllm/author", "api_base": server.url}}
    return run(tools=tools, overrides=author | (overrides or {}), **flags)


MCP = [{"name": it["name"], "description": it["description"], "inputSchema": it["parameters"]} for it in TOOLS]


@pytest.mark.parametrize(
    "data",
    [
        [{"type": "function", "function": it} for it in TOOLS],
        [{"type": "function", **it} for it in TOOLS],
        {"model": "m", "messages": [], "tools": [{"type": "function", "function": it} for it in TOOLS]},
        {"functions": TOOLS},
        {"tools": MCP},
        {"jsonrpc": "2.0", "id": 1, "result": {"tools": MCP}},
        "\n".join(json.dumps({"result": {"tools": page}}) for page in (MCP[:2], MCP[2:])),
        "\n".join(map(json.dumps, TOOLS)),
        yaml.safe_dump(TOOLS, sort_keys=False),
    ],
)
def test_every_form_gives_the_same_tools(data):
    assert [it.served for it in read_tools(saved(data, "tools.txt"))] == TOOLS


def test_an_openapi_operation_becomes_one_function(caplog):
    put, post = (it.served for it in read_tools(saved(OPENAPI, "api.yaml")))
    assert (put["name"], put["description"], put["parameters"]["required"]) == (
        "locks_set",
        "Set a lock.",
        ["id", "level"],
    )
    assert put["parameters"]["properties"] == {
        "id": {"type": "integer", "exclusiveMinimum": 0},
        "lamp": {"type": "string", "enum": ["on", "off"], "description": "The lamp."},
        "level": {"type": "number"},
        "since": {"type": ["string", "null"], "default": "2031-03-09"},
    }
    assert (post["name"], post["parameters"]["required"]) == ("post_locks_id", ["id", "body"])
    assert "upload (PATCH /locks/{id}): its body is image/png" in caplog.text
    assert "DELETE /locks/{id}: `parameters.1.in`: Field required" in caplog.text


LOOP = {"type": "object", "properties": {"a": {"$ref": "#/$defs/L"}}, "required": ["a"]}
DOUBLING = {f"d{at}": {"properties": {it: {"$ref": f"#/$defs/d{at + 1}"} for it in "ab"}} for at in range(20)}


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (tool("bad", {"a": {"$ref": "other.json#/a"}}), "points outside the file"),
        (tool("bad", {"a": {"$ref": "#/$defs/None"}}), "points at nothing"),
        (tool("bad", {"a": {"$ref": "#/properties/a"}}), "leads only to itself"),
        (tool("bad", LOOP["properties"], ["a"], **{"$defs": {"L": LOOP}}), "holds itself"),
        (tool("bad", {"a": {"$ref": "#/$defs/d0"}}, **{"$defs": DOUBLING | {"d20": TEXT}}), "over 2,000 parts"),
        (tool("bad", {"a": {"type": "strnig"}}), "properties.a.type"),
        (tool("bad", {"a": "string"}), "stands where a schema should"),
        (tool("bad", {"a": TEXT}, ["b"]), "requires `b`"),
        (tool("bad", {"a": {"enum": []}}, ["a"]), "allows no value"),
        (tool("bad", {"a": TEXT | {"format": "binary"}}, ["a"]), "is a file"),
        ({"name": "bad", "parameters": TEXT}, "no object"),
        ({"name": "bad", "parameters": {"door": TEXT}}, "not under `properties`"),
        (tool("bad", {"a": {"type": "array", "prefixItems": [TEXT, WHOLE]}}, ["a"]), "tuple of several types"),
        (tool("bad name", {}), "no name that a provider takes"),
        (tool("bad" * 30, {}), "up to 64"),
        (tool("moor.boat", {}), "an earlier tool has that name"),
        ({"type": "web_search"}, "only a function"),
        (7, "entry 6: it is no object"),
    ],
)
def test_an_unusable_tool_is_named_and_the_rest_go_on(bad, cause, caplog):
    assert len(read_tools(saved([*TOOLS, bad]))) == len(TOOLS)
    assert cause in caplog.text and (not isinstance(bad, dict) or bad.get("name", "entry 6") in caplog.text)


def test_a_schema_is_taken_as_far_as_it_ends():
    tree = {"anyOf": [{"type": "array", "items": {"$ref": "#/$defs/T"}}, TEXT | {"pattern": "\\p{L}"}]}
    mode = {"oneOf": [{"const": "a"}, {"const": "b"}, {"type": "null"}]}
    (found,) = read_tools(
        saved([tool("grow", {"t": {"$ref": "#/$defs/T"}, "m": mode}, ["t"], **{"$defs": {"T": tree}})])
    )
    assert found.function["parameters"]["properties"] == {
        "t": {"type": "string", "description": ""},
        "m": {"type": "string", "description": "", "enum": ["a", "b"], "nullable": True},
    }


def test_a_reference_to_another_file_is_not_followed():
    with pytest.raises(InputError, match=r"(?s)no tool.*- far: .*outside"):
        read_tools(saved([tool("far", {"a": {"$ref": Path(saved(TEXT, "text.json")).resolve().as_uri()}})]))


def test_a_tool_of_the_benchmark_is_left_out(caplog):
    assert len(read_tools(saved([*TOOLS, official_entries("simple_python")[0]["function"][0]]))) == len(TOOLS)
    assert "BFCL also has" in caplog.text


@pytest.mark.parametrize(
    ("data", "flags", "message"),
    [
        (TOOLS, [], "needs a model"),
        (TOOLS, ["--teacher", "hosted_vllm/m", "--variant", "base"], "No base task"),
        (TOOLS, ["--teacher", "hosted_vllm/m", "--variant", "simple_java"], "No simple_java task"),
        (TOOLS[:1], ["--teacher", "hosted_vllm/m", "--variant", "multiple"], "No multiple task"),
        (TOOLS, ["--teacher", "hosted_vllm/m", "--tasks-from", "a.jsonl"], "cannot go with --tasks-from"),
        (TOOLS, ["--teacher", "hosted_vllm/m", "--set", "writers.procedural=1"], "only the author"),
        ([], [], "no tool that can be used"),
        ("", [], "no tool that can be used"),
        ({"swagger": "2.0"}, [], "Convert it to OpenAPI 3"),
        ('[\n{"name": "a",,}\n]', [], "tools.json, line 2: not valid JSON"),
    ],
)
def test_what_cannot_work_is_refused_before_anything_is_written(data, flags, message):
    result = invoke("run", "--tools", saved(data), "--out", "run", *flags)
    assert result.returncode == 2 and message in result.stderr and not Path("run").exists()


def test_a_run_never_writes_over_the_file():
    flags = ["--tools", saved(name="summary.json"), "--out", ".", "--force", "--teacher", "hosted_vllm/m"]
    result = invoke("run", *flags, "--api-base", "http://127.0.0.1:9/v1")
    assert "is an input of this run" in result.stderr and json.loads(Path("summary.json").read_text()) == TOOLS


def test_the_first_model_that_teaches_is_the_author_by_default():
    teachers, topic = ["reference", "hosted_vllm/m"], {"author.topic": "regattas"}
    config = load_config(tools=saved(TOOLS[-1:]), teacher=teachers, api_base="http://127.0.0.1:9/v1", overrides=topic)
    assert (config.author.model, config.author.topic) == ("hosted_vllm/m", "regattas")
    assert config.author.api_base == config.teachers[1].api_base
    assert config.chosen_variants == ["simple_python", "live_simple", "live_relevance"]
    assert load_config(tools="tools.json", teacher=teachers, variants=["single_turn"]).variants.keys() == {
        *config.chosen_variants
    }


def test_rows_show_the_tools_as_served_and_cover_them_evenly():
    with Server(Cast()) as server:
        summary = run_over(server, saved(), tasks=55, overrides={"filters.near_duplicates": None})
    assert summary.kept == 55 and len(summary.by_variant) == 11 and not verify("run").failures
    assert all(it["function"] in TOOLS for row in rows() for it in json.loads(row["tools"]))
    tasks = list(read_tasks("run"))
    for variant in ("simple_python", "multiple", "live_simple", "live_multiple", "live_relevance"):
        assert sorted(it.wanted[0][0] for it in tasks if it.variant == variant) == sorted(it["name"] for it in TOOLS)
    pairs = Counter(name for it in tasks if it.variant == "parallel_multiple" for name in dict(it.wanted))
    assert set(pairs.values()) == {2}

    task = next(it for it in tasks if it.variant == "simple_python" and "moor_boat" in it.functions)
    (call,) = task.ground_truth[0]
    with_null = [Call(call.name, {"note": None} | call.arguments)]
    assert calls_fault(task, with_null) is upstream_fault(task, with_null) is None
    line = json.loads(to_line(task))
    line["meta"]["served"][0]["parameters"]["properties"]["berth"]["maximum"] = 0
    assert audit_task(from_line(json.dumps(line))).reason == "bad_tool"


def test_a_model_teaches_writes_and_judges_and_is_sent_the_tools_as_served():
    cast, judge = Cast(), roles.Cast()

    def respond(request):
        first = request.body["messages"][0]["content"]
        if not request.body.get("tools"):
            return (judge if "You are checking" in first else cast)(request)
        calls = (
            ToolCall(f"c{at}", it["name"], json.dumps(it["arguments"])) for at, it in enumerate(cast.meant[first][0])
        )
        return completion(calls=list(calls), reasoning_content="That tool does it.")

    with Server(respond) as server:
        assert run(server, tools=saved(), tasks=5, variants=["multiple"], judge=None).kept == 5
    sent = [it["function"] for request in server.requests for it in request.body.get("tools") or ()]
    assert judge.counts == {"judge": 5} and all(it in TOOLS for it in sent) and len(sent) >= 10


def test_a_short_run_reaches_every_tool():
    with Server(Cast()) as server:
        run_over(server, saved(TOOLS[:3]), tasks=3, variants=["simple_python", "multiple", "live_simple"])
    assert len({it.wanted[0][0] for it in read_tasks("run")}) == 3


def test_a_bound_that_only_the_users_schema_has_is_enforced():
    def plan(good, prompt, visit):
        return {"calls": [{"name": "tag_buoy", "arguments": {"tag": "Zq7x" if visit > 1 else "no"}}]}

    with Server(Cast(plan=plan)) as server:
        tools = saved([tool("tag_buoy", {"tag": {"allOf": [TEXT | {"minLength": 3}, {"minLength": 1}]}}, ["tag"])])
        run_over(server, tools, tasks=1, variants=["simple_python"])
    assert [it.meta.sent_back for it in read_tasks("run")] == [{"bad_truth": 1}]


@pytest.mark.parametrize(("name", "about"), [("grace", "Seconds to wait"), ("graceSec", ""), ("grace_seconds", "")])
def test_a_unit_is_read_from_wherever_the_tool_names_it(name, about):
    calls = [{"name": "hold_ferry", "arguments": {name: 2700}}]
    words = {"messages": [{"role": "user", "content": "Keep the ferry for 45 minutes."}], "does": "hold a ferry"}
    cast = Cast(plan=lambda *_: {"calls": calls}, words=lambda *_: words, solve=lambda *_: {"calls": calls})
    cast.meant["Keep"] = calls, None
    with Server(cast) as server:
        tools = saved([tool("hold_ferry", {name: WHOLE | {"description": about}}, [name])])
        assert run_over(server, tools, tasks=1, variants=["simple_python"]).kept == 1


def test_the_content_ties_the_folder_and_only_writing_needs_the_file():
    with Server(Cast()) as server:
        run_over(server, saved(), tasks=4, overrides={"workers": 2})
        paid = server.count
        shutil.move("tools.json", "moved.json")
        assert run_over(server, "moved.json", tasks=4).kept == 4 and server.count == paid
        with pytest.raises(InputError, match="--tools file whose content"):
            run_over(server, saved(TOOLS[1:], "moved.json"), tasks=4)
    assert "--tools file whose content" in invoke("run", "run/config.yaml", "--out", "run").stderr
    Path("moved.json").unlink()
    assert invoke("export", "run", "--format", "openai", "--out", "rows.jsonl").returncode == 0


def test_a_task_that_the_author_cannot_write_is_not_replaced_by_one_over_other_tools():
    with Server(Cast(plan=lambda good, prompt, _: "No." if "In sound_horn" in prompt else good)) as server:
        flags = ["--tools", saved(), "--tasks", 5, "--variant", "simple_python", "--api-base", server.url]
        flags += ["--set", "author.model=hosted_vllm/author", "--set", "out=run"]
        written = invoke("tasks", "--out", "tasks.jsonl", *flags)
        paid, summary = server.count, json.loads(invoke("run", "--json", *flags).stdout)
        refused = invoke("tasks", "--out", "tools.json", "--force", *flags)
    assert "1 of 5 tasks are left out" in written.stderr and len(list(read_tasks("tasks.jsonl"))) == 4
    assert (summary["kept"], summary["rejected"], server.count) == (4, {"not_written": 1}, paid)
    assert "is an input of this command" in refused.stderr and json.loads(Path("tools.json").read_text()) == TOOLS


def test_an_estimate_follows_the_size_of_the_users_tools():
    wordy = [it | {"description": "It does this and that. " * 200} for it in TOOLS]
    small, large = (
        estimate(load_config(tools=saved(it), teacher="hosted_vllm/m", judge=False)) for it in (TOOLS, wordy)
    )
    assert large.teachers[0].prompt_tokens > 3 * small.teachers[0].prompt_tokens
    assert large.roles[0].prompt_tokens > 2 * small.roles[0].prompt_tokens


def task_over(properties, required, planned, **more):
    own = JsonTool.of(tool("act", properties, required, **more))
    spec = own.function["parameters"]
    truth = [{"act": accepted(completed(planned, spec), spec)}]
    asked = [{"role": "user", "content": "Act."}]
    return SingleTask.of("t", "simple_python", asked, [own.function], truth, Notes(served=[own.served]))


@pytest.mark.parametrize("docs", ["python", "xml"])
@pytest.mark.parametrize(
    "spec",
    [{"$ref": "#/$defs/N"}, {"anyOf": [WHOLE, {"type": "null"}]}, {"allOf": [WHOLE]}, {"type": ["integer", "null"]}],
)
def test_a_prompt_names_a_parameters_type_however_its_schema_gives_that(spec, docs):
    format = prompt_format("prompt")._replace(docs=docs)
    tasks = (task_over({"n": it}, ["n"], {"n": 2}, **{"$defs": {"N": WHOLE}}) for it in (spec, WHOLE))
    roundabout, direct = (system_prompt(format, task.tools) for task in tasks)
    typed = {"python": r"n \((\w+)", "xml": r'name="n" type="(\w+)'}[docs]
    assert re.search(typed, roundabout)[1] == re.search(typed, direct)[1] != "str"


def test_a_prompt_with_json_docs_shows_the_schema_as_served():
    properties = {"code": TEXT | {"pattern": "^[A-Z]{3}$"}, "note": {"anyOf": [TEXT, {"type": "null"}]}}
    prompt = system_prompt(prompt_format("prompt")._replace(docs="json"), task_over(properties, [], {}).tools)
    assert "^[A-Z]{3}$" in prompt and "anyOf" in prompt


def passes(properties, required, planned, made):
    task = task_over(properties, required, planned)
    return not (calls_fault(task, [Call("act", made)]) or upstream_fault(task, [Call("act", made)]))


FOR_GOOD = {"mode": TEXT | {"enum": ["permanent"]}}


@pytest.mark.parametrize(
    ("properties", "required", "planned", "made", "is_right"),
    [
        (FOR_GOOD, [], {}, {"mode": "permanent"}, False),
        (FOR_GOOD, [], {"mode": "permanent"}, {}, False),
        ({"a": {"type": "array", "items": {"type": "number"}}}, ["a"], {"a": [7.5, 12]}, {"a": [7.5, 12]}, True),
        ({"a": {"type": "array", "items": {"type": "number"}}}, ["a"], {"a": [7.5, 12]}, {"a": [7.5, 13]}, False),
        ({"a": TEXT | {"default": ""}}, [], {}, {"a": ""}, True),
        ({"a": {"type": ["integer", "null"], "default": 10}}, ["a"], {}, {"a": 10}, True),
    ],
)
def test_a_call_is_right_by_the_users_own_schema(properties, required, planned, made, is_right):
    assert passes(properties, required, planned, made) == is_right


@pytest.mark.parametrize(
    ("name", "about", "unit"),
    [
        ("ttl", "Lifetime (ms). Defaults to 30 seconds.", "ms"),
        ("ttl", "At most 2 hours. Minutes to keep it.", "minutes"),
    ],
)
def test_a_parameters_unit_is_not_that_of_an_example(name, about, unit):
    assert with_units(WHOLE | {"description": about}, name)["description"].endswith(f" In {unit}.")


def test_a_teacher_with_a_dialect_lends_the_author_all_but_that():
    served = {"teacher": "hosted_vllm/m", "api_base": "http://127.0.0.1:1"}
    assert load_config(tools=saved(), dialect="prompt", **served).roles["author"].model == "hosted_vllm/m"


def test_nothing_is_paid_for_a_call_that_the_dialect_cannot_spell():
    tools = [function("get-page", "Gets a page.", ["page"], page="integer")]
    write_tasks([single_task("simple_python", "Get me page 4.", tools, [{"get-page": {"page": [4]}}])], "tasks.jsonl")
    with Server(lambda _: completion("[get-page(page=4)]")) as server:
        stopped = run(server, tasks_from="tasks.jsonl", dialect="prompt").stopped
    assert (server.count, "cannot spell get-page(page)" in stopped) == (0, True)
    assert load_config(dialect="json", teacher="hosted_vllm/m", api_base=server.url)
