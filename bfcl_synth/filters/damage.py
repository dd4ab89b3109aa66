"""Text that a server or a derailed model has damaged: markup, stray characters, loops, and reasoning that is none."""

import re
from collections import Counter
from itertools import pairwise

from bfcl_synth.core.reading import words
from bfcl_synth.core.records import Rejection, Reply

_TAGS = (
    r"think(?:ing)?|thought|reasoning|analysis|scratchpad|answer|response|tool_(?:call|response|use|result|code)"
    r"|function(?:_call|_result)?|invoke|parameter|arg_key|arg_value|(?:start|end)_of_\w+|unk|pad|bos|eos|unused\d+"
    r"|TOOLCALL"
)
_MARKUP = re.compile(
    rf"<[|｜][^<>\s]{{1,40}}[|｜>]|<\w+[|｜]>|</?(?:\w+:)?(?:{_TAGS})s?(?:>|=| name=)|</s>|<<SYS>>|◁/?think▷"
    r"|\[/?(?:TOOL_(?:CALLS|RESULTS)|INST|THINK|ARGS|AVAILABLE_TOOLS)\]|```tool_"
    r"|\"(?:tool_calls|function_call)\"\s*:|\{\s*\"name\"\s*:\s*\"\w+\"\s*,\s*\"(?:arguments|parameters)\"\s*:"
    r"|\bfunc_name[12]\b"  # From the system prompt of BFCL's prompt mode, which no row has.
    # What is left of gpt-oss's channels and ChatML's headers once their special tokens are dropped.
    r"|\bto=functions\.|\bfunctions\.\w+:\d|assistant(?:final|analysis|commentary|code)|^(?:analysis|commentary|final)(?=[A-Z{]|\n)"
    r"|(?:^|\n)(?:assistant|user|system|thought)\n"
)
_STRAY = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ufffd\ue000-\uf8ff]"
    r"|[Ġ▁](?=[a-z])|(?<=\S)[ĠĊ]|<0x[0-9A-F]{2}>"  # A tokenizer's own spelling of spaces and bytes.
    r"|â€|âœ|ðŸ|[ÃÂ][\xa0-\xbf]"  # UTF-8 read as Windows-1252.
)
_UNSPACED = re.compile(r"(?=.*[A-Za-z]{20})[!-~]+")
_STUTTER = re.compile(r"\b([A-Za-z]{2,20}) \1\b")
_RUN = re.compile(
    r"([^\s\d\-=_*#~─━═—•])(?: ?\1){15}|(\S)\2{200}|(?:[!?.,;]+ ?){20}|(?:[^\w\s|:+\-=*#~─-╿•] ?){40}|\n{12}| {200}"
    r"|(?<=[\w.!?]) ?([-=_*#~])\3{39}|([A-Za-z]{2,6}?)\4{11}"
)
"""Rules, table borders and a masked card number are long runs too, and do no harm."""
NOTICE = re.compile(
    r"\W*(?:none|null|nil|undefined|nan|n/a|empty|redacted|thinking|reasoning|(?:no|empty) (?:content|text|message))\W*"
    r"|[\[<][^\[\]<>\n]{0,120}[\]>]"
    r"|\W*(?:\w+\W+){0,3}(?:reasoning|thinking|thoughts?|content)\W+(?:\w+\W+){0,4}"
    r"(?:redacted|encrypted|omitted|hidden|withheld|unavailable|not (?:available|provided|shown))\b.{0,60}",
    re.IGNORECASE,
)
"""What a proxy writes in the place of text that is not there."""
_CALL_REMAINS = re.compile(r"^\w*\s*\[?\{\s*[\"}]|^```(?:json)?\s*\[?\{")
_LONGEST_LOOP = 60
"""In words."""


def is_whole(reply: Reply) -> Rejection | None:
    """Holds for every assistant message, whether or not it ends a turn."""
    if reply.cut_off:
        return Rejection("cut_off", "the reply stopped at the token limit; raise the teacher's max_tokens")
    for part, text in (("message", reply.content), ("reasoning", reply.thinking)):
        if not text:
            continue
        if found := _MARKUP.search(text):
            return Rejection("leaked_markup", f"the {part} contains {found[0]!r}")
        if found := _STRAY.search(text):
            return Rejection("garbled_text", f"the {part} contains {found[0]!r}")
        if _UNSPACED.fullmatch(text) or len(_STUTTER.findall(text)) > max(2, len(text) // 40):
            return Rejection("garbled_text", f"the {part} has lost its spaces, or has its words twice: {text[:60]!r}")
    if found := _RUN.search(reply.content):
        return Rejection("repetition", f"the message has a run of marks: {found[0][:20]!r}")
    if reply.tool_calls and (text := reply.content.strip()):
        wordless = text.isascii() and not any(map(str.isalnum, text))
        if wordless or text == reply.tool_calls[0].name or NOTICE.fullmatch(text) or _CALL_REMAINS.search(text):
            return Rejection("leaked_markup", f"beside its call, the message has {text[:100]!r}")
    if why := _what_spoils(reply.thinking.strip(), reply.content.strip()):
        return Rejection("bad_reasoning", f"the reasoning {why}")
    return None


def _what_spoils(thinking: str, content: str) -> str | None:
    if not thinking:
        return None
    said = words(thinking)
    if not any(map(str.isalpha, thinking)) or NOTICE.fullmatch(thinking):
        return f"is only {thinking[:100]!r}"
    if found := _RUN.search(thinking):
        return f"has a run of marks: {found[0][:20]!r}"
    if len(said) > 3 and thinking == content:
        return "is a copy of the reply"
    # Thinking may say a thing twice, and may copy out data whose lines are alike.
    if looped := loop_in(said, times=4, least=16):
        return f"repeats {looped[:100]!r}"
    prose = [it for it in sentences(thinking) if sum(map(str.isalpha, it)) >= 4]
    if sum(count for count in Counter(prose).values() if count >= 5) > max(7, len(prose) / 2):
        return "goes round in circles"
    counting = Counter(tuple(word for word in it if not word.isdecimal()) for it in prose)
    if max(counting.values(), default=0) > max(24, 0.7 * len(prose)):
        return "says one thing over and over, with only a number changed"
    return None


def sentences(text: str) -> list[tuple[str, ...]]:
    return [tuple(words(part)) for part in re.split(r"(?<=[.!?])\s+|\n", text) if part.endswith((".", "!", "?"))]


def loop_in(said: list[str], times: int, least: int) -> str | None:
    """Words that come so many times in a row, and make up at least `least` words."""
    if len(said) - len({*pairwise(said)}) < least / 2:  # A loop repeats pairs of words, and few texts do.
        return None
    starts: dict[str, list[int]] = {}
    for at, word in enumerate(said):
        earlier = starts.setdefault(word, [])
        for start in reversed(earlier):
            if (period := at - start) > _LONGEST_LOOP:
                break
            if said[start + 1] != said[min(at + 1, len(said) - 1)]:
                continue
            span = max(period * (times - 1), least - period)
            if said[start : start + span] == said[at : at + span]:
                return " ".join(said[start:at])
        earlier.append(at)
    return None
