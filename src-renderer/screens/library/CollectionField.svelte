<!-- @component Where puzzles are to go: one of the collections, or a new one with a name. -->
<script lang="ts">
  import { LIMITS } from '../../../src-shared/formats/limits.ts';
  import type { Collection } from '../../../src-shared/library.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import Field from '../../ui/Field.svelte';
  import { call } from '../../services/api.ts';
  import { shownName } from '../../services/shown-name.ts';

  interface Props {
    collections: readonly Collection[];
    /** Null for a new one. */
    chosen: number | null;
    /** The new one's name, unless another is typed. */
    suggestion: string;
  }

  let { collections, chosen = $bindable(), suggestion }: Props = $props();

  let name = $state('');

  /** The chosen collection, which is made now if it is new. */
  export const resolve = async (): Promise<number> =>
    chosen ?? call('library.createCollection', name.trim() || suggestion);
</script>

<div class="row">
  <Field label={t('library.collection')}>
    <select bind:value={chosen}>
      <option value={null}>{t('library.aNewCollection')}</option>
      {#each collections as { id, name } (id)}<option value={id}>{shownName(name)}</option>{/each}
    </select>
  </Field>
  {#if chosen === null}
    <Field label={t('library.name')}>
      <input maxlength={LIMITS.nameLength} placeholder={suggestion} bind:value={name} />
    </Field>
  {/if}
</div>
