support_sources += files('sample-document.c')
engine_tests += files('test-document.c', 'test-fleet-sections.c', 'test-sections.c')

subdir('edits')
subdir('stored')
