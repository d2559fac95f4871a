export const control = {
  'control.more': 'More',
} as const;
