import { startSharedDemo } from './parley';

/** Writing the demo takes far longer than copying it, so it is written once for the whole run. */
export default async function buildDemo() {
  // `npm test` has kept the one that a fault test wrote.
  if (process.env.PARLEY_TEST_DEMO) return undefined;

  const demo = await startSharedDemo();
  await demo.stop();
  process.env.PARLEY_TEST_DEMO = JSON.stringify(demo.storage);
  return demo.remove;
}
