<!-- The tools that see or tell the hidden cards, and so belong to practice alone. -->
<script lang="ts">
  import { api, connection } from '../api';
  import { settings } from '../state/settings.svelte';
  import type { Session } from '../table/session.svelte';
  import { voice } from '../ui/voice.svelte';
  import { t } from '../text';
  import Action from './Action.svelte';
  import { Watch } from './advice.svelte';
  import { showWin } from './show-win';

  let { session }: { session: Session } = $props();

  const LIGHTS = {
    winnable: { icon: 'check', tone: 'good' },
    unwinnable: { icon: 'close', tone: 'bad' },
    unknown: { icon: 'unknown', tone: undefined },
  } as const;

  const lit = $derived(settings.winnableLight);
  const solutions = new Watch(() => (lit ? session : undefined), api.light);
  const verdict = $derived(solutions.failed ? 'unknown' : solutions.current?.verdict);
  const light = $derived(lit && verdict ? LIGHTS[verdict] : undefined);
  const unlit = $derived(lit && session.open ? 'checking' : 'off');

  const lastVerdict = $derived(solutions.latest?.verdict);
  $effect(() => {
    if (!lastVerdict) return;
    session.advised = true;
    voice.announce(t('game-verdict', { verdict: lastVerdict }));
  });
</script>

<Action
  icon={light?.icon ?? 'unknown'}
  tone={light?.tone}
  aria-pressed={lit}
  title={t('game-light-title')}
  enabled={session.open}
  onclick={() => (settings.winnableLight = !lit)}
>
  {t('game-light', { state: light ? verdict : unlit })}
</Action>
{#if session.playingLine}
  <Action icon="pause" onclick={() => session.stopLine()}>{t('game-stop')}</Action>
{:else}
  <Action
    icon="eye"
    title={t('game-show-win-title')}
    enabled={session.open && !connection.lost}
    onclick={() => showWin(session)}
  >
    {t('game-show-win')}
  </Action>
{/if}
