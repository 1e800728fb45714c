<!-- Ahead of, level with or behind the coach, as a shape and a colour. The words go beside it. -->
<script lang="ts" module>
  import type { Versus } from '../../api';

  export const STANDING_COLOURS: Record<Versus, string> = {
    ahead: 'var(--good)',
    level: 'var(--luck)',
    behind: 'var(--bad)',
  };
</script>

<script lang="ts">
  let { standing }: { standing: Versus } = $props();

  const SHAPES: Record<Versus, string> = {
    ahead: 'M6 2l4.5 8h-9z',
    level: 'M1.5 3.5h9v1h-9zM1.5 7.5h9v1h-9z',
    behind: 'M6 10l4.5-8h-9z',
  };
</script>

<svg viewBox="0 0 12 12" aria-hidden="true" style:color={STANDING_COLOURS[standing]}>
  <path d={SHAPES[standing]} />
</svg>

<style>
  svg {
    display: inline-block;
    width: 0.85em;
    height: 0.85em;
    fill: currentColor;
    stroke: currentColor;
    stroke-linejoin: round;
  }
</style>
