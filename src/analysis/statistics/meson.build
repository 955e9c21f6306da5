engine_sources += files(
  'align.c',
  'latency.c',
  'moments.c',
  'select.c',
  'slices.c',
  'statistics.c',
)
vector_sources += files('partition.c', 'sums.c')
