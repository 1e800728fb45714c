<!-- Baize under a warm lamp. It fills its positioned parent. -->
<script lang="ts"></script>

<div></div>

<style>
  div {
    position: absolute;
    inset: 0;
    background:
      url('./felt.svg'), radial-gradient(60% 45% at 50% 0, rgb(255 214 130 / 0.17), transparent),
      radial-gradient(95% 100% at 50% 36%, var(--felt-lit), var(--felt) 48%, var(--felt-dark) 105%);
  }

  :global([data-large]) div {
    background: color-mix(in srgb, var(--felt) 55%, var(--felt-dark));
  }
</style>
