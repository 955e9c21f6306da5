app_sources += files(
  'application.c',
  'case-opener.c',
  'results-pane.c',
  'style.c',
  'window-actions.c',
  'window-jobs.c',
  'window.c',
)

subdir('wizard')
subdir('results')
subdir('editor')
subdir('traces')
subdir('captures')
subdir('common')
subdir('settings')
subdir('queue')
subdir('charts')
