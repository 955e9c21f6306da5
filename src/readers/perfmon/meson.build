engine_sources += files(
  'chunks.c',
  'flaws.c',
  'header.c',
  'rows.c',
  'survey.c',
  'text-reader.c',
  'values.c',
)
vector_sources += files('vector-values.c')
