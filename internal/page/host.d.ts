interface Window {
  /**
   * Sends a request to the game and resolves with its answer, both as JSON text. Requests are
   * answered in the order sent. On failure it rejects with an Error whose message is fit to show
   * a player. The host defines it before the page's own script runs.
   */
  conquestSend(request: string): Promise<string>;
}

interface GlobalEventHandlersEventMap {
  /** A host that has news fires this on #app. The page sends the detail as a request, in its turn. */
  "host-request": CustomEvent<object>;
}
