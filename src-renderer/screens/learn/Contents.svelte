<script lang="ts">
  import { KIND_IDS, KINDS } from '../../../src-shared/puzzle/kinds.ts';
  import { LEVELS, type Level } from '../../../src-shared/puzzle/levels.ts';
  import { TECHNIQUE_IDS, TECHNIQUES } from '../../../src-shared/puzzle/techniques.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { kindName } from '../../../src-shared/text/kinds.ts';
  import { runCommand } from '../../services/commands.ts';
  import { go } from '../../services/navigation.svelte.ts';
  import PageLayout from '../../ui/PageLayout.svelte';

  const INTRODUCTIONS: Readonly<Record<Level, string>> = {
    easy: 'All that an easy puzzle needs, with no notes.',
    medium: 'Looking at one cell, and at where a box meets a line.',
    hard: 'Digits that share a few cells. Notes help from here on.',
    expert: 'Patterns that reach across the board.',
    evil: 'Chains of “if this, then that”.',
  };
  const OTHER_KINDS = KIND_IDS.filter((kind) => kind !== 'classic');
  const GLOSSARY = ['candidate', 'house', 'line', 'sees', 'shortCell'] as const;
</script>

<PageLayout
  title="Learn"
  subtitle="From the rules to the hardest chains, each with a live example."
>
  {#snippet actions()}
    <button onclick={() => runCommand('keyboard-help')}>Keyboard help</button>
  {/snippet}

  <section class="card cluster">
    <div class="welcome">
      <h2>New to Sudoku?</h2>
      <p class="soft">
        There are three rules and no sums. Try each on the board; it takes a minute.
      </p>
    </div>
    <button class="primary" onclick={() => go('learn', { page: 'rules' })}>Learn the rules</button>
  </section>

  {#each LEVELS as level (level)}
    <section class="stack">
      <div class="level cluster">
        <h2>{t(`level.${level}`)}</h2>
        <p class="soft">{INTRODUCTIONS[level]}</p>
      </div>
      <div class="lessons">
        {#each TECHNIQUE_IDS.filter((id) => TECHNIQUES[id].level === level) as id (id)}
          <button onclick={() => go('learn', { page: id })}>
            <strong>{t(`technique.${id}`)}</strong>
            <span class="soft small">{t(`lesson.${id}.summary`)}</span>
          </button>
        {/each}
      </div>
    </section>
  {/each}

  <section class="stack">
    <div class="level cluster">
      <h2>{t('kind.others')}</h2>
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
    <div class="lessons">
      <button onclick={() => go('learn', { page: 'law-of-leftovers' })}>
        <strong>{t('technique.law-of-leftovers')}</strong>
        <span class="soft small">{t('lesson.law-of-leftovers.summary')}</span>
      </button>
    </div>
  </section>

  <section class="stack">
    <h2 class="level">Words used in the lessons</h2>
    <dl class="lessons">
      {#each GLOSSARY as word (word)}
        <div>
          <dt><strong>{t(`glossary.${word}.term`)}</strong></dt>
          <dd class="soft small">{t(`glossary.${word}.meaning`)}</dd>
        </div>
      {/each}
    </dl>
  </section>
</PageLayout>

<style>
  .welcome {
    flex: 1;
  }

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

  strong {
    font-weight: 600;
  }
</style>
