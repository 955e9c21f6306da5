app_sources += files(
  'code-view.c',
  'completion.c',
  'counter-picker.c',
  'inheritance.c',
  'instances.c',
  'page-about.c',
  'page-charts.c',
  'page-counters.c',
  'page-file.c',
  'page-question.c',
  'page-thresholds.c',
  'rule-form.c',
)
