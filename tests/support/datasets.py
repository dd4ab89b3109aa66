"""Reads a dataset folder."""

from bfcl_synth.publish.dataset import read_parquet, row_files


def read_rows(folder, split=None):
    return (row for file in row_files(folder, split) for row in read_parquet(file))
