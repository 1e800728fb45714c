import { reason } from '../text';

/** Something that a button sets going: one at a time, with the reason kept if it fails. */
export class Task {
  busy = $state(false);
  trouble = $state('');

  async run(work: () => Promise<unknown>) {
    if (this.busy) return;
    this.busy = true;
    this.trouble = '';
    try {
      await work();
    } catch (error) {
      this.trouble = reason(error);
    } finally {
      this.busy = false;
    }
  }
}

/** A form's submit handler that keeps the browser on the page. */
export const submitting = (act: () => void) => (event: SubmitEvent) => {
  event.preventDefault();
  act();
};
