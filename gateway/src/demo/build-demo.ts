import { eraseDatabase, migrate, type Services } from '@parley/kit';
import { demoProgress, recordDemoProgress } from '../assembly/purpose';
import { subgraphs } from '../subgraphs';
import { tellStory } from './story';

/** Builds the demo anew. One that was cut short is never served: the next start erases it. */
export async function buildDemo(services: Services) {
  if ((await demoProgress(services)) !== 'none') {
    await eraseDatabase(services);
    await migrate(services, subgraphs, services.log);
  }
  await recordDemoProgress(services, 'unfinished');
  await services.files.removeAll();
  await tellStory(services);
  await recordDemoProgress(services, 'finished');
}
