app_sources += files(
  'results-view.c',
  'sidebar.c',
)

subdir('blocks')
subdir('charts')
subdir('pages')
subdir('builder')
subdir('export')
subdir('judgement')
subdir('records')
subdir('model')
