/** The frame round the screens. */
export const shell = {
  'shell.screens': 'Screens',
  'shell.screen.play': 'Play',
  'shell.screen.solve': 'Solve',
  'shell.screen.learn': 'Learn',
  'shell.screen.lab': 'Lab',
  'shell.screen.library': 'Library',
  'shell.screen.history': 'History',
  'shell.screen.settings': 'Settings',
  'shell.screenFailed': 'Something went wrong on this screen',
  'shell.nothingToExport': 'Open a puzzle in Play or Solve first.',
  'shell.notStarted': 'Nonet could not start',
  'shell.noPreload':
    'Nonet could not start. If its folder has accents in its name, move it or set LANG=C.UTF-8.',
  'shell.crashing': 'Nonet’s window keeps crashing',
  'shell.closing': 'Your games are saved. Nonet will close.',
  'shell.allFiles': 'All files',

  'about.version': '<strong>Nonet {version}</strong>, on Electron {electron}',
  'about.summary': 'Sudoku that works offline and keeps everything on this computer.',
  'about.licence': 'Free software under the MIT licence.',
  'about.translations':
    'The translations are model-made, and have not been reviewed by native speakers. To correct one, see docs/languages.md in Nonet’s source, or tell whoever gave you Nonet.',
  'about.notices': 'Third-party notices',
  'about.noticesFailed': 'The notices could not be read',
} as const;
