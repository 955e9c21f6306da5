app_sources += files(
  'file-chooser.c',
  'form.c',
  'help.c',
  'labels.c',
  'list-columns.c',
  'notice.c',
  'number-list.c',
  'saving.c',
  'task.c',
  'toast.c',
  'widgets.c',
  'wording.c',
)
