export const printMethods = {};

export type PrintEvents = object;
