"""Tool results: their text, the data in that text, and whether it reports a failure."""

import ast
import json
import re
from typing import Any

ERROR_PREFIX = "Error during execution: "

_FALSE_MEANS_FAILED = {
    "authenticate_twitter": "authentication_status",
    "follow_user": "follow_status",
    "unfollow_user": "unfollow_status",
    "message_login": "login_status",
    "ticket_login": "success",
    "logout": "success",
    "verify_traveler_information": "verification_status",
}
_SOFT_FAILURES = {
    "get_symbol_by_name": {"symbol": "Stock not found"},
    "get_nearest_airport_by_city": {"nearest_airport": "Unknown"},
    "get_zipcode_based_on_city": {"zipcode": "00000"},
    "get_available_stocks": {"stock_list": []},
    "retweet": {"retweet_status": "Already retweeted"},
    "trading_login": {"status": "Already logged in"},
    "trading_logout": {"status": "No user is currently logged in"},
}
_PRECISE_NUMBER = re.compile(r"^\{'result': (?:mpf|Decimal)\('([-+.\deE]+)'\)\}$")


def to_text(value: Any) -> str:
    """A return value as upstream's executor words it."""
    if type(value) is dict:
        try:
            return json.dumps(value)
        except (TypeError, ValueError):
            pass
    return str(value)


def is_failure(call_name: str, arguments: dict[str, Any], value: Any) -> bool:
    if isinstance(value, list):
        first = value[0] if value else None
        return "error" in first if isinstance(first, dict) else str(first).startswith("Error:")
    if not isinstance(value, dict):
        return False
    if "error" in value or value == _SOFT_FAILURES.get(call_name):
        return True
    if call_name == "add_to_watchlist":  # An unknown symbol is ignored without a word.
        return arguments["stock"] not in value["watchlist"]
    return value.get(_FALSE_MEANS_FAILED.get(call_name)) is False


def trails_off(text: str) -> bool:
    """Long context's watchlist ends in a literal `...`, so nobody can tell whether it is whole."""
    return text.endswith(", Ellipsis]")


def to_data(text: str) -> Any:
    """The data that a result's text shows: JSON, a Python repr, or else the text itself."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        pass
    if precise := _PRECISE_NUMBER.match(text):
        return {"result": float(precise[1])}
    try:
        return text if trails_off(text) else ast.literal_eval(text)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):  # A stranger's row may hold anything.
        return text
