export const technique = {} as const;
