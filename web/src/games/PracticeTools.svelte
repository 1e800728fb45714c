<!-- The tools that see or tell the hidden cards, and so belong to practice alone. -->
<script lang="ts">
  import { api, connection } from '../api';
  import { settings } from '../state/settings.svelte';
  import type { Session } from '../table/session.svelte';
  import { voice } from '../ui/voice.svelte';
  import { reason, t } from '../text';
  import Action from './Action.svelte';
  import { Watch } from './advice.svelte';

  let { session, onshare }: { session: Session; onshare: () => void } = $props();

  const PACE_MS = 520;
  const LIGHTS = {
    winnable: { icon: 'check', tone: 'good' },
    unwinnable: { icon: 'close', tone: 'bad' },
    unknown: { icon: 'unknown', tone: undefined },
  } as const;

  const solutions = new Watch(() => (settings.winnableLight ? session : undefined), api.solution);
  const verdict = $derived(solutions.failed ? 'unknown' : solutions.current?.verdict);
  const light = $derived(settings.winnableLight && verdict ? LIGHTS[verdict] : undefined);
  const unlit = $derived(settings.winnableLight && session.open ? 'checking' : 'off');

  const lastVerdict = $derived(solutions.latest?.verdict);
  $effect(() => {
    if (lastVerdict) voice.announce(t('game-verdict', { verdict: lastVerdict }));
  });

  async function showWin() {
    const shown = session;
    try {
      await shown.settled();
      const { verdict, moves, step } = await api.solution(shown.view.id);
      if (step !== shown.view.step || !shown.idle || !shown.seated) return;
      if (verdict === 'winnable') await shown.playLine(moves, PACE_MS);
      else voice.tell(t('game-verdict', { verdict }));
    } catch (error) {
      voice.tell(reason(error));
    }
  }
</script>

<Action
  icon={light?.icon ?? 'unknown'}
  tone={light?.tone}
  pressed={settings.winnableLight}
  title={t('game-light-title')}
  enabled={session.open}
  onclick={() => (settings.winnableLight = !settings.winnableLight)}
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
    onclick={showWin}
  >
    {t('game-show-win')}
  </Action>
{/if}
<Action icon="share" title={t('game-share-title')} onclick={onshare}>{t('game-share')}</Action>
