<!-- @component The kind of the next game, as radio buttons with pictures. -->
<script lang="ts">
  import { KIND_IDS } from '../../../../src-shared/puzzle/kinds.ts';
  import { layoutOf } from '../../../../src-shared/puzzle/layout.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { pictureOf } from '../../../board/kind-pictures.ts';
  import Thumbnail from '../../../board/Thumbnail.svelte';
  import { kindText } from '../../../services/game-names.ts';
  import { settings } from '../../../services/settings.svelte.ts';
</script>

<div class="kinds" role="radiogroup" aria-label={t('lobby.kind')}>
  {#each KIND_IDS as kind (kind)}
    <label class="radio-button" title={t(`lobby.rule.${kind}`)}>
      <input
        type="radio"
        name="kind"
        checked={kind === settings.current.kind}
        onchange={() => settings.change({ kind })}
      />
      <span class="picture" aria-hidden="true">
        <Thumbnail layout={layoutOf(pictureOf(kind))} label={kindText(kind)} />
      </span>
      {kindText(kind)}
    </label>
  {/each}
</div>

<style>
  .kinds {
    display: grid;
    grid-template-columns: repeat(9, minmax(max-content, 1fr));
    gap: min(var(--gap), 0.6vw);
  }

  label {
    display: grid;
    justify-items: center;
    gap: clamp(0.15rem, 1.5vh - 5px, 0.6rem);
    padding: clamp(0.35rem, 2.2vh - 7px, 1rem) 0.3rem clamp(0.1rem, 1.8vh - 7px, 0.7rem);
    border-radius: var(--radius);
    font-weight: 500;
  }

  label:hover {
    background: var(--well);
  }

  label:has(:checked) {
    background: var(--card);
    box-shadow: inset 0 0 0 2px var(--pen);
  }

  .picture {
    width: min(clamp(38px, 11.5vh - 20px, 130px), 7.5vw);
  }

  .picture :global(g .cages) {
    stroke: var(--pen);
    stroke-dasharray: 2.5 1.5;
    stroke-width: 1.2;
  }
</style>
