export const historyMethods = {};

export type HistoryEvents = object;
