"""Speed and spend, measured against loopback servers. docs/benchmarks.md has the figures and their method."""
