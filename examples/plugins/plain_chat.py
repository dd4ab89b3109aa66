"""An export format."""

from bfcl_synth.plugins import Plugin, Sample

PLUGIN = Plugin()


@PLUGIN.format
def plain_chat(sample: Sample) -> dict:
    return {"tools": sample.tools, "messages": sample.messages, "train_from": len(sample.prompt)}
