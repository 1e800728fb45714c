<!-- Two lines printed on the felt, as on a casino's table. The cards lie over them. -->
<script lang="ts">
  /** Notices appear in the same place, and it is `hidden` for them. */
  let { lines, hidden }: { lines: [large: string, small: string]; hidden: boolean } = $props();

  const id = $props.id();
</script>

<svg class={{ hidden }} viewBox="0 0 800 190" aria-hidden="true">
  <path id="{id}-large" d="M20 28Q400 148 780 28" />
  <path id="{id}-small" d="M8 74Q400 203 792 74" />
  <path class="rule" d="M62 -6Q400 90 738 -6M14 100Q400 228 786 100" />
  <text class="large">
    <textPath href="#{id}-large" startOffset="50%">{lines[0]}</textPath>
  </text>
  <text>
    <textPath href="#{id}-small" startOffset="50%">{lines[1]}</textPath>
  </text>
</svg>

<style>
  svg {
    position: absolute;
    bottom: calc(1% + var(--foot));
    display: var(--ornament, block);
    left: 50%;
    width: min(92%, 90vh);
    overflow: visible;
    fill: none;
    opacity: 0.3;
    translate: -50%;
    transition: opacity var(--slow);
  }

  .hidden {
    opacity: 0;
  }

  .rule {
    stroke: var(--gold);
    stroke-width: 1.5;
  }

  text {
    fill: var(--gold);
    font-size: 30px;
    font-weight: 500;
    letter-spacing: 0.16em;
    text-anchor: middle;
  }

  .large {
    font-size: 38px;
    font-weight: 650;
    letter-spacing: 0.1em;
  }

  @media (forced-colors: active) {
    svg {
      display: none;
    }
  }
</style>
