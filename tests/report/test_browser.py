"""The page in headless Chromium. Every test fails on a console error, a dialog or a request."""

import re
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

import pytest
from playwright.sync_api import expect

import bfcl_synth
from bfcl_synth.core.records.evaluations import read_evaluation
from bfcl_synth.core.records.histories import History
from bfcl_synth.core.records.outcomes import Outcome
from bfcl_synth.families.taskfile import to_line
from bfcl_synth.report.survey import Survey
from bfcl_synth.report.write import write_run_report
from bfcl_synth.store.histories import open_run
from tests.support.episodes import episode_of, try_of
from tests.support.pages import CHROMIUM, DRAWN, Report, chromium, filters_on
from tests.support.runs import invoke, rows, run, wait_until
from tests.support.scripts import ToolCall
from tests.support.server import Replayer, Server, completion
from tests.support.tasks import make_task

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH: apt-get install chromium")

MARKUP = '</script><script>alert(1)</script><!--<script><img src=x onerror=alert(2)><a href="y">link</a>&amp; %{x}'
MODEL, SIMULATED = f"model {MARKUP}", "simulated <b>'\"</b>"
FOREIGN = 'img, a[href=y], svg a, main script, #example b:text-is("\'\\"")'


@pytest.fixture(scope="module")
def report(tmp_path_factory, tasks):
    """An ablation of a simulated teacher, and of a server that writes markup wherever it can."""
    out = tmp_path_factory.mktemp("ablation")
    answers = {
        tasks[0].id: completion(MARKUP, [ToolCall("c", MARKUP, '{"<i>": "<img src=x>"}')]),
        tasks[1].id: completion("\ud83d", [ToolCall("c", "ls", MARKUP)]),
    }
    replayer = Replayer(tasks[:8], lambda place, *_: answers.get(place.task))
    replayer.thinking = lambda place: f"Pondering {MARKUP} {place.turn} {place.step}"
    with Server(replayer) as server:
        price = {"input": 1, "output": 2}
        teachers = [
            {"model": "hosted_vllm/m", "name": MODEL, "api_base": server.url, "price": price},
            {"model": "simulated/0.6", "name": SIMULATED, "price": price},
        ]
        overrides = {"name": MARKUP, "teachers": teachers, "ablation.samples": 3}
        bfcl_synth.run(bfcl_synth.load_config(out=str(out), tasks=8, judge=False, overrides=overrides))
    return Report(out)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@contextmanager
def watched(browser, report, width=1280, link="", **options):
    trouble, address = [], report.path.as_uri()
    with browser.new_context(viewport={"width": width, "height": 850}, offline=True, **options) as context:
        page = context.new_page()
        page.on("console", lambda it: it.type in ("error", "warning") and trouble.append(it.text))
        page.on("pageerror", lambda it: trouble.append(it.message))
        page.on("dialog", lambda it: (trouble.append(f"alert {it.message}"), it.dismiss()))
        page.on("request", lambda it: it.url.partition("#")[0] != address and trouble.append(it.url))
        page.goto(address + link, timeout=120_000)
        page.wait_for_selector(DRAWN, timeout=120_000)
        yield page, trouble


@pytest.fixture(scope="module")
def laptop(browser, report):
    """Without the page's security policy, which would hide a fault in its escaping."""
    with watched(browser, report, bypass_csp=True) as opened:
        yield opened


@pytest.fixture
def page(laptop):
    page, trouble = laptop
    page.evaluate("browse('')")
    yield page
    assert trouble == []


def listed(page):
    if (more := page.locator("#list .more")).count():
        more.click()
    return set(page.locator("#list [data-id]").evaluate_all("items => items.map(it => it.dataset.id)"))


def ids(examples):
    assert examples
    return {"|".join(map(str, it["key"])) for it in examples}


def point_at(page, selector):
    """Plotly lays a sheet over its marks, so the mouse has to go where a person's would."""
    mark = page.locator(selector).first
    mark.evaluate("it => it.scrollIntoView({block: 'center'})")
    box = mark.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.locator(f"{selector.split()[0]} .hovertext").wait_for()


def item(page, at):
    return page.locator("#list [data-id]").nth(at)


def opened(page):
    return page.locator("#list [aria-current=true]").get_attribute("data-id")


def view(page):
    scrolls = page.evaluate("[list.scrollTop, example.scrollTop]")
    return page.url, opened(page), scrolls, page.inner_text("#status"), page.inner_text("#example")


def visit(page, link):
    """As if it were typed."""
    page.goto(page.url.partition("#")[0] + link)


def test_every_chart_is_drawn_with_all_of_its_marks(page, report):
    charts = report.figures["charts"]
    assert set(charts) == {"costs", "curves", "variant", "class", "themes", "faults", "lengths"}
    for name, chart in charts.items():
        assert page.locator(f"#chart-{name} .point").count() == sum(len(it["marks"]) for it in chart["series"])


def test_a_row_filters_the_examples_and_back_returns_to_it(page, report):
    row = page.locator("#theme-table tbody tr").first
    facets = dict(parse_qsl(row.get_attribute("data-filter")))
    row.locator("th button").click()
    assert listed(page) == ids(report.matching(facets)) < ids(report.examples)
    assert page.locator("#status .count").inner_text().split()[0] == row.locator("td").first.inner_text()
    assert 0 < page.locator("#examples").bounding_box()["y"] < 100
    page.go_back()
    wait_until(lambda: 0 < row.bounding_box()["y"] < 850, seconds=20)
    assert listed(page) == ids(report.examples)


@pytest.mark.parametrize("name", ["variant", "themes", "lengths"])
def test_a_bar_filters_the_examples(page, report, name):
    facets = next(it["marks"][0]["filter"] for it in report.figures["charts"][name]["series"] if it["marks"])
    point_at(page, f"#chart-{name} .point path")
    page.mouse.down()
    page.mouse.up()
    assert listed(page) == ids(report.matching(facets)) < ids(report.examples)


def test_search_narrows_a_filter_and_unfolds_what_it_finds(page, report, tasks):
    page.select_option("select[name=result]", "passed")
    page.fill("#search", f'PONDERING "{tasks[2].id}"')
    found = [it for it in report.matching({"teacher": MODEL}) if it["key"][0] == tasks[2].id]
    assert listed(page) == ids(found)
    assert page.locator("#example .thinking[open] mark").first.inner_text() == "Pondering"
    page.fill("#search", "(nothing[ has* this")
    assert listed(page) == set()
    page.get_by_role("button", name="Clear", exact=True).click()
    assert (listed(page), page.input_value("#search")) == (ids(report.examples), "")


def test_an_example_folds_thinking_and_marks_where_a_tool_arrives(page, report, tasks):
    task = next(it for it in tasks[2:] if it.variant == "miss_func")
    page.fill("#search", task.id)
    page.locator("#list button", has_text="model <").first.click()
    thinking = page.locator("#example .thinking").first
    assert not thinking.locator(".text").is_visible()
    thinking.locator("summary").click()
    assert thinking.locator(".text").inner_text() == f"Pondering {MARKUP} 0 0"
    [(turn, tools)] = task.missed_function.items()
    arrival = page.locator(f"#example .turn:text-is('Turn {turn + 1}') + .arrival")
    assert arrival.inner_text() == f"Tools arrive: {', '.join(tools)}"


def test_a_failure_sets_the_calls_and_the_states_side_by_side(page, report):
    example = next(it for it in report.matching({"theme": "wrong_argument"}) if it["failure"]["state"])
    page.select_option("select[name=theme]", "wrong_argument")
    page.locator("#list [data-id]").nth(report.matching({"theme": "wrong_argument"}).index(example)).click()
    for table in ("calls", "state"):
        wanted, got = (page.locator(f"#example .{table} td.{side}").first for side in ("wanted", "got"))
        assert wanted.inner_text() != got.inner_text()
        assert wanted.bounding_box()["y"] == got.bounding_box()["y"]
    assert page.locator("#example .calls .got .differs").inner_text() in page.locator(".diverges").inner_text()
    assert page.locator("#example .facts .simulated").is_visible()


def test_markup_from_a_model_or_in_a_name_stays_text(page, tasks):
    assert page.locator("h1").inner_text() == MARKUP
    assert [it.strip() for it in page.locator("#rates tbody th").all_inner_texts()] == [MODEL, SIMULATED]
    point_at(page, "#chart-costs .point")
    assert page.locator("#chart-costs .hovertext").text_content().startswith(MODEL[:70])
    assert page.locator(FOREIGN).count() == 0
    page.locator("#rates tbody th").first.click()
    for task, shown in ((tasks[0], f'{MARKUP}(<i>="<img src=x>")'), (tasks[1], f"ls {MARKUP}")):
        page.fill("#search", f"{task.id} <img")
        assert page.locator("#example .diverges .call > pre").first.inner_text() == shown
        assert page.locator(FOREIGN).count() == 0


def test_on_a_phone_a_link_opens_an_example_over_the_list_and_nothing_overflows(browser, report):
    first, *_, last = sorted(ids(report.matching({"result": "failed"})))
    link = f"#examples?{urlencode({'result': 'failed', 'open': last})}"
    with watched(browser, report, 375, link, color_scheme="dark") as (page, trouble):
        example = page.locator("#example")
        assert example.locator("h3").inner_text() == last.partition("|")[0]
        assert example.bounding_box() == {"x": 0, "y": 0, "width": 375, "height": 850}
        assert example.evaluate("it => it.scrollWidth") == page.evaluate("document.documentElement.scrollWidth") == 375
        page.get_by_role("button", name="All examples").click()
        assert first in listed(page)
        assert not example.is_visible()
        page.locator("#list button").first.click()
        assert example.is_visible()
        page.go_back()
        example.wait_for(state="hidden")
    assert trouble == []


def test_the_keyboard_goes_from_the_list_into_an_example_and_back(page):
    example, press = page.locator("#example"), page.keyboard.press
    item(page, 1).focus()
    press("Enter")
    press("PageDown")
    wait_until(lambda: example.evaluate("it => it.scrollTop") > 100, seconds=20)
    press("Escape")
    expect(item(page, 1)).to_be_focused()
    press("ArrowDown")
    assert opened(page) == item(page, 2).get_attribute("data-id")
    press("Tab")
    expect(example).to_be_focused()
    press("Shift+Tab")
    press("End")
    press("Enter")
    expect(item(page, 40)).to_be_focused()


def test_a_visit_to_another_section_keeps_the_view_and_its_address(page):
    page.select_option("select[name=result]", "failed")
    item(page, 3).click()
    page.keyboard.press("PageDown")
    before = view(page)
    assert before[2][1] > 0
    page.click("nav >> text=Failures")
    assert 0 < page.locator("#themes").bounding_box()["y"] < 100
    assert page.url == before[0].replace("#examples", "#themes")
    page.click("nav >> text=Examples")
    assert view(page) == before
    assert 0 < page.locator("#examples").bounding_box()["y"] < 100


def test_back_undoes_one_step_at_a_time_and_a_typed_word_is_one(page):
    views = []
    for step in (
        lambda: item(page, 1).click(),
        lambda: (item(page, 2).click(), page.keyboard.press("PageDown")),
        lambda: page.select_option("select[name=result]", "passed"),
        lambda: (page.locator("#search").press_sequentially("the"), page.keyboard.press("Enter")),
        lambda: page.fill("#search", "you"),
    ):
        step()
        views.append(view(page))
    for earlier in reversed(views[:-1]):
        page.go_back()
        assert view(page) == earlier
    page.go_forward()
    assert view(page) == views[1]


def test_back_and_a_reload_find_an_example_unfolded_as_it_was_left(page):
    page.select_option("select[name=result]", "passed")
    item(page, 1).click()
    page.locator("#example details").evaluate_all("folds => folds.forEach(it => it.open = true)")
    page.evaluate("example.scrollTop = 400")
    before = view(page)
    item(page, 2).click()
    page.go_back()
    assert view(page) == before
    page.reload()
    page.wait_for_selector(DRAWN, timeout=120_000)
    assert view(page) == before
    visit(page, "#yield")
    page.reload()
    page.wait_for_selector(DRAWN, timeout=120_000)
    assert page.locator("#list :focus").count() == 0


def test_a_call_is_found_as_the_page_prints_it(page):
    printed = page.locator("#example .message .call > pre").first.inner_text()
    example = opened(page)
    page.fill("#search", printed)
    assert example in listed(page)


def test_an_address_of_something_else_says_so(page, report):
    visit(page, "#examples?open=nosuch")
    expect(page.locator("#example h4")).to_have_text("Not on this page")
    assert page.locator("#example h3, #list [aria-current=true]").count() == 0
    for query in ("theme=constructor", "constructor=x", "tokens=%"):
        visit(page, f"#examples?{query}")
        expect(page.locator("#list")).to_contain_text(f"Not on this page: {query}.")
    passed = min(ids(report.matching({"result": "passed"})))
    visit(page, f"#examples?{urlencode({'result': 'failed', 'open': passed})}")
    expect(page.locator("#example .notice")).to_contain_text("outside the filters")
    assert page.inner_text("#example h3") == passed.partition("|")[0]


def test_a_selection_elsewhere_stops_no_click_and_making_one_is_no_click(page, report):
    for source in (page.locator("#rates tbody tr").last, page.locator("button.function").first):
        page.evaluate("getSelection().selectAllChildren(document.querySelector('h1'))")
        source.locator("xpath=descendant-or-self::button").first.click()
        assert listed(page) == ids(report.matching(dict(parse_qsl(source.get_attribute("data-filter")))))
    before, words = page.url, page.locator("#theme-table small").first
    words.hover(position={"x": 2, "y": 8})
    page.mouse.down()
    words.hover(position={"x": 90, "y": 8})
    page.mouse.up()
    assert page.evaluate("String(getSelection())") and page.url == before


def test_a_search_is_for_whole_words_unless_a_star_says_otherwise(page, report):
    thinkers = ids(it for it in report.examples if "Pondering" in str(it))
    for query, found in {"ponder": set(), "dering": set(), "*dering": thinkers, "pondering": thinkers}.items():
        page.fill("#search", query)
        assert listed(page) == found
    page.fill("#search", "ponder")
    page.get_by_role("button", name="Search for ponder*").click()
    assert listed(page) == thinkers
    page.fill("#search", "in")
    marked = page.locator("#example mark").evaluate_all("marks => marks.map(it => it.parentNode.textContent)")
    assert marked and all(re.search(r"(?<![^\W_])in(?![^\W_])", it, re.IGNORECASE) for it in marked)
    has = "([query, text]) => hasAll({key: [text], facets: {}}, termsOf(query))"
    for query, text, wanted in [
        ("rm", "Rivermist rmdir alarm", False),
        ("rm", "alarm, rm(a)", True),
        ("tweet", "post_tweet", True),
        ("caf", "café", False),
        ("s0n1", "base_s0n17", False),
        ("two", r'"one\ntwo"', True),
        ("文件", "删除文件夹", True),
        ("“a b”", "a\n b", True),
        ("$5", "US$5.", True),
        ("can’t", "I can't.", True),
        ("can't", "I can’t.", True),
    ]:
        assert page.evaluate(has, [query, text]) == wanted, query


def test_what_puts_the_recommendation_in_doubt_stands_beside_it(page):
    expect(page.locator("#recommendation").get_by_text("too few for an interval")).to_be_visible()


@pytest.mark.slow
def test_on_a_phone_the_list_keeps_its_length_and_place(browser, cascade):
    with watched(browser, Report(cascade), 390, "#examples") as (page, trouble):
        page.click("#list .more")
        for leave in (page.go_back, page.get_by_role("button", name="All examples").click):
            item(page, 55).scroll_into_view_if_needed()
            before = item(page, 55).bounding_box(), page.url
            item(page, 55).click()
            link = page.url
            assert page.locator("nav").evaluate("it => it.inert")
            leave()
            expect(item(page, 55)).to_be_focused()
            assert (item(page, 55).bounding_box(), page.url) == before
        for section in ("Failures", "Coverage", "Examples"):
            page.dispatch_event(f"nav >> text={section}", "click")  # Playwright's own click would scroll first.
        assert item(page, 55).bounding_box() == pytest.approx(before[0], abs=1)
        page.goto(link.replace("shown=80&", ""))
        page.reload()
        page.keyboard.press("Escape")
        expect(item(page, 55)).to_be_in_viewport()
        visit(page, "#examples?open=nosuch")
        expect(page.get_by_text("Not on this page")).to_be_in_viewport()
    assert trouble == []


@pytest.mark.slow
def test_teachers_that_cannot_be_told_apart_are_said_to_be_beside_the_verdict(browser):
    run(tasks=24, overrides={"teachers": ["simulated/0.2", "simulated/0.21"], "ablation.samples": 1})
    with watched(browser, Report()) as (page, trouble):
        assert "This sample cannot tell" in page.inner_text("#recommendation")
    assert trouble == []


@pytest.mark.slow
def test_tasks_with_no_room_are_counted_under_the_limit(browser, tasks):
    Path("tasks.jsonl").write_text("".join(f"{to_line(it)}\n" for it in tasks[:12]), encoding="utf-8")
    count = run(tasks_from="tasks.jsonl", overrides={"filters.max_tokens": 8000}).rejected["no_room"]
    with watched(browser, Report()) as (page, trouble):
        assert f"The limit of 8,000 stopped {count} tasks before any try (no_room)." in page.inner_text("#coverage")
        assert f"No try failed. {count} tasks had no try." in page.inner_text("#themes")
        assert "100" in page.locator(".tiles .card", has_text="At the first try").locator("b").inner_text()
        point_at(page, "#chart-lengths .trace:last-child .point path")
        page.mouse.down()
        page.mouse.up()
        assert len(listed(page)) == count
    assert trouble == []


@pytest.mark.slow
def test_a_call_that_was_left_out_is_marked_where_it_was_due(browser):
    cd, touch, count = "cd(folder='box')", "touch(file_name='n.txt')", "wc(file_name='a.txt')"
    task = make_task("GorillaFileSystem", ("Count a.txt, and make n.txt in box.", count, cd, touch))
    tries = [[cd, touch], [count, touch], [(count, touch)]]
    tries = [replace(try_of(episode_of(task, steps)), number=number) for number, steps in enumerate(tries, 1)]
    history = History(task, Outcome(task=task.id, variant="base", status="rejected", reason="missing_call"), tries)
    run(tasks=1)
    folder, config, summary = open_run("run")
    write_run_report(config, folder, summary, Survey([history], 32_768, []))
    calls = "#example .message .call > pre > b, #example .diverges .tag"
    mark = "This call was due here"
    with watched(browser, Report()) as (page, trouble):
        for number, shown in enumerate([[mark, "wc", "cd", "touch"], *[["wc", mark, "cd", "touch"]] * 2], 1):
            page.click(f'#list [data-id$="|{number}"]')
            assert page.locator(calls).all_inner_texts() == shown
            assert page.locator("#example .diverges b").all_inner_texts() == [shown[shown.index(mark) + 1]]
            assert page.locator("#example .calls .got").all_inner_texts() == ["Not made"]
            page.get_by_role("button", name="Go to that step").click()
            expect(page.locator(".diverges")).to_be_in_viewport()
    assert trouble == []


@pytest.fixture(scope="module")
def mix(browser, tmp_path_factory):
    """Every family on a phone. Each task fails once, and is then kept."""
    out = tmp_path_factory.mktemp("mix")
    variants = ["base", "recovery", "live_multiple", "parallel", "irrelevance", "memory_kv", "web_search_base"]
    run(out=str(out), variants=variants, tasks=7, attempts=1, teacher=["simulated/1", "reference"])
    with watched(browser, report := Report(out), 390, permissions=["clipboard-read", "clipboard-write"]) as opened:
        yield opened[0], report, {it.variant: it for it in bfcl_synth.read_tasks(out)}
    assert opened[1] == []


def read(page, report, **facets):
    visit(page, f"#examples?{urlencode({'open': min(ids(report.matching(facets)))})}")
    assert page.locator("#example").evaluate("it => it.scrollWidth") == 390
    return page.locator("#example")


@pytest.mark.slow
def test_every_rows_id_can_be_found_and_copied(mix):
    page, report, _ = mix
    published = rows(report.path.parent)
    assert sorted(id for it in report.examples for id in it.get("rows", ())) == sorted(it["id"] for it in published)
    for row in {it["variant"]: it for it in published}.values():
        visit(page, "#examples")
        page.fill("#search", row["id"])
        assert listed(page) == ids(report.matching({"variant": row["variant"], "result": "passed"}))
        item(page, 0).click()
        page.locator(".row", has_text=row["id"]).get_by_role("button").click()
        expect(page.get_by_role("button", name="Copied")).to_be_visible()
        assert page.evaluate("navigator.clipboard.readText()") == f"{row['id']}\n"


@pytest.mark.slow
def test_a_single_turn_example_has_its_tools_and_accepted_values(mix):
    page, report, tasks = mix
    task, example = tasks["live_multiple"], read(page, report, variant="live_multiple", result="passed")
    assert example.locator(".tool b").all_inner_texts() == [it.name for it in task.tools]
    assert all(f"  {key}: " in example.locator(".key").inner_text() for key in task.wanted[0][1])
    assert "not run" not in example.inner_text()


@pytest.mark.slow
def test_a_memory_example_has_each_conversation_with_its_prompt(mix):
    page, report, _ = mix
    example = read(page, report, family="memory", result="passed")
    published = [it for it in rows(report.path.parent) if it["variant"] == "memory_kv"]
    assert example.locator(".context").count() == len(published) > 2
    for row in published:
        own = example.locator(".context", has_text=row["id"]).locator(".system .text").text_content()
        assert row["conversations"][0]["content"].endswith(own.removeprefix("[It starts as the first does.]"))
        assert "content of your Core Memory" in own
    example = read(page, report, family="memory", result="failed")
    assert ", in conversation " in example.locator("h4").inner_text()
    assert "state" not in example.locator(".failure .note").last.inner_text()
    expect(example.locator(".diverges")).to_be_visible()


@pytest.mark.slow
def test_a_search_example_has_its_hops_and_results_that_can_be_read(mix):
    page, report, tasks = mix
    example = read(page, report, family="web_search", result="passed")
    assert all(hop.fact in example.locator(".key").inner_text() for hop in tasks["web_search_base"].meta.hops)
    results = "".join(example.locator("details.result pre").all_text_contents())
    assert "},\n\n{" in results and "\\n" not in results


@pytest.mark.slow
def test_many_variants_are_charted_by_family(mix):
    page, report, _ = mix
    for name in ("curves", "lengths"):
        series = report.figures["charts"][name]["series"]
        assert [it["name"] for it in series] == ["multi_turn", "single_turn", "memory", "web_search"]
    assert all(map(report.matching, filters_on(report)))
    visit(page, "#yield")
    assert page.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.slow
def test_an_evals_page_speaks_of_no_teacher_or_row_and_filters_by_bfcls_verdict(browser):
    assert invoke("eval", "--model", "simulated/0.6", "--tasks", "8", "--out", "run").returncode == 0
    with watched(browser, Report(), 390) as (page, trouble):
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        assert not re.findall(r"(?i)\b(?:teachers?|rows?|kept|samples?)\b", page.inner_text("body"))
        page.select_option("select[name=upstream]", "passed")
        assert len(listed(page)) == read_evaluation("run").overall.passed
        page.select_option("select[name=result]", "passed")
        item(page, 0).click()
        assert page.locator("#example dt").all_inner_texts() == ["Model", "BFCL's checker"]
    assert trouble == []
