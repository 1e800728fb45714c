<!-- A box for a password, which the player may show while typing. -->
<script lang="ts">
  import { t } from '../../text';
  import Field from '../../ui/Field.svelte';
  import Icon from '../../ui/Icon.svelte';

  interface Props {
    label: string;
    value: string;
    /** It is being chosen, not recalled. */
    fresh?: boolean;
  }

  let { label, value = $bindable(), fresh = false }: Props = $props();
  let shown = $state(false);
</script>

<Field
  {label}
  type={shown ? 'text' : 'password'}
  note={fresh ? t('account-password-note') : undefined}
  autocomplete={fresh ? 'new-password' : 'current-password'}
  required
  bind:value
>
  <label title={t('account-show-typing')}>
    <input
      class="cover"
      type="checkbox"
      aria-label={t('account-show-typing')}
      bind:checked={shown}
    />
    <Icon name="eye" />
  </label>
</Field>

<style>
  label {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 2.75rem;
    min-height: 2.75rem;
  }

  label > :global(span) {
    position: relative;
    pointer-events: none;
  }

  input {
    border: 1px solid rgb(255 255 255 / 0.2);
    border-radius: 50%;
    background: rgb(255 255 255 / 0.08);
  }

  input:checked {
    border-color: var(--yellow);
    background: var(--yellow);
  }

  input:checked + :global(span) {
    color: var(--on-yellow);
  }

  @media (forced-colors: active) {
    input:checked {
      border-width: 4px;
    }
  }
</style>
