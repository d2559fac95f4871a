<!-- @component The named kinds, and below them any mix of rules. -->
<script lang="ts">
  import { KIND_IDS, KINDS } from '../../../src-shared/puzzle/kinds.ts';
  import { boxShapeOf, layoutOf } from '../../../src-shared/puzzle/layout.ts';
  import { LARGEST_SIZE, SMALLEST_SIZE } from '../../../src-shared/puzzle/rules.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { kindName } from '../../../src-shared/text/kinds.ts';
  import { pictureOf } from '../../board/kind-pictures.ts';
  import Thumbnail from '../../board/Thumbnail.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { editor } from './editor.svelte.ts';
  import { kindChoiceOf, withKind, type KindChoice } from './kind-choice.ts';

  const { onclose }: { onclose: () => void } = $props();

  const SIZES = Array.from(
    { length: LARGEST_SIZE - SMALLEST_SIZE + 1 },
    (_, n) => SMALLEST_SIZE + n,
  );
  const OPTIONS = ['killer', 'jigsaw', 'diagonals', 'windows', 'tallBoxes'] as const;

  const choice = $derived(kindChoiceOf(editor.draft.rules));
  const { height, width } = $derived(boxShapeOf(choice.size));
  const fixed = $derived({
    killer: false,
    jigsaw: height === 1,
    diagonals: false,
    windows: height === 1,
    tallBoxes: height === width || Boolean(choice.jigsaw),
  });

  const isChosen = (kind: KindChoice): boolean =>
    kind.size === choice.size && OPTIONS.every((option) => !kind[option] === !choice[option]);

  function choose(kind: KindChoice): void {
    if (!isChosen(kind)) editor.draft = withKind(editor.draft, kind);
  }

  /** A size without boxes is a jigsaw of necessity, which says nothing about the next size. */
  function resize(size: number): void {
    choose({ ...choice, size, jigsaw: choice.jigsaw && !fixed.jigsaw });
  }
</script>

<Dialog title={t('kindChoice.label')} width="33rem" {onclose}>
  <div class="kinds">
    {#each KIND_IDS as id (id)}
      <button
        aria-pressed={isChosen(KINDS[id])}
        title={id === 'classic' ? undefined : t(`kind.rulesOf.${id}`)}
        onclick={() => {
          choose(KINDS[id]);
          onclose();
        }}
      >
        <span aria-hidden="true"><Thumbnail layout={layoutOf(pictureOf(id))} label="" /></span>
        {t(kindName(KINDS[id]))}
      </button>
    {/each}
  </div>
  <h3>{t('kindChoice.mix')}</h3>
  <div class="options">
    <label>
      {t('kindChoice.size')}
      <select
        value={choice.size}
        onchange={({ currentTarget }) => resize(Number(currentTarget.value))}
      >
        {#each SIZES as size (size)}<option value={size}>{t('kind.size', { size })}</option>{/each}
      </select>
    </label>
    {#each OPTIONS as option (option)}
      <label class={{ soft: fixed[option] }}>
        <input
          type="checkbox"
          checked={Boolean(choice[option])}
          disabled={fixed[option]}
          onchange={({ currentTarget }) => choose({ ...choice, [option]: currentTarget.checked })}
        />
        {t(`kindChoice.option.${option}`)}
      </label>
    {/each}
  </div>
  {#snippet actions()}
    <p class="soft small">{t('kindChoice.keeps')}</p>
    <button class="primary" onclick={onclose}>{t('kindChoice.done')}</button>
  {/snippet}
</Dialog>

<style>
  .kinds,
  .options {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.4rem;
  }

  .options {
    grid-template-columns: 1fr 1fr;
    row-gap: 0;
  }

  .kinds button {
    justify-content: start;
    gap: 0.7rem;
    padding: 0.3rem 0.5rem;
  }

  span {
    flex: none;
    width: clamp(1.8rem, 7vh, 3.6rem);
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 2.2rem;
  }

  select {
    min-height: 2rem;
  }

  p {
    flex: 1;
  }
</style>
