export const control = {
  'control.more': 'More',
  'control.cancel': 'Cancel',
  'control.close': 'Close',
  'control.dismiss': 'Dismiss',
  'control.loading': 'Loading…',
  'control.messages': 'Messages',
  'control.tryAgain': 'Try again',
} as const;
