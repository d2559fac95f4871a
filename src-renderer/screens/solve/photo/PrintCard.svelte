<!-- @component A question about a wall, a sum, the diagonals or the windows, beside its crop. -->
<script lang="ts">
  import { editToReverse } from '../../../../src-shared/editing/undo.ts';
  import type { Photo } from '../../../../src-shared/ipc/paper.ts';
  import { cageAt } from '../../../../src-shared/puzzle/cages.ts';
  import { cageProblems } from '../../../../src-shared/puzzle/rules-problems.ts';
  import type { PrintDoubt } from '../../../../src-shared/scan/scan.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { cellsText } from '../../../../src-shared/text/places.ts';
  import { capitalised } from '../../../../src-shared/text/wording.ts';
  import { isScreenKey } from '../../../ui/focus.ts';
  import { questionCount } from '../draft.ts';
  import { editor } from '../editor.svelte.ts';
  import PanelButton from '../PanelButton.svelte';
  import { isForControl } from '../typing.ts';
  import CropCard from './CropCard.svelte';
  import PhotoCrop from './PhotoCrop.svelte';
  import { hasWall, withHouses, withSum, withWall } from './print-corrections.ts';
  import SumField from './SumField.svelte';

  interface Props {
    photo: Photo;
    doubt: PrintDoubt;
    /** Answering is the likeliest next step. */
    primary: boolean;
    /** The keys are not busy with the board. */
    takesKeys: boolean;
  }

  const { photo, doubt, primary, takesKeys }: Props = $props();

  const { draft } = $derived(editor);
  const { rules, layout } = $derived(draft);
  const cells = $derived(
    doubt.kind === 'wall' ? doubt.cells : doubt.kind === 'sum' ? [doubt.cell] : [],
  );
  const place = $derived(
    cells.length > 0 ? capitalised(cellsText(layout, cells)) : t('scan.wholeGrid'),
  );
  const cage = $derived(doubt.kind === 'sum' ? cageAt(rules, doubt.cell) : undefined);
  const sum = $derived(cage && cageProblems(rules.size, [cage]).length === 0 ? cage.sum : 0);
  const isThere = $derived(
    doubt.kind === 'wall'
      ? hasWall(rules, doubt)
      : doubt.kind === 'sum' || Boolean(rules[doubt.kind]),
  );
  /** The question came of a wall that the user changed, perhaps by mistake. */
  const followsWall = $derived.by(() => {
    const { before } = editToReverse(draft, 'undo') ?? {};
    return before?.photo === photo && !before.printDoubts.includes(doubt);
  });
  const title = $derived.by(() => {
    if (doubt.kind === 'sum') return sum ? t('scan.isSum', { sum }) : t('scan.whatSum');
    return doubt.kind === 'wall' ? t(`scan.isWall.${doubt.of}`) : t(`scan.has.${doubt.kind}`);
  });
  const details = $derived([
    t(doubt.settled ? 'scan.why.corrected' : 'scan.why.print'),
    t('scan.questionsLeft', { cell: place, count: questionCount(draft) }),
  ]);

  function answer(yes: boolean): void {
    if (doubt.kind === 'wall') editor.draft = withWall(draft, doubt, yes);
    else if (doubt.kind !== 'sum') editor.draft = withHouses(draft, doubt.kind, yes);
    else editor.draft = withSum(draft, doubt.cell, cage?.sum ?? 0);
  }

  function onkeydown(event: KeyboardEvent): void {
    const confirms = event.key === 'Enter' && isScreenKey(event) && !isForControl(event);
    if (!takesKeys || !confirms || (doubt.kind === 'sum' && !sum)) return;
    event.preventDefault();
    answer(isThere);
  }
</script>

<svelte:window {onkeydown} />

<CropCard label={title} {title} {details} staysInView>
  {#snippet picture()}
    <PhotoCrop {photo} size={rules.size} crop={doubt.crop} label={place} large />
  {/snippet}
  <div class="choices">
    {#if doubt.kind === 'sum'}
      <SumField cell={doubt.cell} takesFocus={takesKeys} />
      <PanelButton
        label={t(sum ? 'scan.yes' : 'scan.skip')}
        look="compact"
        primary={primary && sum > 0}
        onclick={() => answer(true)}
      />
      {#if followsWall}
        <PanelButton
          label={t('typing.undo')}
          look="compact"
          onclick={() => editor.act({ type: 'undo' })}
        />
      {/if}
    {:else}
      {#each [true, false] as yes (yes)}
        <PanelButton
          label={t(yes ? 'scan.yes' : 'scan.no')}
          look="compact"
          primary={primary && yes === isThere}
          onclick={() => answer(yes)}
        />
      {/each}
    {/if}
  </div>
</CropCard>

<style>
  .choices {
    display: flex;
    align-items: center;
    gap: 0.8rem;
  }

  .choices > :global(button) {
    flex: 1;
  }
</style>
