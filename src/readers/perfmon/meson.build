engine_sources += files(
  'chunks.c',
  'dialect.c',
  'flaws.c',
  'header.c',
  'rows.c',
  'text-reader.c',
  'values.c',
)
vector_sources += files('vector-values.c')
