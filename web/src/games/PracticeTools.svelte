<!-- The tools that see or tell the hidden cards, and so belong to practice alone. -->
<script lang="ts">
  import { api } from '../api';
  import { settings } from '../state/settings.svelte';
  import type { Session } from '../table/session.svelte';
  import { voice } from '../ui/voice.svelte';
  import { reason } from '../text';
  import Action from './Action.svelte';
  import { Watch } from './advice.svelte';

  let { session, onshare }: { session: Session; onshare: () => void } = $props();

  const PACE_MS = 520;
  const LIGHTS = {
    winnable: {
      icon: 'check',
      tone: 'good',
      text: 'Winnable',
      said: 'This game can still be won.',
    },
    unwinnable: {
      icon: 'close',
      tone: 'bad',
      text: 'No win',
      said: 'This game cannot be won from here.',
    },
    unknown: {
      icon: 'unknown',
      tone: undefined,
      text: 'Unknown',
      said: 'The search could not tell whether this game can be won.',
    },
  } as const;

  const solutions = new Watch(() => (settings.winnableLight ? session : undefined), api.solution);
  const verdict = $derived(solutions.failed ? 'unknown' : solutions.current?.verdict);
  const light = $derived(settings.winnableLight && verdict ? LIGHTS[verdict] : undefined);

  const lastVerdict = $derived(solutions.latest?.verdict);
  $effect(() => {
    if (lastVerdict) voice.announce(LIGHTS[lastVerdict].said);
  });

  async function showWin() {
    const shown = session;
    try {
      await shown.settled();
      const { verdict, moves, step } = await api.solution(shown.view.id);
      if (step !== shown.view.step || !shown.idle) return;
      if (verdict === 'winnable') await shown.playLine(moves, PACE_MS);
      else voice.tell(LIGHTS[verdict].said);
    } catch (error) {
      voice.tell(reason(error));
    }
  }
</script>

<Action
  icon={light?.icon ?? 'unknown'}
  tone={light?.tone}
  pressed={settings.winnableLight}
  title="A light that shows whether the game can still be won"
  enabled={session.open}
  onclick={() => (settings.winnableLight = !settings.winnableLight)}
>
  {light?.text ?? (settings.winnableLight && session.open ? 'Checking' : 'Winnable?')}
</Action>
{#if session.playingLine}
  <Action icon="pause" onclick={() => session.stopLine()}>Stop</Action>
{:else}
  <Action icon="eye" title="Show me the win" enabled={session.open} onclick={showWin}>
    Show win
  </Action>
{/if}
<Action icon="share" title="Share this deal" onclick={onshare}>Share</Action>
