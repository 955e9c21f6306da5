engine_sources += files(
  'extent.c',
  'grid.c',
  'reorder.c',
  'sequence.c',
  'store.c',
)
vector_sources += files('block.c', 'transpose.c')
