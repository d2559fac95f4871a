<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { isClassic } from '../../../src-shared/puzzle/rules.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { kindName } from '../../../src-shared/text/kinds.ts';
  import { keepFocus } from '../../ui/focus.ts';
  import { draftRecipeOf } from './draft-rules.ts';
  import { editor } from './editor.svelte.ts';

  /** `dispensable`: in a low window it makes way, and More has the choice. */
  const { dispensable, onclick }: { dispensable: boolean; onclick: () => void } = $props();

  const { rules } = $derived(editor.draft);
  const kind = $derived(
    isClassic(rules) && !rules.cages ? t('kindChoice.classic') : t(kindName(draftRecipeOf(rules))),
  );
</script>

<div class={{ dispensable }}>
  <span class="soft" aria-hidden="true">{t('kindChoice.label')}</span>
  <button
    class="compact"
    aria-label={t('kindChoice.current', { kind })}
    aria-haspopup="dialog"
    onmousedown={keepFocus}
    {onclick}
  >
    {kind}<ChevronDown />
  </button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--gap);
  }

  @media (max-height: 640px) {
    .dispensable {
      display: none;
    }
  }
</style>
