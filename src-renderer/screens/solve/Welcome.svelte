<!-- @component The ways to begin: a photo or a file, typing, or a recent puzzle. -->
<script lang="ts">
  import Camera from '@lucide/svelte/icons/camera';
  import { t } from '../../../src-shared/text/index.ts';
  import { call } from '../../services/api.ts';
  import { toast } from '../../ui/toasts.svelte.ts';
  import PanelButton from './PanelButton.svelte';
  import RecentPapers from './RecentPapers.svelte';
  import TypingTip from './TypingTip.svelte';

  interface Props {
    /** The kind begins with drawing, which has instructions of its own. */
    drawn: boolean;
    onchoose: (kind: 'any' | 'photo') => void;
  }

  const { drawn, onchoose }: Props = $props();

  function onpaste({ clipboardData }: ClipboardEvent): void {
    if (clipboardData?.types.length === 0) toast(t('solve.nothingToPaste'));
  }
</script>

<svelte:window {onpaste} />

<div class="drop">
  <Camera />
  <p class="title">{t('solve.drop')}</p>
  <p class="detail soft small">{t(drawn ? 'solve.dropDetailDrawn' : 'solve.dropDetail')}</p>
  <div class="cluster">
    <PanelButton label={t('solve.scan')} primary onclick={() => onchoose('photo')} />
    <PanelButton label={t('solve.open')} onclick={() => onchoose('any')} />
    <PanelButton label={t('solve.paste')} onclick={() => call('solve.paste')} />
  </div>
</div>
{#if !drawn}
  <TypingTip title={t('typing.invitation')} />
  <RecentPapers />
{/if}

<style>
  .drop {
    display: grid;
    justify-items: center;
    padding: clamp(0.6rem, 2.4vh, 1.6rem) 0.6rem;
    border: 1px dashed color-mix(in oklab, var(--pen) 55%, var(--rule));
    border-radius: 0.8rem;
    background: var(--card);
    text-align: center;
  }

  .drop > :global(svg) {
    width: 2.1rem;
    height: 2.1rem;
    margin-bottom: 0.3rem;
    color: var(--pen);
    stroke-width: 1.7;
  }

  .title {
    font-size: 1.08rem;
    font-weight: 600;
  }

  .cluster {
    justify-content: center;
    margin-top: clamp(0.4rem, 1.4vh, 0.8rem);
  }

  @media (max-height: 620px) {
    .drop > :global(svg),
    .detail {
      display: none;
    }

    .drop {
      padding: 0.4rem;
    }

    .title {
      font-size: 0.92rem;
    }

    .cluster {
      gap: 0.3rem;
    }

    .cluster > :global(button) {
      min-height: 2rem;
      padding: 0 0.6rem;
      font-size: 0.92rem;
    }
  }
</style>
