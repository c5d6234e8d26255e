/** Puts the hourly chores nearly an hour away, or their reminders would land in the middle of a test. */
export const noChores = () => ({
  PARLEY_CHORE_MINUTE: String((new Date().getUTCMinutes() + 59) % 60),
});
