engine_sources += files(
  'chains.c',
  'events.c',
  'incident.c',
  'order.c',
  'service.c',
)
