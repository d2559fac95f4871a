<script lang="ts">
  import { MOST_GENERATED } from '../../../src-shared/library.ts';
  import type { PuzzleOrder } from '../../../src-shared/print/puzzle-order.ts';
  import { KINDS } from '../../../src-shared/puzzle/kinds.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { kindName } from '../../../src-shared/text/kinds.ts';
  import { validCount } from '../../print/choices.ts';
  import NumberField from '../../print/NumberField.svelte';
  import OrderFields from '../../print/OrderFields.svelte';
  import { call } from '../../services/api.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import CollectionField from './CollectionField.svelte';
  import { listing } from './listing.svelte.ts';

  const { onclose }: { onclose: () => void } = $props();
  const formId = $props.id();

  let order = $state.raw<PuzzleOrder>({ kind: 'classic', level: 'easy' });
  let count = $state<number | null>(20);
  let chosen = $state(listing.query.collection ?? null);
  let field: CollectionField;

  const suggestion = $derived.by(() => {
    const { kind, level, upTo, technique } = order;
    const levels = upTo
      ? t('print.levelRange', { lowest: level, highest: upTo })
      : t(`level.${level}`);
    return t('library.generate.name', {
      kind: kindName(KINDS[kind]),
      level: technique ? t(`technique.${technique}`) : levels,
    });
  });

  async function generate(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const [made, request] = [field.resolve(), { order, count: validCount(count, MOST_GENERATED) }];
    onclose();
    const collection = await made;
    await listing.showAll(collection);
    await call('library.generate', { collection, ...request });
  }
</script>

<Dialog title={t('library.generate.title')} {onclose}>
  <form id={formId} class="stack" novalidate onsubmit={generate}>
    <OrderFields {order} onchange={(next) => (order = next)}>
      <NumberField label={t('print.option.puzzles')} most={MOST_GENERATED} bind:value={count} />
    </OrderFields>
    <CollectionField
      collections={listing.overview?.collections ?? []}
      {suggestion}
      bind:chosen
      bind:this={field}
    />
  </form>
  {#snippet actions()}
    <button onclick={onclose}>{t('control.cancel')}</button>
    <button class="primary" form={formId}>{t('library.generate.start')}</button>
  {/snippet}
</Dialog>
