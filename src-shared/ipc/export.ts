export const exportMethods = {};

export type ExportEvents = object;
