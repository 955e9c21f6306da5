app_sources += files(
  'page-records.c',
  'records-view.c',
)
