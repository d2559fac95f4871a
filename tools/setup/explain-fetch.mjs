// Loaded before Electron's installer, which prints only "fetch failed" and drops the cause.
const plainFetch = globalThis.fetch;

/** @type {typeof fetch} */
globalThis.fetch = (address, options) =>
  plainFetch(address, options).catch((error) => {
    const { message, code } = error.cause ?? error;
    throw new Error(`${address} could not be reached: ${message || code}`, { cause: error });
  });
