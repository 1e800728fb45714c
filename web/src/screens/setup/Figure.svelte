<!-- A whole number in a box, which is held within its bounds. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Field from '../../ui/Field.svelte';

  interface Props {
    label: string;
    value: number;
    least: number;
    most: number;
    onchange: (value: number) => void;
  }

  let { label, value, least, most, onchange }: Props = $props();

  let text = $state(untrack(() => String(value)));

  function read(typed: string) {
    text = typed;
    const digits = typed.normalize('NFKC').replace(/\D/g, '');
    if (digits) onchange(Math.max(least, Math.min(Number(digits), most)));
  }
</script>

<Field
  {label}
  inputmode="numeric"
  autocomplete="off"
  bind:value={() => text, read}
  onblur={() => (text = String(value))}
/>
