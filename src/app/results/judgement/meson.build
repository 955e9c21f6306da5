app_sources += files(
  'customer-memory.c',
  'expected-dialog.c',
  'finding-dialog.c',
  'section-controls.c',
)
