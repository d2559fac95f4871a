import { tick } from 'svelte';

/** Gives the keyboard to the run, so that Space plays it and the arrows step it. */
export async function focusPlayback(): Promise<void> {
  await tick();
  document.querySelector<HTMLElement>('[data-playback]')?.focus({ preventScroll: true });
}
