export const hint = {} as const;
