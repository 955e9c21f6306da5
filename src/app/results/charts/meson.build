app_sources += files(
  'chart-card.c',
  'overview-strip.c',
  'spec-chart.c',
)
