<script lang="ts"></script>

<span></span>

<style>
  span {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: var(--card-radius);
    background: var(--back) center / 100% 100% var(--paper);
    box-shadow: inset 0 0 0 1px rgb(60 45 20 / 0.25);
    forced-color-adjust: none;
  }
</style>
