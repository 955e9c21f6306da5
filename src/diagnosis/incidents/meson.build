engine_sources += files(
  'chains.c',
  'events.c',
  'groups.c',
  'incident.c',
  'order.c',
  'service.c',
)
