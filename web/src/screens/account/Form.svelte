<!-- Some fields, the button that sends them, and why that failed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import { submitting, Task } from '../../ui/task.svelte';
  import Trouble from '../../ui/Trouble.svelte';

  interface Props {
    verb: string;
    kind?: 'yellow' | 'plain';
    send: () => Promise<unknown>;
    children: Snippet;
  }

  let { verb, kind = 'yellow', send, children }: Props = $props();
  const task = new Task();
</script>

<form class="stack" onsubmit={submitting(() => task.run(send))}>
  {@render children()}
  <Trouble text={task.trouble} />
  <div><Button type="submit" {kind} aria-disabled={task.busy}>{verb}</Button></div>
</form>
