"""Data files that ship with the package."""

import sys
from pathlib import Path
from typing import Any

import yaml

PACKAGE = Path(__file__).parent


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_text(encoding="utf-8-sig"), Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def load_yaml(module: str, name: str) -> Any:
    """A YAML file that lies beside a module."""
    return read_yaml(Path(str(sys.modules[module].__file__)).with_name(name))


def shipped_folder(name: str) -> Path:
    """`flows` or `configs`: inside the package in a wheel, beside it in a checkout."""
    return PACKAGE / name if (PACKAGE / name).is_dir() else PACKAGE.parent / name
