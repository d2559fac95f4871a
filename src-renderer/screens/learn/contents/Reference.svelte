<!-- @component The glossary, a card for each technique, and the other kinds' rules. -->
<script lang="ts">
  import { CHAPTERS, SIDE_CHAPTER_IDS } from '../../../../src-shared/course/lessons.ts';
  import { KIND_IDS, KINDS } from '../../../../src-shared/puzzle/kinds.ts';
  import { LEVELS } from '../../../../src-shared/puzzle/levels.ts';
  import {
    isTechniqueId,
    TECHNIQUE_IDS,
    TECHNIQUES,
    type TechniqueId,
  } from '../../../../src-shared/puzzle/techniques.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { kindName } from '../../../../src-shared/text/kinds.ts';
  import { go } from '../../../services/navigation.svelte.ts';

  const OTHER_KINDS = KIND_IDS.filter((kind) => kind !== 'classic');
  const GLOSSARY = ['candidate', 'house', 'line', 'sees', 'link', 'shortCell'] as const;
</script>

{#snippet card(id: TechniqueId)}
  <button id="card-{id}" onclick={() => go('learn', { page: id })}>
    <strong>{t(`technique.${id}`)}</strong>
    <span class="soft small">{t(`lesson.${id}.summary`)}</span>
  </button>
{/snippet}

<section class="stack">
  <h3 class="level">{t('learn.glossary')}</h3>
  <dl class="lessons">
    {#each GLOSSARY as word (word)}
      <div>
        <dt><strong>{t(`glossary.${word}.term`)}</strong></dt>
        <dd class="soft small">{t(`glossary.${word}.meaning`)}</dd>
      </div>
    {/each}
  </dl>
</section>

{#each LEVELS as level (level)}
  <section class="stack">
    <div class="level cluster">
      <h3>{t(`level.${level}`)}</h3>
      <p class="soft">{t(`learn.level.${level}`)}</p>
    </div>
    <div class="lessons">
      {#each TECHNIQUE_IDS.filter((id) => TECHNIQUES[id].level === level) as id (id)}
        {@render card(id)}
      {/each}
    </div>
  </section>
{/each}

<section class="stack">
  <div class="level cluster">
    <h3>{t('kind.others')}</h3>
    <p class="soft">{t('kind.othersIntroduction')}</p>
  </div>
  <dl class="lessons">
    {#each OTHER_KINDS as kind (kind)}
      <div>
        <dt><strong>{t(kindName(KINDS[kind]))}</strong></dt>
        <dd class="soft small">{t(`kind.rulesOf.${kind}`)}</dd>
      </div>
    {/each}
  </dl>
</section>

{#each SIDE_CHAPTER_IDS as kind (kind)}
  <section class="stack">
    <h3 class="level">{t(`learn.techniquesOf.${kind}`)}</h3>
    <div class="lessons">
      {#each CHAPTERS[kind].filter(isTechniqueId) as id (id)}{@render card(id)}{/each}
    </div>
  </section>
{/each}

<style>
  .level {
    align-items: baseline;
    margin-top: 0.5rem;
  }

  .lessons {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
    gap: var(--gap);
  }

  .lessons button {
    flex-direction: column;
    align-items: start;
    justify-content: start;
    gap: 0.15rem;
    padding: 0.7rem 0.9rem;
    font-weight: 400;
    text-align: left;
    white-space: normal;
  }

  dl.lessons {
    column-gap: 1.5rem;
  }

  strong {
    font-weight: 600;
  }
</style>
