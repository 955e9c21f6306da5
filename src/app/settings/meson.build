app_sources += files(
  'job-defaults.c',
  'preferences.c',
  'recent-cases.c',
  'settings.c',
)
