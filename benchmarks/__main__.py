"""python -m benchmarks [NAME...] [--bfcl PATH]"""

import argparse
import contextlib
import tempfile

from benchmarks import cpu, faults, rate, retries, writer

BENCHMARKS = {"writer": writer, "retries": retries, "cpu": cpu, "rate": rate, "faults": faults}

parser = argparse.ArgumentParser(prog="python -m benchmarks")
parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(BENCHMARKS)}; all by default")
parser.add_argument("--bfcl", help="the full path of the official `bfcl` command, for `cpu` to compare with")
arguments = parser.parse_args()
if unknown := set(arguments.names) - set(BENCHMARKS):
    parser.error(f"there is no benchmark called {min(unknown)}")

for name in arguments.names or BENCHMARKS:
    print(f"\n{name}: {BENCHMARKS[name].__doc__}", flush=True)
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        for line in cpu.measure(arguments.bfcl) if name == "cpu" else BENCHMARKS[name].measure():
            print(f"  {line}", flush=True)
