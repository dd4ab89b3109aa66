"""What models do besides teach: rewrite tasks, write them, and judge conversations."""
