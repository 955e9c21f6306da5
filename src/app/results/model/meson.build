app_sources += files(
  'chart-recipe.c',
  'results.c',
  'search.c',
)
