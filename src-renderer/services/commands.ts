import { onMount } from 'svelte';
import type { MenuCommand } from '../../src-shared/ipc/app.ts';
import { letterOf } from '../board/keys.ts';
import { isDialogOpen, isTextField } from '../ui/focus.ts';

type Commands = Partial<Record<MenuCommand, () => unknown>>;

/** The newest component comes first, so a screen outranks the app. */
let mounted: Commands[] = [];

/** Answers these menu commands for as long as the calling component is mounted. */
export function onCommands(commands: Commands): void {
  mounted = [commands, ...mounted];
  onMount(() => () => (mounted = mounted.filter((other) => other !== commands)));
}

export function runCommand(command: MenuCommand): void {
  const isEditing = command === 'undo' || command === 'redo';
  if (isEditing && isTextField(document.activeElement)) document.execCommand(command);
  else if (!isDialogOpen()) mounted.find((commands) => commands[command])?.[command]?.();
}

/** Undo and redo are read here as well as by the menu, so that they keep their order among keys. */
export function runEditingKey(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return;
  const letter = letterOf(event);
  if (letter !== 'z' && letter !== 'y') return;
  event.preventDefault();
  runCommand(letter === 'y' || event.shiftKey ? 'redo' : 'undo');
}
