"""Cases as the example browser reads them, within the page's budget of bytes."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import count, product, takewhile, zip_longest
from typing import Any

from bfcl_synth.bfcl.tools import opening_messages
from bfcl_synth.core.records import Step, Task, ToolCall
from bfcl_synth.core.tools import Tool
from bfcl_synth.families.divergence import Divergence
from bfcl_synth.families.episode import Context, by_turn, turns_in
from bfcl_synth.families.registry import family_of, final_tools, start
from bfcl_synth.publish.row import conversation, row_id
from bfcl_synth.report.cases import Case
from bfcl_synth.report.sample import Sample

MOST_BYTES = 9_000_000
"""With plotly.js and the figures, the page stays under 15 MB."""
_USUAL_ROOM = 40_000
_TEXT_LIMITS = (40_000, 6000, 2400, 800, 240)
_MOST_DIFFERENCES = 30
_LEFT_UNDONE = {
    "stop": "Say what could not be done, and why. Words for the cause: {}.",
    "decline": "Say what it cannot do. Not on offer: {}.",
    "ask": "Ask for the missing value. Words for it: {}.",
}

Json = dict[str, Any]


def to_script(data: Any) -> bytes:
    """JSON that cannot end or upset the script element around it. Half a surrogate pair becomes its JSON escape."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return text.replace("<", "\\u003c").encode(errors="backslashreplace")


def examples_of(sample: Sample, with_text: bool) -> list[bytes]:
    needed, others = sample.chosen()
    fair = max(_USUAL_ROOM, MOST_BYTES // max(1, len(needed) + len(others)))
    examples: list[bytes] = []
    left = MOST_BYTES
    for at, case in enumerate(it.case() for it in needed + others):
        room = min(fair, left // (len(needed) - at)) if at < len(needed) else fair
        example = _fitted(case, room) if with_text else to_script(_facts(case))
        if len(example) > left:
            break
        examples.append(example)
        left -= len(example)
    return examples


def _fitted(case: Case, room: int) -> bytes:
    """Texts are cut ever shorter. A conversation of more messages than would ever fit is left out."""
    facts, attempt = _facts(case), case.attempt
    contexts = family_of(case.task.variant).contexts(case.task, attempt.steps) if attempt and attempt.steps else []
    if attempt and attempt.tokens is not None:
        facts["rows"] = [row_id(task, conversation(task, steps)[0]) for task, steps in contexts]
    for limit in _TEXT_LIMITS:
        if len(example := to_script(facts | _Texts(limit).of(case, contexts))) <= room:
            return example
    return to_script(facts)


def _facts(case: Case) -> Json:
    """All that may be told of an official task."""
    attempt = case.attempt
    return {
        "key": case.key,
        "facets": case.facets,
        "siblings": case.siblings,
        "turn": case.slip and case.slip.turn,
        "tokens": attempt and attempt.tokens,
        "upstream": (grade.upstream_reason or "passes") if attempt and (grade := attempt.branch.grade) else None,
    }


@dataclass(frozen=True, slots=True)
class _Texts:
    limit: int

    def of(self, case: Case, contexts: list[Context]) -> Json:
        task, steps = case.task, case.attempt.steps if case.attempt else []
        return {
            "turns": list(self._turns(task, contexts, self._marks(steps, case.slip) if case.slip else {})),
            "starts": task.starts,
            "tools": None if task.involved_classes else list(map(self._tool, final_tools(task))),
            "detail": case.attempt and case.attempt.branch.detail,
            "taskDetail": case.detail and self._cut(case.detail),
            "failure": case.slip and self._failure(case.task, case.slip, steps[case.slip.step]),
        }

    def _cut(self, text: str, share: int = 1) -> str:
        kept = self.limit // share
        return text if len(text) <= kept + 40 else f"{text[:kept]}… [{len(text) - kept:,} more characters]"

    def _tool(self, tool: Tool) -> Json:
        function = tool.schema["function"]
        required = function["parameters"].get("required") or ()
        parameters = []
        for name, schema in tool.parameters.items():
            spec = schema if isinstance(schema, dict) else {}  # `true` is a schema too.
            rest = {key: it for key, it in spec.items() if key not in ("type", "description")}
            words = f"{spec.get('description', '')} {json.dumps(rest, ensure_ascii=False) if rest else ''}".strip()
            parameters.append([name + "?" * (name not in required), str(spec.get("type", "")), self._cut(words, 4)])
        return {"name": tool.name, "description": self._cut(function["description"], 4), "parameters": parameters}

    def _turns(self, task: Task, contexts: list[Context], marks: dict[int, Json]) -> Iterator[Json]:
        """As far as the try got; with no try, all of the requests."""
        family, at, prompt = family_of(task.variant), count(), ""
        unplayed = [(task, turn, ()) for turn in range(len(task.question))]
        for number, (context, turn, own) in enumerate(turns_in(contexts) if contexts else unplayed):
            messages = []
            for it in opening_messages(context, turn):
                text = _news(it["content"], prompt) if it["role"] == "system" else it["content"]
                prompt = prompt or (text if it["role"] == "system" else "")
                messages.append({"role": it["role"], "text": self._cut(text)})
            messages += (self._message(step, family.runs_calls) | marks.get(next(at), {}) for step in own)
            key = self._cut("\n".join(family.answer_key(task, number)))
            yield {"arrive": task.missed_function.get(turn), "messages": messages} | ({"key": key} if key else {})

    def _marks(self, steps: list[Step], slip: Divergence) -> dict[int, Json]:
        """By step: that it is to blame, or the calls that were due before one of its own."""
        if not (omission := slip.omission):
            return {slip.step: {"blamed": True}}
        turns = by_turn(steps)
        first, before = sum(map(len, turns[: slip.turn])), omission.at
        *leading, _ = turns[slip.turn]
        for step in leading:
            if before < len(step.reply.tool_calls):
                break
            first, before = first + 1, before - len(step.reply.tool_calls)
        due = {"at": before, "calls": [self._call(ToolCall.of(it)) for it in omission.calls]}
        return {first: {"blamed": True} if omission.replaced else {"due": due}}

    def _message(self, step: Step, runs_calls: bool) -> Json:
        reply = step.reply
        calls = [
            self._call(call) | ({"result": result and self._cut(result, 4)} if runs_calls else {})
            for call, result in zip_longest(reply.tool_calls, step.results)
        ]
        parts = {"text": self._cut(reply.content), "thinking": self._cut(reply.thinking), "calls": calls}
        return {"role": "assistant"} | {key: it for key, it in parts.items() if it}

    def _call(self, call: ToolCall) -> Json:
        try:
            pairs = call.decode().arguments.items()
        except ValueError:
            return {"name": self._cut(call.name, 2), "raw": self._cut(call.arguments, 2)}
        arguments = [[self._cut(key, 2), self._cut(json.dumps(it, ensure_ascii=False), 2)] for key, it in pairs]
        return {"name": self._cut(call.name, 2), "arguments": arguments}

    def _failure(self, task: Task, slip: Divergence, blamed: Step) -> Json:
        family, in_words = family_of(task.variant), not blamed.reply.tool_calls
        if not family.held_to_calls:
            calls = list(map(self._call, slip.actual if slip.omission else blamed.reply.tool_calls))
            said = self._cut(blamed.reply.content) if in_words else None
            return {"calls": [], "made": calls, "shouldSay": _should_say(task, slip.turn), "said": said}
        return {
            "calls": list(self._side_by_side(slip, in_order=family.runs_calls)),
            "argument": slip.argument,
            "shouldSay": _should_say(task, slip.turn) if in_words or not slip.expected else None,
            "said": self._cut(blamed.reply.content) if in_words else None,
            "state": [[list(map(self._cut, it.path)), it.expected, it.actual] for it in slip.state[:_MOST_DIFFERENCES]],
            "moreState": max(0, len(slip.state) - _MOST_DIFFERENCES),
        }

    def _side_by_side(self, slip: Divergence, in_order: bool) -> Iterator[list[Json | None]]:
        """Each call shares a line with its partner; if `in_order`, only as far as both keep their order."""
        wanted, culprit = [slip.wanted] if slip.wanted else [], slip.culprit
        if omission := slip.omission:
            wanted, culprit = omission.calls, omission.at if omission.replaced else None
        left = [self._call(ToolCall.of(call)) | {"blamed": any(call is it for it in wanted)} for call in slip.expected]
        right = [it | {"blamed": at == culprit or "raw" in it} for at, it in enumerate(map(self._call, slip.actual))]
        partners = _partners(left, right)
        order = sorted(range(len(left)), key=lambda at: at if in_order else partners.get(at, len(right)))
        wishes = [partners.get(at, -1 - at) for at in order]
        for kind, first, end, other_first, other_end in SequenceMatcher(None, wishes, range(len(right))).get_opcodes():
            expected, made = [left[at] for at in order[first:end]], right[other_first:other_end]
            if kind == "equal":
                yield from map(list, zip(expected, made, strict=True))
            else:
                yield from (*([None, it] for it in made), *([it, None] for it in expected))


def _partners(expected: list[Json], made: list[Json]) -> dict[int, int]:
    """By position, the call made that is likest to each: the two to blame, and then those of one name."""

    def unlikeness(pair: tuple[int, int]) -> tuple[int, ...]:
        ours, theirs = (list(map(tuple, it.get("arguments", ()))) for it in (expected[pair[0]], made[pair[1]]))
        return not expected[pair[0]]["blamed"], len({*ours} - {*theirs}), len({*theirs} - {*ours})

    pairs = [
        (at, other)
        for (at, one), (other, own) in product(enumerate(expected), enumerate(made))
        if (one["blamed"] and own["blamed"]) or (not one["blamed"] and one["name"] == own["name"])
    ]
    # Of calls that are the same, those that keep in step with their neighbours.
    blocks = SequenceMatcher(None, list(map(str, expected)), list(map(str, made))).get_matching_blocks()
    partners = {at + more: other + more for at, other, size in blocks for more in range(size)}
    for at, other in sorted(pairs, key=unlikeness):
        if at not in partners and other not in partners.values():
            partners[at] = other
    return partners


def _news(prompt: str, first: str) -> str:
    """A later system prompt, less the paragraphs that it starts with too."""
    paragraphs = prompt.split("\n\n")
    shared = len(list(takewhile(lambda it: it[0] == it[1], zip(paragraphs[:-1], first.split("\n\n"), strict=False))))
    return "\n\n".join(["[It starts as the first does.]"] * bool(shared) + paragraphs[shared:])


def _quoted(answer: str) -> str:
    """A calculator's 3.1999999999999997 is 3.2."""
    return f"{float(answer):.15g}" if re.fullmatch(r"-?\d+\.\d{7,}", answer) else f"“{answer}”"


def _should_say(task: Task, turn: int) -> str:
    if advice := family_of(task.variant).should_say(task, turn):
        return advice
    if not task.involved_classes:
        tools, value = start(task).lacks(turn)
        if tools or value:
            return f"Make no call, and ask for the {value[0]}." if value else f"Make no call. It lacks {tools[0]}."
        return "Make the calls, and claim no result." if task.ground_truth[turn] else "Say what it lacks."
    twist = task.twist(turn)
    if twist and twist.kind in _LEFT_UNDONE:
        return _LEFT_UNDONE[twist.kind].format(", ".join(twist.names[:4]))
    if task.ground_truth[turn] or twist:
        answers = task.answers(turn)
        return f"Give {' and '.join(map(_quoted, answers))}." if answers else "Say what was done, if anything."
    if withheld := task.missed_function.get(turn + 1):
        return f"Say that it cannot, and change nothing. Not on offer yet: {', '.join(withheld)}."
    names = f" Words for it: {', '.join(task.meta.missing[:4])}." if task.meta.missing else ""
    return f"Ask for the missing value, and change nothing.{names}"
