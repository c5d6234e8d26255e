import { badInput, emit, Refusal, type Context } from '@parley/kit';
import { programContentRules } from '@parley/schema';
import { contentOf } from '../content/stored-content';
import { currentVersionOf } from '../version/load-version';
import { claimAsset } from './asset-facts';
import { about, actOnProgram, saveProgram } from './change-program';

const path = 'assetId';

/** Those who reached the program through its asset give way to the new asset's team. */
export function moveProgram(ctx: Context, id: string, assetId: string) {
  return actOnProgram(ctx, id, 'MOVE', async (program) => {
    if (assetId === program.assetId) throw badInput({ path, code: 'UNCHANGED' });
    const asset = await claimAsset(ctx, assetId);
    if (asset.organizationId !== program.organizationId) throw new Refusal('NOT_FOUND');

    const content = contentOf(ctx, await currentVersionOf(ctx, id));
    if (!programContentRules(asset.type).safeParse(content).success) {
      throw badInput({ path, code: 'TAKES_ONLY_ADDRESSES' });
    }
    const isMonitored = content.monitoring !== 'NONE' && program.state !== 'DRAFT';
    if (isMonitored && asset.monitoringPerimeters.length === 0) {
      throw badInput({ path, code: 'NEEDS_PERIMETERS' });
    }

    await emit(ctx, { type: 'program-moved', ...about(program), assetId });
    return saveProgram(ctx, id, { assetId });
  });
}
