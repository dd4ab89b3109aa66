plugins: [examples/plugins/lending.py]
writer:
  classes: {lending: 1}
teachers: [reference]
tasks: 12
