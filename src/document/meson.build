engine_sources += files(
  'block.c',
  'charts.c',
  'diagrams.c',
  'document.c',
  'markup.c',
  'picture.c',
  'report.c',
  'statistics-table.c',
  'summary.c',
  'tables.c',
  'wording.c',
)

subdir('edits')
subdir('sections')
subdir('stored')
