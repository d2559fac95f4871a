<script lang="ts">
  import type { CodeLine, Phase } from '../../../src-shared/lab/descriptions.ts';

  const { code, phase }: { code: readonly CodeLine[]; phase: Phase | undefined } = $props();
</script>

<ol aria-label="Pseudocode">
  {#each code as [text, ...phases] (text)}
    <li aria-current={phase && phases.includes(phase) ? 'step' : undefined}>{text}</li>
  {/each}
</ol>

<style>
  ol {
    padding: 0;
    font: 0.88rem / 1.45 var(--mono);
    list-style: none;
  }

  li {
    padding: 0 0.7rem;
    border-left: 3px solid transparent;
    color: var(--soft-ink);
    white-space: pre-wrap;
  }

  [aria-current] {
    border-color: var(--hint-ink);
    background: var(--hint);
    color: var(--ink);
  }

  @container (height > 40rem) {
    ol {
      font-size: 1rem;
      line-height: 1.7;
    }
  }
</style>
