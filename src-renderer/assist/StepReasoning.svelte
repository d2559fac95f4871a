<!-- @component Why a step is right, in full, with the key to its marks beneath. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Layout } from '../../src-shared/puzzle/layout.ts';
  import type { Marks } from '../../src-shared/puzzle/marks.ts';
  import type { Step } from '../../src-shared/puzzle/step.ts';
  import { sentencesOf } from '../../src-shared/text/hints/reasoning.ts';
  import MarksKey from './MarksKey.svelte';
  import Reasoning from './Reasoning.svelte';

  interface Props {
    layout: Layout;
    step: Step;
    /** Is told the link to light, or nothing when the whole step should be drawn. */
    onlight: (marks: Marks | undefined) => void;
    /** Buttons. */
    children?: Snippet;
  }

  const { layout, step, onlight, children }: Props = $props();

  const sentences = $derived(sentencesOf(layout, step));
</script>

<Reasoning {sentences} {onlight} {children} />
<MarksKey {layout} {step} />
