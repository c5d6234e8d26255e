import * as api from '../../testkit/checklists.gen';
import { admin, analystsUp, assetManagersUp, assetTeam, customers } from './people';

const pentester = ['researcher'];
const seesTemplates = { scope: 'API_READ', who: [...customers, ...admin] };

const aTemplate = (world) =>
  world.admin.run(api.CreateTemplateDocument, { outline: 'Sign-in\nSign-out\nUploads\nSearch' });

async function aPentest(world) {
  const checklistTemplateId = (await aTemplate(world)).id;
  const pentest = await world.launch('PENTEST', 'ONLINE', { checklistTemplateId });
  await world.invite(world.researcher, pentest);
  return { programId: pentest.id };
}

/** Most rows share one, since the plan limits pentests. */
export const thePentest = async (world) => (world.pentest ??= await aPentest(world));

async function aTask(world) {
  const { programId } = await thePentest(world);
  const { items } = await world.researcher.run(api.ReadChecklistDocument, { id: programId });
  const { id, revision } = items.find(({ status }) => status === 'TODO');
  return { id, revision, input: { result: 'PASSED', proof: '', reportIds: [] } };
}

const working = { scope: 'API_WRITE', who: pentester, args: aTask };

export const checklistOperations = {
  checklistTemplates: seesTemplates,
  checklistTemplate: { ...seesTemplates, args: aTemplate },
  checklistTemplateCreate: { who: admin },
  checklistTemplateUpdate: { who: admin, args: aTemplate },
  checklistTemplateRetire: { who: admin, args: aTemplate },

  checklist: { scope: 'API_READ', who: [...pentester, ...assetTeam, ...admin], args: thePentest },
  'GET /files/programs/:programId/checklist': {
    who: [...pentester, ...analystsUp, ...admin],
    args: thePentest,
  },
  checklistComplete: {
    scope: 'API_WRITE',
    who: [...assetManagersUp, ...admin],
    args: aPentest,
  },
  checklistTaskSave: working,
  checklistTaskFinish: working,
  checklistTaskSkip: working,
  checklistTaskReopen: {
    ...working,
    args: async (world) => world.researcher.run(api.SkipTaskDocument, await aTask(world)),
  },
};
