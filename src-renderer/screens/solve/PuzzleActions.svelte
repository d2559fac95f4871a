<!-- @component The foot of the panel: Check, Solve and Clear, and all that is rarer under More. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Eye from '@lucide/svelte/icons/eye';
  import { digitsIn } from '../../../src-shared/puzzle/board-state.ts';
  import { gridStringOf } from '../../../src-shared/puzzle/grid.ts';
  import { isClassic } from '../../../src-shared/puzzle/rules.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import BoardDialog from '../../export/BoardDialog.svelte';
  import { onCommands, runCommand } from '../../services/commands.ts';
  import { go } from '../../services/navigation.svelte.ts';
  import { paperTitle } from '../../services/papers.ts';
  import MoreMenu from '../../ui/MoreMenu.svelte';
  import PanelFooter from '../../ui/PanelFooter.svelte';
  import { toast } from '../../ui/toasts.svelte.ts';
  import { areDrawn } from './draft-rules.ts';
  import { hasClues, isEmpty } from './draft.ts';
  import { editor } from './editor.svelte.ts';
  import type { Panel } from './panel.svelte.ts';
  import PanelButton from './PanelButton.svelte';
  import { hasChoice, sourceOf } from './photo/source.ts';
  import type { Verdicts } from './verdicts.svelte.ts';

  interface Props {
    verdicts: Verdicts;
    panel: Panel;
    onclear: () => void;
    onchoose: (kind: 'any' | 'photo') => void;
    onkind: () => void;
    onreread: (step: 'choose' | 'mark') => void;
    onwalk: () => void;
  }

  const { verdicts, panel, onclear, onchoose, onkind, onreread, onwalk }: Props = $props();

  let dialog = $state<'export' | 'print'>();

  const { rules, givens, notes, name } = $derived(editor.text);
  /** What is seen is what is saved or printed. */
  const digits = $derived(verdicts.shownSolution ?? gridStringOf(digitsIn(editor.board)));
  const board = $derived({ rules, givens, digits, notes, name });
  const disabled = $derived(!hasClues(editor.draft) || !areDrawn(editor.draft.rules));
  const source = $derived(sourceOf(editor.draft.photo));

  /** An empty screen offers the ways in by itself. */
  const entering = $derived(
    isEmpty(editor.draft)
      ? []
      : [
          { label: t('kindChoice.item'), run: onkind },
          { label: t('solve.scan'), run: () => onchoose('photo') },
          { label: t('solve.open'), run: () => onchoose('any') },
          ...(source ? [{ label: t('scan.moveCorners'), run: () => onreread('mark') }] : []),
          ...(source && hasChoice(source.review)
            ? [{ label: t('scan.otherGrids'), run: () => onreread('choose') }]
            : []),
          ...(editor.standing?.kind === 'one-layer' || editor.board.every(({ digit }) => !digit)
            ? []
            : [{ label: t('solve.mark'), run: () => panel.startMarking() }]),
        ],
  );

  function watch(): void {
    if (rules && !isClassic(rules)) return toast(t('solve.labIsClassic'));
    editor.markSolutionSeen();
    go('lab', { givens, name: paperTitle(name, editor.draft.paper.startedAt) });
  }

  function ask(what: 'check' | 'solve'): void {
    if (panel.marking) panel.endMarking();
    void verdicts[what]();
  }

  function onclose(): void {
    dialog = undefined;
  }

  onCommands({
    export: () => (disabled ? toast(t('solve.enterFirst')) : (dialog = 'export')),
    print: () => (disabled ? runCommand('print-booklet') : (dialog = 'print')),
  });
</script>

<PanelFooter>
  <PanelButton
    label={t('solve.check')}
    look="quiet"
    icon={CircleCheck}
    primary={panel.nextStep === 'check'}
    onclick={() => ask('check')}
  />
  <PanelButton label={t('solve.solve')} look="quiet" icon={Eye} onclick={() => ask('solve')} />
  <PanelButton label={t('solve.clear')} look="quiet" onclick={onclear} />
  <MoreMenu
    quiet
    items={[
      ...entering,
      { label: t('solve.walk'), disabled, run: onwalk },
      { label: t('solve.watch'), disabled, run: watch },
      { label: t('solve.export'), disabled, run: () => (dialog = 'export') },
      { label: t('solve.print'), disabled, run: () => (dialog = 'print') },
    ]}
  />
</PanelFooter>

{#if dialog}<BoardDialog {dialog} {board} {onclose} />{/if}
