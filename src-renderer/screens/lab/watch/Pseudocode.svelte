<script lang="ts">
  import type { CodeLine, Phase } from '../../../../src-shared/lab/listings.ts';
  import { t } from '../../../../src-shared/text/index.ts';

  const { code, phase }: { code: readonly CodeLine[]; phase: Phase | undefined } = $props();

  let list = $state<HTMLElement>();
  let height = $state(0);

  // Where there is no room for every line, the current one stays in sight.
  $effect(() => {
    const line =
      list?.children[code.findIndex(([, , ...phases]) => phase && phases.includes(phase))];
    if (list && line instanceof HTMLElement) {
      list.scrollTop = line.offsetTop - (height - line.offsetHeight) / 2;
    }
  });
</script>

<ol bind:this={list} bind:clientHeight={height} aria-label={t('lab.pseudocode')}>
  {#each code as [indent, text, ...phases], line (line)}
    <li style:--indent={indent} aria-current={phase && phases.includes(phase) ? 'step' : undefined}>
      {t(text)}
    </li>
  {/each}
</ol>

<style>
  ol {
    position: relative;
    min-height: 3lh;
    padding: 0;
    overflow-y: auto;
    scrollbar-width: thin;
    font: 0.86rem / 1.26 var(--mono);
    list-style: none;
  }

  li {
    padding: 0 0.4rem 0 calc(0.7rem + var(--indent) * 2ch);
    border-left: 3px solid transparent;
    color: var(--soft-ink);
  }

  [aria-current] {
    border-color: var(--hint-ink);
    background: var(--hint);
    color: var(--ink);
  }

  @container (height < 25rem) {
    ol {
      font-size: calc(0.9rem / var(--text-scale));
    }
  }

  @container (height > 40rem) {
    ol {
      font-size: 0.95rem;
      line-height: 1.45;
    }
  }
</style>
