"""MessageAPI: a workspace of colleagues, and the messages sent to them."""

from bfcl_synth.domains.messaging import moves
from bfcl_synth.domains.messaging.world import DOMAIN

__all__ = ["DOMAIN", "moves"]
