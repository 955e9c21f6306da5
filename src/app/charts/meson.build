app_sources += files(
  'chart-data.c',
  'chart-frame.c',
  'chart-view.c',
  'crosshair.c',
  'timeline-keys.c',
  'timeline.c',
)
