import { EventEmitter } from 'node:events';

interface LifecycleEvents {
  /** The window was minimised or hidden (true), or is back (false). */
  hidden: [boolean];
  /** Another window has taken the keyboard. */
  focusLost: [];
  /** The machine is going to sleep or its screen is locked (true), or is back (false). */
  asleep: [boolean];
  /** The page is gone, by a crash or a reload, and another is about to load. */
  pageLost: [];
  /** Launch is over, so background work may begin. Sent once. */
  settled: [];
  /** An import has added puzzles to the Library. */
  imported: [];
  /** Sent just before the database closes. Windows may skip it at shutdown. */
  quitting: [];
}

/** What happens to the window and the machine, for code that knows nothing of Electron. */
export class AppLifecycle extends EventEmitter<LifecycleEvents> {}
