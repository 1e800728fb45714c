<!-- Chooses the next Klondike, which is remembered. The choice of deal starts it. -->
<script lang="ts">
  import { api, type Grade } from '../../api';
  import { klondike } from '../../games/klondike/chosen';
  import { asking } from '../../games/practice.svelte';
  import { startGame } from '../../games/start';
  import { me } from '../../state/me.svelte';
  import { navigate } from '../../state/router.svelte';
  import { t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { Task } from '../../ui/task.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import DrawChoice from '../DrawChoice.svelte';
  import GradeButtons from '../GradeButtons.svelte';
  import PassesChoice from '../PassesChoice.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const task = new Task();

  async function deal(winnable: Grade | null) {
    const { game, passes } = klondike;
    klondike.winnable = winnable;
    const request = { game, passes, winnable };
    const waiting = me.unfinished(game, passes);
    const begun = waiting && (await api.game(waiting));
    if (begun && !begun.ending && !begun.untouched) {
      const answer = await asking.ask({ change: 'counted', begun, request });
      if (answer === 'resume') navigate(`/games/${begun.id}`);
      if (answer !== 'deal') return;
      await api.end(begun.id);
    }
    await startGame(request);
  }

  const onpick = (winnable: Grade | null) => task.run(() => deal(winnable));
</script>

<Dialog title={t('name-klondike')} {onclose}>
  <div class="cluster apart">
    <DrawChoice bind:game={klondike.game} />
    <PassesChoice bind:passes={klondike.passes} />
  </div>
  <div class="column">
    <h3 class="eyebrow">{t('practice-winnable')}</h3>
    <GradeButtons busy={task.busy} {onpick} />
  </div>
  <Button icon="luck" onclick={() => onpick(null)}>{t('screen-deal-name', { grade: null })}</Button>
  <Trouble text={task.trouble} />
</Dialog>
