<script lang="ts">
  import { LIMITS } from '../../../src-shared/formats/limits.ts';
  import { LEVELS } from '../../../src-shared/puzzle/levels.ts';
  import { TECHNIQUE_IDS, TECHNIQUES } from '../../../src-shared/puzzle/techniques.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { listing } from './listing.svelte.ts';

  const TYPING_MS = 150;
  let typing: number | undefined;

  function search(text: string): void {
    clearTimeout(typing);
    typing = setTimeout(() => listing.changeQuery({ search: text || undefined }), TYPING_MS);
  }
</script>

<div role="search">
  <input
    type="search"
    aria-label="Name or number"
    placeholder="Name or number"
    maxlength={LIMITS.nameLength}
    value={listing.query.search ?? ''}
    oninput={({ currentTarget }) => search(currentTarget.value)}
  />
  <select
    aria-label="Level"
    bind:value={
      () => listing.query.level ?? null,
      (level) => listing.changeQuery({ level: level ?? undefined })
    }
  >
    <option value={null}>Any level</option>
    {#each LEVELS as level (level)}<option value={level}>{t(`level.${level}`)}</option>{/each}
    <option value="improper">Improper</option>
  </select>
  <select
    aria-label="Technique"
    bind:value={
      () => listing.query.technique ?? null,
      (technique) => listing.changeQuery({ technique: technique ?? undefined })
    }
  >
    <option value={null}>Any technique</option>
    {#each LEVELS as level (level)}
      <optgroup label={t(`level.${level}`)}>
        {#each TECHNIQUE_IDS.filter((id) => TECHNIQUES[id].level === level) as id (id)}
          <option value={id}>{t(`technique.${id}`)}</option>
        {/each}
      </optgroup>
    {/each}
  </select>
  <select
    aria-label="Played"
    bind:value={
      () => listing.query.played ?? null,
      (played) => listing.changeQuery({ played: played ?? undefined })
    }
  >
    <option value={null}>Played or not</option>
    <option value={false}>Not played</option>
    <option value={true}>Played</option>
  </select>
</div>

<style>
  div {
    display: flex;
    gap: var(--gap);
  }

  input {
    flex: 1 0 6rem;
    width: 0;
  }

  select {
    flex: 0 1 auto;
    max-width: 10rem;
    text-overflow: ellipsis;
  }
</style>
