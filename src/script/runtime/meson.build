engine_sources += files(
  'assign.c',
  'bind.c',
  'budget.c',
  'call.c',
  'collection.c',
  'errors.c',
  'evaluate.c',
  'execute.c',
  'heap.c',
  'output.c',
  'progress.c',
)
