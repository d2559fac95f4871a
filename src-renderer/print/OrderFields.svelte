<!-- @component Which new puzzles to make: their kind, and their level or a technique that they need. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import {
    levelOfTechnique,
    techniquesFor,
    type PuzzleOrder,
  } from '../../src-shared/print/puzzle-order.ts';
  import { KIND_IDS, KINDS, levelsOf, type KindId } from '../../src-shared/puzzle/kinds.ts';
  import type { Level } from '../../src-shared/puzzle/levels.ts';
  import type { TechniqueId } from '../../src-shared/puzzle/techniques.ts';
  import { t } from '../../src-shared/text/index.ts';
  import { kindName } from '../../src-shared/text/kinds.ts';
  import Field from '../ui/Field.svelte';

  interface Props {
    order: PuzzleOrder;
    allowsMix?: boolean;
    onchange: (order: PuzzleOrder) => void;
    /** How many, beside the technique. */
    children: Snippet;
  }

  const { order, allowsMix = true, onchange, children }: Props = $props();

  const levels = $derived(levelsOf(KINDS[order.kind]));
  const mixes = $derived(
    levels.flatMap((lowest, at) => levels.slice(at + 1).map((highest) => ({ lowest, highest }))),
  );
  const techniques = $derived(techniquesFor(order.kind));

  function chooseKind(kind: KindId): void {
    const has = (level?: Level): boolean => !level || levelsOf(KINDS[kind]).includes(level);
    const technique = techniquesFor(kind).find((id) => id === order.technique);
    if (technique) onchange({ kind, level: levelOfTechnique(kind, technique), technique });
    else if (has(order.level) && has(order.upTo)) onchange({ ...order, kind, technique });
    else onchange({ kind, level: levelsOf(KINDS[kind])[0] });
  }

  function chooseLevels(range: string): void {
    const [level, upTo] = range.split(' ') as [Level, Level?];
    onchange({ kind: order.kind, level, upTo });
  }

  function chooseTechnique(technique: TechniqueId | null): void {
    const { kind, level } = order;
    onchange(
      technique ? { kind, level: levelOfTechnique(kind, technique), technique } : { kind, level },
    );
  }
</script>

<div class="row">
  <Field label={t('print.option.kind')} flex="2 1 0">
    <select bind:value={() => order.kind, chooseKind}>
      {#each KIND_IDS as kind (kind)}<option value={kind}>{t(kindName(KINDS[kind]))}</option>{/each}
    </select>
  </Field>
  <Field label={t('print.option.level')} flex="3 1 0">
    <select
      bind:value={() => (order.upTo ? `${order.level} ${order.upTo}` : order.level), chooseLevels}
    >
      {#each levels as level (level)}<option value={level}>{t(`level.${level}`)}</option>{/each}
      {#if allowsMix && mixes.length > 0}
        <optgroup label={t('print.option.rising')}>
          {#each mixes as mix (mix)}
            <option value="{mix.lowest} {mix.highest}">{t('print.levelRange', mix)}</option>
          {/each}
        </optgroup>
      {/if}
    </select>
  </Field>
</div>
<div class="row">
  <Field label={t('print.option.technique')} flex="1 1 0">
    <select bind:value={() => order.technique ?? null, chooseTechnique}>
      <option value={null}>{t('print.option.anyTechnique')}</option>
      {#each levels as level (level)}
        <optgroup label={t(`level.${level}`)}>
          {#each techniques.filter((id) => levelOfTechnique(order.kind, id) === level) as id (id)}
            <option value={id}>{t(`technique.${id}`)}</option>
          {/each}
        </optgroup>
      {/each}
    </select>
  </Field>
  {@render children()}
</div>
