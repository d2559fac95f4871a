<script lang="ts">
  import { t } from '../../../src-shared/text/index.ts';
  import Board from '../../board/Board.svelte';
  import { runCommand } from '../../services/commands.ts';
  import { settings } from '../../services/settings.svelte.ts';
  import PageLayout from '../../ui/PageLayout.svelte';
  import ChoiceSetting from './ChoiceSetting.svelte';
  import LanguageSetting from './LanguageSetting.svelte';
  import { previewCells, previewLayout } from './preview.ts';
  import SettingRow from './SettingRow.svelte';
  import SwitchSetting from './SwitchSetting.svelte';

  const current = $derived(settings.current);
</script>

<PageLayout title={t('shell.screen.settings')} subtitle={t('setting.applyAtOnce')} width="68rem">
  <div class="columns">
    <div class="stack groups">
      <section class="card" aria-labelledby="look">
        <h2 id="look">{t('setting.appearance')}</h2>
        <LanguageSetting />
        <ChoiceSetting
          key="theme"
          options={{
            system: t('setting.theme.system'),
            light: t('setting.theme.light'),
            dark: t('setting.theme.dark'),
          }}
        />
        <ChoiceSetting
          key="textSize"
          options={{
            small: t('setting.textSize.small'),
            normal: t('setting.textSize.normal'),
            large: t('setting.textSize.large'),
            largest: t('setting.textSize.largest'),
          }}
        />
        <SwitchSetting key="highContrast" />
        <SwitchSetting key="colourBlind" detail={t('setting.colourBlind.detail')} />
        <SwitchSetting key="tintedCages" detail={t('setting.tintedCages.detail')} />
        <SwitchSetting key="reducedMotion" />
      </section>

      <section class="card" aria-labelledby="playing">
        <h2 id="playing">{t('setting.playing')}</h2>
        <ChoiceSetting
          key="mistakes"
          detail={t('setting.mistakes.detail')}
          options={{
            never: t('setting.mistakes.never'),
            repeats: t('setting.mistakes.repeats'),
            'at-once': t('setting.mistakes.at-once'),
          }}
        />
        <ChoiceSetting
          key="inputOrder"
          detail={t('setting.inputOrder.detail')}
          options={{
            'cell-first': t('setting.inputOrder.cell-first'),
            'digit-first': t('setting.inputOrder.digit-first'),
          }}
        />
        <SwitchSetting key="showTimer" />
        <SwitchSetting key="pauseOnFocusLoss" />
        <SwitchSetting key="askBeforeHelp" detail={t('setting.askBeforeHelp.detail')} />
        <SwitchSetting key="highlightPeers" />
        <SwitchSetting key="highlightLikeDigits" />
        <SwitchSetting key="showRemaining" />
        <SwitchSetting key="tidyNotes" detail={t('setting.tidyNotes.detail')} />
        <SwitchSetting key="coordinates" detail={t('setting.coordinates.detail')} />
      </section>

      <section class="card" aria-labelledby="data">
        <h2 id="data">{t('setting.data')}</h2>
        <SettingRow label={t('setting.backup')} detail={t('setting.backup.detail')}>
          <div class="cluster">
            <button onclick={() => runCommand('back-up')}>{t('backup.backUp')}</button>
            <button onclick={() => runCommand('restore')}>{t('backup.restore')}</button>
          </div>
        </SettingRow>
      </section>
    </div>

    <figure class="stack" inert>
      <Board
        layout={previewLayout(current)}
        label={t('setting.preview')}
        cells={previewCells(current.mistakes)}
        select="one"
        selection={[40]}
        highlightPeers={current.highlightPeers}
        highlightDigit={current.highlightLikeDigits ? 4 : 0}
        coordinates={current.coordinates}
      />
      <figcaption class="soft small">{t('setting.previewCaption')}</figcaption>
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
    /* Room for the toast that a backup ends with. */
    padding-bottom: 4rem;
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
