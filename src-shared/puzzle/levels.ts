export const LEVELS = ['easy', 'medium', 'hard', 'expert', 'evil'] as const;
export type Level = (typeof LEVELS)[number];
