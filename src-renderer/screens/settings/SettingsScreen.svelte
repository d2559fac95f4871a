<script lang="ts">
  import { CLASSIC } from '../../../src-shared/puzzle/layout.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import Board from '../../board/Board.svelte';
  import { settings } from '../../services/settings.svelte.ts';
  import PageLayout from '../../ui/PageLayout.svelte';
  import ChoiceSetting from './ChoiceSetting.svelte';
  import { previewCells } from './preview.ts';
  import SwitchSetting from './SwitchSetting.svelte';

  const current = $derived(settings.current);
</script>

<PageLayout title="Settings" subtitle="Changes apply at once." width="68rem">
  <div class="columns">
    <div class="stack groups">
      <section class="card" aria-labelledby="look">
        <h2 id="look">Appearance</h2>
        <ChoiceSetting
          key="theme"
          label="Theme"
          options={{ system: 'System', light: 'Light', dark: 'Dark' }}
        />
        <ChoiceSetting
          key="textSize"
          label="Text size"
          options={{ small: 'Small', normal: 'Normal', large: 'Large', largest: 'Largest' }}
        />
        <SwitchSetting key="highContrast" label="High contrast" />
        <SwitchSetting
          key="colourBlind"
          label="Colour-blind palette"
          detail="Orange and blue in place of red and green."
        />
        <SwitchSetting
          key="tintedCages"
          label={t('setting.tintedCages')}
          detail={t('setting.tintedCages.detail')}
        />
        <SwitchSetting key="reducedMotion" label="Reduced motion" />
      </section>

      <section class="card" aria-labelledby="playing">
        <h2 id="playing">Playing</h2>
        <ChoiceSetting
          key="mistakes"
          label="Show mistakes"
          detail="“At once” is help, so such a game takes no best time."
          options={{ never: 'Never', repeats: 'Repeats only', 'at-once': 'At once' }}
        />
        <ChoiceSetting
          key="inputOrder"
          label="Entering digits"
          detail="Pick a cell and then its digit, or a digit and then its cells."
          options={{ 'cell-first': 'Cell first', 'digit-first': 'Digit first' }}
        />
        <SwitchSetting key="showTimer" label="Show the timer" />
        <SwitchSetting key="pauseOnFocusLoss" label={t('setting.pauseOnFocusLoss')} />
        <SwitchSetting
          key="askBeforeHelp"
          label={t('setting.askBeforeHelp')}
          detail={t('setting.askBeforeHelp.detail')}
        />
        <SwitchSetting key="highlightPeers" label="Highlight the row, column and box" />
        <SwitchSetting key="highlightLikeDigits" label="Highlight like digits" />
        <SwitchSetting key="showRemaining" label="Count the digits left" />
        <SwitchSetting
          key="tidyNotes"
          label="Tidy notes"
          detail="Placing a digit removes it from the notes that it rules out."
        />
        <SwitchSetting
          key="coordinates"
          label="Coordinates and move box"
          detail="Type c57 to put 7 in column c, row 5."
        />
      </section>
    </div>

    <figure class="stack" inert>
      <Board
        layout={CLASSIC}
        label="Preview"
        cells={previewCells(current.mistakes)}
        select="one"
        selection={[40]}
        highlightPeers={current.highlightPeers}
        highlightDigit={current.highlightLikeDigits ? 4 : 0}
        coordinates={current.coordinates}
      />
      <figcaption class="soft small">How a game will look</figcaption>
    </figure>
  </div>
</PageLayout>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(26rem, 3fr) 2fr;
    align-items: start;
    gap: var(--margin);
  }

  .groups {
    gap: 1.1rem;
  }

  section {
    padding-bottom: 0.3rem;
  }

  h2 {
    margin-bottom: 0.6rem;
  }

  figure {
    position: sticky;
    top: var(--margin);
    text-align: center;
  }
</style>
