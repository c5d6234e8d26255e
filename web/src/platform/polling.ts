/** For the queues of mail and jobs, which change without an event to subscribe to. */
export const consolePolling = { pollInterval: 5_000, skipPollAttempt: () => document.hidden };
