<script lang="ts">
  import { LIMITS } from '../../../src-shared/formats/limits.ts';
  import { recipeOfKind } from '../../../src-shared/puzzle/kinds.ts';
  import { LEVELS } from '../../../src-shared/puzzle/levels.ts';
  import { ALL_TECHNIQUE_IDS, techniqueOf } from '../../../src-shared/puzzle/techniques.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { kindName } from '../../../src-shared/text/kinds.ts';
  import { letterOf } from '../../board/keys.ts';
  import { isDialogOpen } from '../../ui/focus.ts';
  import { listing } from './listing.svelte.ts';

  const TYPING_MS = 150;
  let typing: number | undefined;
  let field: HTMLInputElement;

  const kinds = $derived(listing.overview?.kinds ?? []);
  /** Those of a kind that the Library lacks would match nothing. */
  const techniques = $derived(
    ALL_TECHNIQUE_IDS.filter((id) => {
      const { only } = techniqueOf(id);
      return (
        !only || id === listing.query.technique || kinds.some((kind) => recipeOfKind(kind)[only])
      );
    }),
  );

  function keydown(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || letterOf(event) !== 'f' || isDialogOpen()) return;
    event.preventDefault();
    field.focus();
    field.select();
  }

  function search(text: string): void {
    clearTimeout(typing);
    typing = setTimeout(() => listing.changeQuery({ search: text || undefined }), TYPING_MS);
  }
</script>

<svelte:window onkeydown={keydown} />

<div role="search">
  <input
    type="search"
    aria-label={t('library.search')}
    placeholder={t('library.search')}
    bind:this={field}
    maxlength={LIMITS.nameLength}
    value={listing.query.search ?? ''}
    oninput={({ currentTarget }) => search(currentTarget.value)}
  />
  {#if kinds.length > 1}
    <select
      aria-label={t('library.filter.kind')}
      bind:value={
        () => listing.query.kind ?? null, (kind) => listing.changeQuery({ kind: kind ?? undefined })
      }
    >
      <option value={null}>{t('library.filter.anyKind')}</option>
      {#each kinds as kind (kind)}<option value={kind}>
          {t(kindName(recipeOfKind(kind)))}
        </option>{/each}
    </select>
  {/if}
  <select
    aria-label={t('library.filter.level')}
    bind:value={
      () => listing.query.level ?? null,
      (level) => listing.changeQuery({ level: level ?? undefined })
    }
  >
    <option value={null}>{t('library.filter.anyLevel')}</option>
    {#each LEVELS as level (level)}<option value={level}>{t(`level.${level}`)}</option>{/each}
    <option value="improper">{t('library.improper')}</option>
  </select>
  <select
    aria-label={t('library.filter.technique')}
    bind:value={
      () => listing.query.technique ?? null,
      (technique) => listing.changeQuery({ technique: technique ?? undefined })
    }
  >
    <option value={null}>{t('library.filter.anyTechnique')}</option>
    {#each LEVELS as level (level)}
      <optgroup label={t(`level.${level}`)}>
        {#each techniques.filter((id) => techniqueOf(id).level === level) as id (id)}
          <option value={id}>{t(`technique.${id}`)}</option>
        {/each}
      </optgroup>
    {/each}
  </select>
  <select
    aria-label={t('library.filter.played')}
    bind:value={
      () => listing.query.played ?? null,
      (played) => listing.changeQuery({ played: played ?? undefined })
    }
  >
    <option value={null}>{t('library.filter.playedOrNot')}</option>
    <option value={false}>{t('library.filter.notPlayed')}</option>
    <option value={true}>{t('library.filter.played')}</option>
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
    max-width: 13rem;
    field-sizing: content;
    text-overflow: ellipsis;
  }

  @container (width < 60rem) {
    div {
      gap: 0.3rem;
      font-size: 0.88rem;
    }

    input,
    select {
      min-height: 2.1rem;
      padding-left: 0.5rem;
    }
  }
</style>
