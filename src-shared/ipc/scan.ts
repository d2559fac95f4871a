export const scanMethods = {};

export type ScanEvents = object;
