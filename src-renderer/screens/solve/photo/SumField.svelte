<!-- @component A cage's sum. It is taken as soon as no further digit could follow. -->
<script lang="ts">
  import { cageAt, sumRange } from '../../../../src-shared/puzzle/cages.ts';
  import type { Cell } from '../../../../src-shared/puzzle/cells.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { holdsCommand } from '../../../board/keys.ts';
  import { isScreenKey } from '../../../ui/focus.ts';
  import { toast } from '../../../ui/toasts.svelte.ts';
  import { sumPrompt } from '../drawing/view.ts';
  import { editor } from '../editor.svelte.ts';
  import { withSum } from './print-corrections.ts';

  interface Props {
    cell: Cell;
    takesFocus?: boolean;
    /** A number that is typed on the board comes here, and the keyboard goes back after it. */
    takesNumbers?: boolean;
  }

  const { cell, takesFocus, takesNumbers }: Props = $props();

  let input = $state<HTMLInputElement>();
  let typedOn: HTMLElement | undefined;

  const { rules } = $derived(editor.draft);
  const cage = $derived(cageAt(rules, cell) ?? { sum: 0, cells: [cell] });
  const range = $derived(sumRange(rules.size, Math.min(cage.cells.length, rules.size)));

  function take(field: HTMLInputElement, isFinished: boolean): void {
    const sum = Number(field.value.normalize('NFKC').trim() || NaN);
    if (!isFinished && !(sum * 10 > range.most && sum >= Math.min(range.least, 10))) return;
    field.select();
    if (Number.isInteger(sum) && sum >= range.least && sum <= range.most) {
      editor.draft = withSum(editor.draft, cell, sum);
      giveKeysBack();
    } else toast(sumPrompt(range));
  }

  function giveKeysBack(): void {
    typedOn?.focus();
    typedOn = undefined;
  }

  function takeNumber(event: KeyboardEvent): void {
    const isNumber = /^\d$/.test(event.key) && !holdsCommand(event) && !event.altKey;
    if (!takesNumbers || !isNumber || !isScreenKey(event)) return;
    event.stopPropagation();
    typedOn = event.target as HTMLElement;
    input?.focus();
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key === 'Enter') take(event.currentTarget, true);
    if (event.key !== 'Escape') return;
    event.currentTarget.value = String(cage.sum || '');
    giveKeysBack();
  }

  function focusOnce(field: HTMLInputElement): void {
    if (takesFocus) queueMicrotask(() => field.focus());
  }
</script>

<svelte:window onkeydowncapture={takeNumber} />

<label>
  {t('scan.sum')}
  <input
    bind:this={input}
    inputmode="numeric"
    maxlength="3"
    value={cage.sum || ''}
    onfocus={({ currentTarget }) => currentTarget.select()}
    oninput={({ currentTarget }) => take(currentTarget, false)}
    {onkeydown}
    {@attach focusOnce}
  />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  input {
    width: 3.4rem;
    min-height: 2rem;
    padding: 0;
    text-align: center;
  }
</style>
