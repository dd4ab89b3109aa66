# Cheapest for 1,000 rows: hosted_vllm/a, with 2 attempts. Expect about $270.00 and 1,000 tasks, of which 100% give a
# row.
# The ablation has work left, so this may change. Finish it before spending much.
# It rests on 1 task, too few for an interval. Raise --tasks before spending much.
# It asks for no miss_func rows: no sample made one.
rows:
  base: 1000
seed: 1
teachers:
- model: hosted_vllm/a
  api_base: http://127.0.0.1:34427/v1
  price:
    input: 10.0
    output: 100.0
attempts: 2
writer:
  turns:
    '3': 1.0
concurrency: 1
