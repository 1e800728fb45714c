<!-- The TriPeaks welcome screen. -->
<script lang="ts">
  import Backdrop from '../art/Backdrop.svelte';
  import { resumeGame } from '../games/deal';
  import { chosenGrade } from '../games/grades';
  import { startGame } from '../games/start';
  import { gameName, t } from '../text';
  import SoundButton from '../ui/SoundButton.svelte';
  import { me } from '../state/me.svelte';
  import { settings } from '../state/settings.svelte';
  import { limitFields, timeLimit } from '../state/time-limit';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import PlayButton from '../ui/PlayButton.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import Scores from './records/Scores.svelte';
  import Rules from '../games/tripeaks/TriPeaksRules.svelte';
  import { Task } from '../ui/task.svelte';
  import DealChoice from './DealChoice.svelte';
  import LimitChoice from './LimitChoice.svelte';
  import MarathonButton from './lobby/MarathonButton.svelte';

  const task = new Task();
  const waiting = $derived(me.unfinished('tripeaks'));
  const winnable = $derived(chosenGrade(settings.peaksDeal));
  let open: 'rules' | 'scores' | undefined = $state();
  const close = () => (open = undefined);

  function play() {
    close();
    if (waiting) resumeGame(waiting);
    else
      void task.run(() =>
        startGame({ game: 'tripeaks', winnable, ...limitFields(timeLimit.chosen) }),
      );
  }

  // If the server refuses, Play says why.
  me.check();
</script>

<svelte:head><title>{t('screen-title', { title: gameName('tripeaks') })}</title></svelte:head>

<Backdrop outdoors bright />
<main>
  <div class="top">
    <Button
      kind="yellow"
      size="l"
      icon="rules"
      label={t('welcome-rules')}
      onclick={() => (open = 'rules')}
    />
    <Button
      kind="yellow"
      size="l"
      icon="trophy"
      label={t('welcome-scores')}
      onclick={() => (open = 'scores')}
    />
    <SoundButton kind="yellow" size="l" />
  </div>
  <h1 tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>
    {gameName('tripeaks')}
  </h1>
  <div class="start">
    <div class="play">
      <PlayButton label={waiting ? t('welcome-resume') : t('welcome-play')} onclick={play} />
    </div>
    {#if waiting}
      <p class="plate">{t('welcome-waiting')}</p>
    {:else}
      <div class="cluster">
        <LimitChoice bind:limit={timeLimit.chosen} />
        <DealChoice bind:winnable={() => winnable, (to) => (settings.peaksDeal = to ?? 'random')} />
      </div>
    {/if}
    <Trouble text={task.trouble} />
  </div>
  <div class="cluster">
    <Button size="s" icon="home" href="/">{t('welcome-lobby')}</Button>
    <Button size="s" icon="practice" href="/practice/tripeaks">{t('welcome-practice')}</Button>
    <MarathonButton />
  </div>
</main>

{#if open === 'rules'}
  <Rules onclose={close} onplay={play} />
{:else if open === 'scores'}
  <Dialog title={t('welcome-scores')} onclose={close}><Scores game="tripeaks" /></Dialog>
{/if}

<style>
  main {
    display: grid;
    grid-template-rows: auto auto 1fr auto;
    justify-items: center;
    min-height: 100dvh;
    padding: clamp(var(--space-2), 2.2vh, var(--space-6)) var(--space-2);
  }

  .top {
    display: flex;
    gap: var(--space-5);
  }

  h1 {
    margin-top: max(0px, 14vh - 9vw - 1rem);
    font-size: clamp(2.5rem, min(var(--widest, 19vw), 13vh), 14rem);
    font-weight: 800;
    outline: none;
    letter-spacing: -0.005em;
    /* The outline keeps it clear of the snow. */
    text-shadow:
      0.05em 0 var(--sky-high),
      -0.05em 0 var(--sky-high),
      0 0.05em var(--sky-high),
      0 -0.05em var(--sky-high),
      0.036em 0.036em var(--sky-high),
      -0.036em 0.036em var(--sky-high),
      0.036em -0.036em var(--sky-high),
      -0.036em -0.036em var(--sky-high);
    filter: drop-shadow(0 0.04em 0 var(--night)) drop-shadow(0 0.08em 0.2em rgb(0 0 0 / 0.35));
  }

  /* These write the name longer. */
  h1:is(:lang(ja), :lang(ru)) {
    --widest: 12.5vw;
  }

  .start {
    display: grid;
    gap: clamp(var(--space-4), 4vh, var(--space-7));
    align-content: center;
    justify-items: center;
    padding: max(0px, 38vh - 9rem) 0 var(--space-2);
  }

  .play {
    --size: clamp(5rem, min(34vw, 18vh), 14rem);
    display: flex;
    animation: arrive calc(var(--slow) * 1.5) var(--ease-spring);
  }

  p {
    padding: var(--space-2) var(--space-4);
  }

  .cluster {
    justify-content: center;
  }

  @keyframes arrive {
    from {
      transform: scale(0.6);
    }
  }
</style>
