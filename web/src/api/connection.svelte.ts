/** Whether the server answered the last request. The client writes this; the notice reads it. */
export const connection = $state({ lost: false });
