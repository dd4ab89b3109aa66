# A first run that needs no key. `reference` replays the ground truth, so its rows have no reasoning.
tasks: 200
variants: [base, miss_func, miss_param, long_context]
teachers: [reference]
