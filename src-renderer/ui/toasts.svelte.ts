export interface Toast {
  readonly message: string;
  readonly kind: 'news' | 'problem';
  /** A button. It passes with the message, so the same must be within reach some other way. */
  readonly action?: { readonly label: string; readonly run: () => unknown };
}

const READING_MS = { least: 3500, perLetter: 70 };

let shown = $state.raw<Toast>();
let timer: number | undefined;

export const currentToast = (): Toast | undefined => shown;

export function dismissToast(): void {
  clearTimeout(timer);
  shown = undefined;
}

/** A passing message at the foot of the window. It replaces the one before. */
export function toast(
  message: string,
  kind: Toast['kind'] = 'news',
  action?: Toast['action'],
): void {
  dismissToast();
  shown = { message, kind, action };
  const readingMs = READING_MS.least + message.length * READING_MS.perLetter;
  timer = setTimeout(dismissToast, kind === 'problem' || action ? 2 * readingMs : readingMs);
}
