app_sources += files(
  'contents.c',
  'editor-files.c',
  'editor-saving.c',
  'editor-window.c',
  'problems.c',
)

subdir('preview')
subdir('pages')
subdir('forms')
subdir('model')
