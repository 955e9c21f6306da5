engine_sources += files(
  'batch-index.c',
  'gallery.c',
  'render.c',
  'stacks.c',
  'write.c',
  'xml.c',
)

subdir('html')
subdir('pdf')
subdir('word')
subdir('json')
subdir('layout')
