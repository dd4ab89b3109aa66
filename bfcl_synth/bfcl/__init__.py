"""The only importer of bfcl-eval, and the home of every work-around for it."""
