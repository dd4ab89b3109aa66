"""Where a run is kept: a folder or an object store, and who may write there."""
