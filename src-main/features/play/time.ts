/** The time as play sees it, so that tests can move it. */
export interface Time {
  /** Milliseconds that only go forward, whatever is done to the system's clock. */
  monotonic(): number;
  /** Milliseconds since 1970, for dates alone. */
  wall(): number;
  /** Runs the work once, later. Returns the way to call it off. */
  after(milliseconds: number, work: () => void): () => void;
}

export const systemTime: Time = {
  monotonic: () => performance.now(),
  wall: () => Date.now(),
  after(milliseconds, work) {
    const timer = setTimeout(work, milliseconds).unref();
    return () => clearTimeout(timer);
  },
};
