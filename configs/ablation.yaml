# Which teacher to pay for: `bfcl-synth ablate`. As it stands it needs no key and spends nothing.
# simulated/RATE is no model: it replays the ground truth, with a seeded mistake in that share of its samples.
tasks: 100
teachers:
  # Prices are US dollars per million tokens. These are make-believe, to give the recommendation something to weigh.
  - {model: simulated/0.4, price: {input: 0.15, output: 0.5}}
  - {model: simulated/0.15, price: {input: 0.6, output: 2.5}}
  - {model: simulated/0.1, price: {input: 3, output: 15}}
  # Real teachers take their place, with ZAI_API_KEY and MOONSHOT_API_KEY. litellm knows their prices.
  # - model: zai/glm-5.3-flash
  # - model: moonshot/kimi-k3
  # One model at two settings, on a server of your own:
  # - {model: hosted_vllm/NAME, api_base: "http://127.0.0.1:8000/v1", effort: low, price: {input: 0.1, output: 0.4}}
  # - {model: hosted_vllm/NAME, api_base: "http://127.0.0.1:8000/v1", effort: high, price: {input: 0.1, output: 0.4}}
ablation:
  samples: 4
  target_rows: 1000
  # The cheapest plan drops the tasks that its teacher finds hard. To keep nine in ten at least:
  # min_yield: 0.9
# budget: 20
