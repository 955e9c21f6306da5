engine_sources += files(
  'machine.c',
  'measurements.c',
  'processes.c',
  'renumbering.c',
  'restarts.c',
  'runs.c',
  'tests.c',
  'time-window.c',
  'track-figures.c',
  'track.c',
)
