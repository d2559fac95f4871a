<!-- @component The lesson for a point where the player was stuck, and that position to try again. -->
<script lang="ts">
  import type { StuckPoint } from '../../src-shared/course/games.ts';
  import { t } from '../../src-shared/text/index.ts';
  import type { Arrivals } from '../services/navigation.svelte.ts';

  interface Props {
    game: number;
    point: StuckPoint;
    onopen: (arrival: Arrivals['learn']) => void;
  }

  const { game, point, onopen }: Props = $props();
  const { technique, frame, reason } = $derived(point);
  const name = $derived(t(`technique.${technique}`));
</script>

<div class="card cluster" role="group" aria-label={t('course.suggested', { lesson: name })}>
  <p>
    <strong>{t('course.suggested', { lesson: name })}</strong>
    <span class="soft small">{t(`course.suggested.${reason}`)}</span>
  </p>
  <div class="cluster">
    <button class="compact" onclick={() => onopen({ page: technique, part: 'lesson' })}>
      {t('course.takeLesson')}
    </button>
    <button class="compact" onclick={() => onopen({ page: technique, retry: { game, frame } })}>
      {t('course.retry')}
    </button>
  </div>
</div>

<style>
  .card {
    padding: 0.6rem 0.8rem;
  }

  p {
    display: grid;
    flex: 1 1 14rem;
  }

  strong {
    font-weight: 600;
  }
</style>
