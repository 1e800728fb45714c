<script lang="ts">
  import type { Snippet } from 'svelte';
  import Felt from '../art/Felt.svelte';
  import Scenery from '../art/Scenery.svelte';
  import Spread from '../art/Spread.svelte';
  import type { GameKind } from '../games/kind';
  import { klondike, offeredGames } from '../games/klondike/chosen';
  import { linkToFile } from '../state/links';
  import { me } from '../state/me.svelte';
  import { settings } from '../state/settings.svelte';
  import { today } from '../state/today';
  import { gradeName, passesName, t } from '../text';
  import Button from '../ui/Button.svelte';
  import { focusNext } from '../ui/focus';
  import Marquee from '../ui/Marquee.svelte';
  import Money from '../ui/Money.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import FairnessDialog from '../dialogs/fairness/FairnessDialog.svelte';
  import DailyDeal from './lobby/DailyDeal.svelte';
  import GameTile from './lobby/GameTile.svelte';
  import KlondikeDialog from './lobby/KlondikeDialog.svelte';
  import MarathonButton from './lobby/MarathonButton.svelte';
  import Waiting from './lobby/Waiting.svelte';
  import Winners from './lobby/Winners.svelte';
  import Screen from './Screen.svelte';
  import { Task } from '../ui/task.svelte';

  const FAN = ['TS', 'JH', 'QC', 'KD', 'AS'].map((card, at) => ({
    card,
    x: 0.25 + at * 0.6,
    y: 0.05 + (at - 2) ** 2 * 0.06,
    degrees: (at - 2) * 11,
  }));
  const PEAK = [
    { x: 1.08, y: 0 },
    { x: 0.54, y: 0.5 },
    { x: 1.62, y: 0.5 },
    ...['QH', 'KS', 'AD'].map((card, at) => ({ card, x: at * 1.08, y: 1 })),
  ];
  /** Three tableau piles, from the left. */
  const PILES = [
    ['KH', 'QS', 'JD'],
    [undefined, 'TC', '9H'],
    [undefined, undefined, 'AS'],
  ].flatMap((pile, x) => pile.map((card, y) => ({ card, x: x * 1.14, y: y * 0.36 })));

  const waiting = $derived({
    tripeaks: me.unfinished('tripeaks'),
    vegas: me.unfinished('vegas'),
    klondike: me.unfinished(klondike.game, klondike.passes),
  });
  const dailyGames = $derived(offeredGames(klondike.game));
  const waitingDailies = $derived(dailyGames.map((game) => me.daily(game, today())?.id));
  const refill = new Task();
  const takeRefill = () => refill.run(() => me.refill().then(focusNext));
  let checking = $state(false);

  let choosing = $state(false);
  const choose = () => (choosing = true);
  /** A player who has never had a Klondike is asked which they want. */
  const chosenBefore = $derived(!!settings.klondike);
  const kind = $derived(
    [
      gradeName(klondike.winnable),
      t('name-draw', { game: klondike.game }),
      ...(klondike.passes ? [passesName(klondike.passes)] : []),
    ].join(' · '),
  );

  const TILES: Record<GameKind['family'], Snippet> = { tripeaks, vegas, klondike: classic };
</script>

{#snippet tripeaks()}
  <GameTile game="tripeaks" waiting={waiting.tripeaks} line={t('lobby-tripeaks')}>
    {#snippet ground()}<Scenery bright />{/snippet}
    {#snippet choice()}<div class="kind"><MarathonButton /></div>{/snippet}
    <div class="peak"><Spread cards={PEAK} width={3.16} height={2.4} /></div>
  </GameTile>
{/snippet}

{#snippet vegas()}
  <GameTile game="vegas" waiting={waiting.vegas} line={t('lobby-vegas')} next>
    {#snippet ground()}<div data-theme="claret"><Felt /></div>
      <div class="rays"></div>{/snippet}
    <div class="sign">
      <Marquee>
        <span class="eyebrow">{t('lobby-jackpot')}</span>
        <span class="gold-text" data-testid="jackpot">
          {#if me.current}<Money pence={me.current.jackpot} resets />{:else}&nbsp;{/if}
        </span>
      </Marquee>
    </div>
    <div class="fan"><Spread cards={FAN} width={3.9} height={1.8} /></div>
  </GameTile>
{/snippet}

{#snippet classic()}
  <GameTile
    game={klondike.game}
    name={t('name-klondike')}
    waiting={waiting.klondike}
    onplay={chosenBefore ? undefined : choose}
    line={t('lobby-klondike')}
  >
    {#snippet ground()}<div data-theme="midnight"><Felt /></div>{/snippet}
    {#snippet choice()}
      {#if chosenBefore}
        <div class="kind">
          <Button size="s" icon="edit" title={t('lobby-choose-klondike')} onclick={choose}>
            {kind}
          </Button>
        </div>
      {/if}
    {/snippet}
    <div class={['piles', { alone: !chosenBefore }]}>
      <Spread cards={PILES} width={3.28} height={2.12} />
    </div>
  </GameTile>
{/snippet}

<Screen title={t('lobby-title')} untitled>
  {#if me.current?.refill}
    <div class="plate refill cluster">
      <span>{t('lobby-out-of-money')}</span>
      <Button kind="yellow" icon="coins" onclick={takeRefill}>
        {t('lobby-refill', { pence: me.current.refill })}
      </Button>
      <Trouble text={refill.trouble} />
    </div>
  {/if}

  <div class="first">
    <div class="panels games">
      {#each Object.values(TILES) as tile (tile)}{@render tile()}{/each}
    </div>
    <DailyDeal games={dailyGames} />
    <Waiting shown={[...Object.values(waiting), me.marathonBoard, ...waitingDailies]} />
  </div>

  {#if me.winners.length}<Winners most={3} />{/if}

  <p class="notice">
    {t('lobby-play-money')}
    <Button kind="quiet" size="s" icon="shield" onclick={() => (checking = true)}>
      {t('lobby-fair-deals')}
    </Button>
    <a href={linkToFile('licences.txt')} target="_blank">{t('lobby-credits')}</a>
  </p>
</Screen>

{#if choosing}<KlondikeDialog onclose={() => (choosing = false)} />{/if}
{#if checking}
  <FairnessDialog onclose={() => (checking = false)} />
{/if}

<style>
  /* The games and the daily deal share the first screen. */
  .first {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: clamp(var(--space-2), 2vw, var(--gutter));
  }

  .games {
    flex: 1;
    grid-auto-rows: minmax(min-content, 1fr);
    gap: inherit;
  }

  @media (width < 39rem) {
    .first {
      min-height: calc(100dvh - 8.6rem);
    }
  }

  /* Over the poster's button. */
  .kind {
    z-index: 2;
    display: grid;
    grid-area: 1 / 1;
    place-self: center end;
    max-width: 58%;
    margin: var(--space-2) var(--space-3);
  }

  .piles {
    inset: 10% 60% 0 3%;
  }

  @media (min-width: 39rem) and (orientation: landscape) {
    .games {
      grid-auto-rows: minmax(13rem, 1fr);
      grid-template-columns: repeat(3, 1fr);
      max-height: 42rem;
    }

    .kind {
      place-self: start center;
      max-width: none;
      margin-top: clamp(var(--space-2), 6dvh - 1rem, var(--space-7));
    }

    .piles {
      inset: max(38%, 4rem) 6% 0;
    }
  }

  .refill {
    justify-content: center;
    padding: var(--space-2);
  }

  .peak,
  .fan,
  .piles,
  .sign {
    position: absolute;
  }

  .peak {
    inset: 42% 7% 0;
  }

  .sign {
    top: 7%;
    left: 50%;
    z-index: 1;
    font-size: min(16cqh, 11cqw);
    translate: -50%;
  }

  .sign .eyebrow {
    color: var(--gold);
    font-size: max(0.26em, var(--text-xs));
    letter-spacing: 0.2em;
  }

  .sign .eyebrow:lang(ja) {
    letter-spacing: -0.05em;
  }

  .fan {
    inset: 47% 4% 0;
  }

  /* An upright poster is low and wide, so its parts stand side by side. */
  @media (width < 39rem), (orientation: portrait) {
    .peak {
      inset: 8% 52% 0 3%;
    }

    .alone {
      inset: 8% 0 0;
    }

    .sign {
      top: 55%;
      left: 75%;
      font-size: max(var(--text-m), min(24cqh, 7.5cqw));
      translate: -50% -50%;
    }

    .fan {
      inset: 12% 48% 0 3%;
    }
  }

  .rays {
    position: absolute;
    inset: 0;
    display: var(--ornament, block);
    background: repeating-conic-gradient(
      at 50% 20%,
      rgb(255 200 110 / 0.13) 0 5deg,
      transparent 5.3deg 11.7deg,
      rgb(255 200 110 / 0.13) 12deg
    );
    mask: radial-gradient(90% 90% at 50% 20%, #000, transparent);
  }

  .notice {
    margin: calc(var(--gutter) / -2) 0;
    font-size: var(--text-s);
    text-align: center;
  }

  .notice a {
    display: inline-grid;
    place-items: center;
    min-width: var(--target-s);
    min-height: var(--target-s);
    color: inherit;
  }

  .notice :global(button) {
    color: var(--gold);
    vertical-align: -0.25em;
  }
</style>
